// One dialog at a time over the screen, redrawn with it so that it stays live.

/**
 * @import {View} from "../types.js"
 * @typedef {(view: View) => {title: string, content: import("../lib/dom.js").Child}} Panel
 */
import { byId, h, icon, patch } from "../lib/dom.js";
import { problem } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { redraw } from "../lib/redraw.js";
import { flash, say } from "../table/flash.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("panel"));
/** @type {Panel | null} */
let open = null;

dialog.addEventListener("close", () => dialog.open || closePanel());
dialog.addEventListener("click", (event) => event.target === dialog && closePanel());

/** @param {Panel | null} panel */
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
 * @param {Panel} panel
 */
export function toolButton(picture, label, panel) {
  return h(
    "button.tool",
    { "aria-label": label, title: label, onclick: () => openPanel(panel) },
    icon(picture),
  );
}

/** @param {View | null} view */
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
