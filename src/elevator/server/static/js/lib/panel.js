// One dialog at a time over the screen, redrawn with it so that it stays live.

/**
 * @template [V=import("../types.js").View]
 * @typedef {(view: V) => {title: string, content: import("./dom.js").Child}} Panel
 */
import { byId, h, icon, patch } from "./dom.js";
import { flash, say } from "./flash.js";
import { problem } from "./forms.js";
import { t } from "./i18n.js";
import { redraw } from "./redraw.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("panel"));
/** @type {Panel<any> | null} */
let open = null;

dialog.addEventListener("close", () => dialog.open || closePanel());
dialog.addEventListener("click", (event) => event.target === dialog && closePanel());

/** @param {Panel<any> | null} panel */
export function openPanel(panel) {
  open = panel;
  if (panel && flash.isProblem) say("");
  redraw();
}

export function closePanel() {
  openPanel(null);
}

/**
 * @param {string} picture
 * @param {string} label
 * @param {Panel<any>} panel
 */
export function toolButton(picture, label, panel) {
  return h(
    "button.tool",
    { "aria-label": label, title: label, onclick: () => openPanel(panel) },
    icon(picture),
  );
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function menuRow(label, onclick) {
  return h("button.row", { key: label, onclick }, label, icon("next"));
}

/** @param {object | null} view */
export function drawPanel(view) {
  if (!open || !view) {
    dialog.close();
    return patch(dialog);
  }
  const { title, content } = open(view);
  patch(
    dialog,
    h(
      "header",
      null,
      h("h2", { id: "panel-title" }, title),
      h("button.tool", { "aria-label": t("Close"), onclick: closePanel }, icon("close")),
    ),
    flash.isProblem && problem(flash.text),
    h("div.body", { key: title, tabindex: 0, role: "group", "aria-label": title }, content),
  );
  if (!dialog.open) dialog.showModal();
  else if (!dialog.contains(document.activeElement)) dialog.querySelector("button")?.focus();
}
