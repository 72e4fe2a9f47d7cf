import { render } from "preact";
import { useState } from "preact/hooks";
import { type RequestOptions, refusalOf, type Transport } from "./api/transport";
import { t } from "./i18n";
import { useBackToClose } from "./ui/back";
import { Help, IconButton, Problem } from "./ui/basics";
import { Form } from "./ui/forms";

/** Asks for the server's password when a request needs it, and then repeats the request. */
export function askingForPassword(transport: Transport): Transport {
  let asking: Promise<boolean> | null = null;
  return {
    ...transport,
    async request<Reply>(path: string, options?: RequestOptions) {
      try {
        return await transport.request<Reply>(path, options);
      } catch (error) {
        if (refusalOf(error).code !== "password_needed") throw error;
        asking ??= ask(transport).finally(() => {
          asking = null;
        });
        if (!(await asking)) throw error;
        return transport.request<Reply>(path, options);
      }
    },
  };
}

/** Resolves to whether the password was accepted. It has its own dialog, since a panel may be open. */
function ask(transport: Transport) {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.setAttribute("aria-labelledby", "password-title");
  render(<PasswordForm transport={transport} dialog={dialog} />, dialog);
  dialog.showModal();
  dialog.querySelector("input")?.focus();
  return new Promise<boolean>((resolve) => {
    dialog.onclose = () => {
      render(null, dialog);
      dialog.remove();
      resolve(dialog.returnValue === "admitted");
    };
  });
}

function PasswordForm({ transport, dialog }: { transport: Transport; dialog: HTMLDialogElement }) {
  const [problem, setProblem] = useState("");
  useBackToClose(true, () => dialog.close());
  const submit = async (password: string) => {
    setProblem("");
    try {
      await transport.request("admissions", { body: { password } });
      dialog.close("admitted");
    } catch (error) {
      setProblem(refusalOf(error).message);
      dialog.querySelector("input")?.select();
    }
  };
  return (
    <>
      <header>
        <h2 id="password-title">{t("Password needed")}</h2>
        <IconButton icon="close" label={t("Close")} onClick={() => dialog.close()} />
      </header>
      <Problem text={problem} />
      <div class="body">
        <Help>{t("Ask whoever runs this server. The guests that you invite need no password.")}</Help>
        <Form class="text-form" action={t("Continue")} onSubmit={({ password }) => submit(password)}>
          <label>
            <span>{t("Password")}</span>
            <input name="password" type="password" required autocomplete="current-password" />
          </label>
        </Form>
      </div>
    </>
  );
}
