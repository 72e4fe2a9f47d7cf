// The score sheet: a column a player, a row a round.

/** @import {Result} from "../types.js" */
import { h, icon, spoken } from "../lib/dom.js";
import { number, t, tn } from "../lib/i18n.js";

/** @type {import("./panel.js").Panel} */
export function sheetPanel({ game, seats, bids, phase, round }) {
  const title = t("Score sheet");
  if (!game) return { title, content: h("p", null, t("The game has not started yet.")) };
  const rows = game.sheet.map((result, n) =>
    row(
      n + 1,
      result.cards,
      seats.map((_, seat) => cell(result, seat)),
    ),
  );
  if (phase === "bidding" || phase === "playing") {
    rows.push(
      row(
        round,
        game.cards,
        bids.map((bid) => h("td.open", null, bid === null ? "" : `(${bid})`)),
      ),
    );
  }
  const table = h(
    "table.sheet",
    { class: seats.length > 5 && "crowded" },
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        h("th", { scope: "col" }, t("Cards")),
        seats.map(({ name }) => h("th", { scope: "col", title: name }, h("bdi", null, name))),
      ),
    ),
    h("tbody", null, rows),
    h(
      "tfoot",
      null,
      h(
        "tr",
        null,
        h("th", { scope: "row" }, t("Total")),
        game.totals.map((total) => h("td", null, number(total))),
      ),
    ),
  );
  return {
    title,
    content: [
      h(
        "p.hint",
        null,
        t("Points, the bid in brackets, and the running total below. A missed bid is struck out."),
      ),
      table,
    ],
  };
}

/**
 * @param {number} round
 * @param {number} cards
 * @param {import("../lib/dom.js").Child} cells
 */
function row(round, cards, cells) {
  return h(
    "tr",
    null,
    h("th", { scope: "row" }, spoken(t("Round {round}, cards:", { round })), cards),
    cells,
  );
}

/**
 * @param {Result} result
 * @param {number} seat
 */
function cell({ bids, took, points, totals, sips }, seat) {
  const made = bids[seat] === took[seat];
  const owed = sips?.[seat] ?? 0;
  return h(
    "td",
    {
      class: made ? "made" : "missed",
      title: t("Took {took}, bid {bid}.", { took: took[seat], bid: bids[seat] }),
    },
    h("span.points", null, number(points[seat]), " ", h("small", null, `(${bids[seat]})`)),
    spoken(made ? t("made") : t("missed")),
    h("b", null, number(totals[seat])),
    owed > 0 &&
      h("small.sips", { role: "img", "aria-label": tn("{n} sip", "{n} sips", owed) }, owed, icon("glass")),
  );
}
