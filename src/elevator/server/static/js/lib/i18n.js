import { byId } from "./dom.js";

/**
 * The page carries its language's messages, and which plural form each small count takes.
 * @type {{messages: Record<string, string[]>, plurals: string}}
 */
const { messages, plurals } = JSON.parse(byId("catalogue").textContent ?? "");

const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;

/**
 * @param {string} message
 * @param {Record<string, string | number>} [values]
 */
export function t(message, values = {}) {
  return fill(messages[message]?.[0] ?? message, values);
}

/**
 * @param {string} one
 * @param {string} many
 * @param {number} n
 */
export function tn(one, many, n) {
  const form = Number(plurals[n] ?? plurals.at(-1));
  return fill((messages[one] ?? [one, many])[form], { n });
}

/** @param {string[]} names */
export function listOf(names) {
  return new Intl.ListFormat(document.documentElement.lang).format(names.map(isolated));
}

/** @param {number} points */
export function number(points) {
  return String(points).replace("-", "−");
}

/** @param {number} share */
export function percent(share) {
  return new Intl.NumberFormat(document.documentElement.lang, { style: "percent" }).format(share);
}

/** @param {number} points */
export function gained(points) {
  return points > 0 ? `+${points}` : number(points);
}

/**
 * @param {string} template
 * @param {Record<string, string | number>} values
 */
function fill(template, values) {
  return template.replace(/\{(\w+)\}/g, (_, name) => isolated(String(values[name])));
}

/** @param {string} text Keeps a Hebrew or Arabic name from reordering the sentence around it. */
function isolated(text) {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}
