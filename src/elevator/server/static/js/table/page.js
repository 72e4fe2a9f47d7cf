/** @import {Child} from "../lib/dom.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { menuButton } from "../panels/menu.js";
import { frame } from "../parts/frame.js";
import { device } from "./device.js";

/**
 * The frame of every screen but the game itself.
 * @param {string} name
 * @param {string} heading
 * @param {Child[]} content
 */
export function page(name, heading, ...content) {
  const tools = device.shown?.view && menuButton();
  const title = h("h1", { tabindex: -1 }, heading);
  return frame(name, { tools, notice: device.shown?.lost ? t("Reconnecting…") : "" }, title, content);
}
