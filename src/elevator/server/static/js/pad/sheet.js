// The pad's score sheet, and correcting a round on it.

/** @import {Adjustment, PadView} from "../types.js" */
import { h, icon, spoken } from "../lib/dom.js";
import { select, toggle } from "../lib/forms.js";
import { gained, t, tn } from "../lib/i18n.js";
import { closePanel, openPanel } from "../lib/panel.js";
import { section } from "../parts/frame.js";
import { openCell, roundRow, scoredCell, scoreKey, scoreTable } from "../parts/score_table.js";
import { pen } from "./pen.js";
import { barredBid, Tally } from "./tricks.js";

/** @param {PadView} view */
export function padSheet(view) {
  const { seating, rounds, adjustments } = view;
  /** @param {number} at */
  const extras = (at) =>
    adjustments
      .filter((each) => Math.min(each.after_round, rounds.length) === at)
      .map((each) => adjustmentRow(view, each));
  const rows = rounds.map((round, n) => [
    (round.scored || n + 1 === view.round) && row(view, n + 1),
    extras(n + 1),
  ]);
  const table = scoreTable(
    seating.map((player) => view.names[player]),
    [extras(0), rows],
    seating.map((player) => view.totals[player]),
  );
  return section(
    t("Score sheet"),
    scoreKey(),
    view.pen && h("p.hint", { key: "pen" }, t("Tap a round’s cards to correct it.")),
    h(
      "div.sideways",
      { style: `--players: ${seating.length}`, tabindex: 0, role: "group", "aria-label": t("Score sheet") },
      table,
    ),
  );
}

/**
 * @param {PadView} view
 * @param {number} at
 */
function row(view, at) {
  const round = view.rounds[at - 1];
  const cells = view.seating.map((player) => {
    const [bid, took, points] = [round.bids[player], round.took[player], round.points[player] ?? null];
    if (!round.order.includes(player)) return h("td.open", null, "–", spoken(t("sat out")));
    if (bid === null || took === null || points === null) return openCell(bid);
    return scoredCell({ bid, took, points, total: round.totals[player], sips: round.sips?.[player] });
  });
  const correct = () => {
    pen.forgetTyped(at);
    openPanel((now) => correctionPanel(now, at));
  };
  const cards =
    view.pen && round.scored
      ? h(
          "button.correct",
          { "aria-label": t("Correct round {round}", { round: at }), onclick: correct },
          round.cards,
          icon("pen"),
        )
      : round.cards;
  const suit =
    view.notes_trump && round.trump && round.trump !== "none" && h("small.noted", null, icon(round.trump));
  return roundRow(at, [cards, suit], cells);
}

/**
 * @param {PadView} view
 * @param {Adjustment} adjustment
 */
function adjustmentRow(view, { player, points, reason }) {
  const label = points > 0 ? t("Bonus") : t("Penalty");
  const cells = view.seating.map((each) =>
    h("td", { title: reason || label }, each === player && h("b", null, gained(points))),
  );
  return h("tr", null, h("th", { scope: "row", "aria-label": label }, "±"), cells);
}

/**
 * @param {PadView} view
 * @param {number} at
 */
function correctionPanel(view, at) {
  const round = view.rounds[at - 1];
  const title = t("Correct round {round}", { round: at });
  if (!round?.scored) return { title, content: h("p", null, t("This round is no longer scored.")) };
  const tally = new Tally(view, at);
  const dealer = round.order[round.order.length - 1];
  const rows = view.seating.map((player) => {
    const name = view.names[player];
    const checked = tally.bids[player] !== null;
    return h(
      "li",
      { "data-player": name },
      h("span.who", null, h("bdi", null, name)),
      checked
        ? [tally.stepper("bids", player), tally.stepper("took", player)]
        : h("span.hint", null, t("sat out")),
    );
  });
  const players = view.seating.map((player) =>
    toggle(view.names[player], tally.bids[player] !== null, (played) =>
      pen.type(at, `played ${player}`, Number(played)),
    ),
  );
  const sizes = Array.from({ length: round.cards + 3 }, (_, size) => [size + 1, String(size + 1)]);
  const resize = (/** @type {string} */ cards) => pen.type(at, "cards", Number(cards));
  return {
    title: `${title} · ${tn("{n} card", "{n} cards", round.cards)}`,
    content: [
      h(
        "p.heads",
        { "aria-hidden": "true" },
        h("span.wide", null, t("bid")),
        h("span.wide", null, t("took")),
      ),
      h("ol.bidders.correcting", null, rows),
      h(
        "details",
        null,
        h("summary", null, t("Who played, and how many cards")),
        players,
        select(t("Cards"), Object.fromEntries(sizes), String(tally.cards), resize),
      ),
      h(
        "div.desk",
        null,
        tally.bids[dealer] === barredBid(round, tally.bids) &&
          h("p.hint", { key: "hook" }, t("{name} made the barred bid.", { name: view.names[dealer] })),
        tally.count(),
        h(
          "div.buttons",
          null,
          h("button.button", { onclick: closePanel }, t("Cancel")),
          h("button.button.primary", { onclick: () => tally.write() && closePanel() }, t("Save")),
        ),
      ),
    ],
  };
}
