import { useLayoutEffect, useRef } from "preact/hooks";
import type { PageController } from "../controller";
import { t } from "../i18n";
import { useBackToClose } from "./back";
import { type Children, IconButton, Problem } from "./basics";

interface DialogProps extends Children {
  page: PageController;
}

/** The page's one modal dialog. It is open while it has a child, which should be a `Panel`. */
export function Dialog({ page, children }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  useBackToClose(Boolean(children), () => page.closePanel());
  useLayoutEffect(() => {
    const dialog = ref.current;
    if (!children) dialog?.close();
    else if (!dialog?.open) dialog?.showModal();
    else if (!dialog.contains(document.activeElement)) dialog.querySelector("button")?.focus();
  });
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: The browser closes a dialog on Escape.
    <dialog
      ref={ref}
      aria-labelledby="panel-title"
      onClose={(event) => event.currentTarget.open || page.closePanel()}
      onClick={(event) => event.target === event.currentTarget && page.closePanel()}
    >
      {children}
    </dialog>
  );
}

export function Panel({ page, title, children }: DialogProps & { title: string }) {
  return (
    <>
      <header>
        <h2 id="panel-title">{title}</h2>
        <IconButton icon="close" label={t("Close")} onClick={() => page.closePanel()} />
      </header>
      {page.flash?.isProblem && <Problem text={page.flash.text} />}
      <div key={title} class="body" tabIndex={0} role="group" aria-label={title}>
        {children}
      </div>
    </>
  );
}
