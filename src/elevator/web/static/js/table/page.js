/** @import {Child} from "../lib/dom.js" */
import { h, icon } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { menuButton } from "../panels/menu.js";
import { device } from "./device.js";
import { flash } from "./flash.js";

/**
 * The frame of every screen but the game itself.
 * @param {string} name
 * @param {string} heading
 * @param {Child[]} content
 */
export function page(name, heading, ...content) {
  const lost = device.shown?.lost;
  return h(
    `div.page.${name}`,
    { key: name },
    h(
      "header.masthead.dark",
      null,
      h("a.wordmark", { href: "/" }, icon("lift"), "Elevator"),
      device.shown?.view && menuButton(),
    ),
    h("main.column", null, h("h1", { tabindex: -1 }, heading), content),
    h(
      "div.toast",
      { role: "status" },
      (lost || flash.text) &&
        h("p", { class: (lost || flash.isProblem) && "problem" }, lost ? t("Reconnecting…") : flash.text),
    ),
  );
}
