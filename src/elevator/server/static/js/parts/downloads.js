import { h, icon } from "../lib/dom.js";
import { select } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { recall, remember } from "../lib/memory.js";
import { redraw } from "../lib/redraw.js";

export function paperChoice() {
  return select(
    t("Paper"),
    { "": t("Automatic"), a4: "A4", letter: t("Letter") },
    recall("paper"),
    (paper) => {
      remember("paper", paper);
      redraw();
    },
  );
}

/**
 * @param {string} label
 * @param {string} path
 * @param {(string | number)[][]} [query]
 */
export function printLink(label, path, query = []) {
  const pairs = [...query, ...(recall("paper") ? [["paper", recall("paper")]] : [])];
  const href = `${path}?${new URLSearchParams(pairs.map((pair) => pair.map(String)))}`;
  return h("a.row", { href, target: "_blank" }, label, icon("next"));
}

/**
 * @param {string} game Its path under /api.
 * @param {import("../lib/dom.js").Child} [more]
 */
export function downloads(game, more) {
  const files = ["csv", "xlsx", "json"].map((kind) =>
    h("a.button", { href: `/api/${game}/sheet.${kind}`, download: true }, kind.toUpperCase()),
  );
  return [
    h("div.rows", null, paperChoice(), printLink(t("Print the score sheet"), `/api/${game}/sheet.pdf`), more),
    h("div.buttons", { key: "files" }, files),
  ];
}
