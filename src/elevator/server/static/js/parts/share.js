/** @import {Link} from "../types.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { redraw } from "../lib/redraw.js";

let copied = "";

export function loopbackNote() {
  return h(
    "p.note",
    null,
    t(
      "Only this computer can reach the game. To let phones in, stop the server and start it again with one of these. This table is kept.",
    ),
    h("code", null, "make run ARGS=--lan"),
    h("code", null, "elevator serve --lan"),
  );
}

/**
 * @param {Link} link
 * @param {string} label
 */
export function shared({ url, qr }, label) {
  return [
    h("img.qr", { src: qr, alt: t("A QR code of the link") }),
    h(
      "div.link",
      { key: "link" },
      h("input", {
        readonly: true,
        value: url,
        "aria-label": label,
        onfocus: (event) => event.target.select(),
      }),
      h(
        "button.button.small",
        { onclick: (event) => copy(url, event.currentTarget) },
        copied === url ? t("Copied") : t("Copy"),
      ),
      "share" in navigator &&
        h("button.button.small", { onclick: () => navigator.share({ url }).catch(() => {}) }, t("Share")),
    ),
  ];
}

/**
 * @param {string} url
 * @param {HTMLElement} button
 */
function copy(url, button) {
  // The clipboard API needs https. This way also works at a LAN address.
  button.parentElement?.querySelector("input")?.select();
  copied = document.execCommand("copy") ? url : "";
  redraw();
}
