// The score sheet: a column a player, a row a round.

/** @import {Child} from "../lib/dom.js" */
import { h, icon, spoken } from "../lib/dom.js";
import { number, t, tn } from "../lib/i18n.js";

/**
 * @param {string[]} names
 * @param {Child} rows
 * @param {number[]} totals
 */
export function scoreTable(names, rows, totals) {
  const heads = names.map((name) => h("th", { scope: "col", title: name }, h("bdi", null, name)));
  const feet = totals.map((total) => h("td", null, number(total)));
  return h(
    "table.sheet",
    { class: names.length > 5 && "crowded" },
    h("thead", null, h("tr", null, h("th", { scope: "col" }, t("Cards")), heads)),
    h("tbody", null, rows),
    h("tfoot", null, h("tr", null, h("th", { scope: "row" }, t("Total")), feet)),
  );
}

export function scoreKey() {
  return h(
    "p.hint",
    null,
    t("Points, the bid in brackets, and the running total below. A missed bid is struck out."),
  );
}

/**
 * @param {number} round
 * @param {Child} cards
 * @param {Child} cells
 */
export function roundRow(round, cards, cells) {
  return h(
    "tr",
    null,
    h("th", { scope: "row" }, spoken(t("Round {round}, cards:", { round })), cards),
    cells,
  );
}

/** @param {number | null} bid */
export function openCell(bid) {
  return h("td.open", null, bid === null ? "" : `(${bid})`);
}

/** @param {{bid: number, took: number, points: number, total: number, sips?: number | null}} result */
export function scoredCell({ bid, took, points, total, sips }) {
  return h(
    "td",
    { class: bid === took ? "made" : "missed", title: t("Took {took}, bid {bid}.", { took, bid }) },
    h("span.points", null, number(points), " ", h("small", null, `(${bid})`)),
    spoken(bid === took ? t("made") : t("missed")),
    h("b", null, number(total)),
    sips
      ? h("small.sips", { role: "img", "aria-label": tn("{n} sip", "{n} sips", sips) }, sips, icon("glass"))
      : null,
  );
}
