/** @import {Child} from "../lib/dom.js" */
import { h, icon } from "../lib/dom.js";
import { flash } from "../lib/flash.js";

/**
 * A scrolling page.
 * @param {string} name
 * @param {{tools?: Child, bar?: Child, notice?: string}} top A `notice` stays up, unlike a flash.
 * @param {Child[]} content
 */
export function frame(name, { tools, bar, notice }, ...content) {
  return h(
    `div.page.${name}`,
    { key: name },
    h("header.masthead.dark", null, h("a.wordmark", { href: "/" }, icon("lift"), "Elevator"), tools),
    bar,
    h("main.column", null, content),
    h(
      "div.toast",
      { role: "status" },
      (notice || flash.text) &&
        h("p", { class: Boolean(notice || flash.isProblem) && "problem" }, notice || flash.text),
    ),
  );
}

/**
 * @param {string} title
 * @param {Child[]} content
 */
export function section(title, ...content) {
  return h("section.panel", { key: title }, h("h2", null, title), content);
}
