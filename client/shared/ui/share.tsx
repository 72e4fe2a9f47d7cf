import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Links } from "../api/types";
import type { PageController } from "../controller";
import { t } from "../i18n";
import { Button, Problem } from "./basics";

const ASK_AGAIN_AFTER = 2000;

interface ShareProps {
  link: Links["seat"] | undefined;
  label: string;
  /** Why there is no link. It is empty while the link loads. */
  problem: string;
}

/** A link as a QR code, and as text to copy. */
export function ShareLink({ link, label, problem }: ShareProps) {
  const input = useRef<HTMLInputElement>(null);
  if (!link) return <Problem text={problem} />;
  const { url, qr } = link;
  return (
    <>
      {qr && <img class="qr" src={qr} alt={t("A QR code of the link")} />}
      <div class="link">
        <input ref={input} readOnly value={url} aria-label={label} onFocus={() => input.current?.select()} />
        <CopyOrShare key={url} field={input} shared={{ url }} look="small" />
      </div>
    </>
  );
}

interface CopyProps {
  /** It holds what is to be copied. */
  field: RefObject<HTMLInputElement | HTMLTextAreaElement | null>;
  shared: ShareData;
  look: string;
}

export function CopyOrShare({ field, shared, look }: CopyProps) {
  const [isCopied, setCopied] = useState(false);
  const copy = () => {
    // The clipboard API needs https, and this older way also works at a LAN address.
    field.current?.select();
    setCopied(document.execCommand("copy"));
  };
  // Sharing rejects when the person closes the share sheet, which is no error.
  const share = () => navigator.share(shared).catch(() => {});
  return (
    <>
      <Button look={look} onClick={copy}>
        {isCopied ? t("Copied") : t("Copy")}
      </Button>
      {"share" in navigator && (
        <Button look={look} onClick={share}>
          {t("Share")}
        </Button>
      )}
    </>
  );
}

interface LoopbackProps {
  page: PageController & { refreshLinks(): void };
  links: Links | null;
}

/** Says when a link works only on the server's own computer, where a button can change that. */
export function LoopbackNote({ page, links }: LoopbackProps) {
  useEffect(() => {
    if (!links?.public_link_coming) return;
    const timer = setTimeout(() => page.refreshLinks(), ASK_AGAIN_AFTER);
    return () => clearTimeout(timer);
  }, [page, links]);
  if (links?.public_link_coming)
    return <p class="note">{t("The link for friends far away is on its way. It takes about 20 seconds.")}</p>;
  if (!links?.loopback_only) return null;
  if (!links.can_open_lan) {
    return (
      <p class="note">
        {t("Only this computer can reach the game. To let phones in, start the server with --lan.")}
      </p>
    );
  }
  const open = async () => {
    await page.transport.request("lan", { body: {} });
    page.refreshLinks();
    page.showNews(t("Phones on your network can now join."));
  };
  return (
    <p class="note">
      {t("Only this computer can reach the game. You can open it to everybody on your network.")}
      <Button onClick={() => page.attempt(open)}>{t("Let phones in")}</Button>
      <a href="/host">{t("Invite friends far away")}</a>
    </p>
  );
}
