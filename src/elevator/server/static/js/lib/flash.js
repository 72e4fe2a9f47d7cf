// A sentence that is shown for a moment: a refusal, or news of the table.

import { redraw } from "./redraw.js";

const SHOWN_FOR = 4500;

export const flash = { text: "", isProblem: false };
let timer = 0;

/**
 * @param {string} text Empty takes the sentence away.
 * @param {boolean} [isProblem]
 */
export function say(text, isProblem = false) {
  Object.assign(flash, { text, isProblem });
  clearTimeout(timer);
  if (text) timer = setTimeout(() => say(""), SHOWN_FOR);
  redraw();
}

/** @param {string} text */
export function complain(text) {
  say(text, true);
}
