/** @import {PadNote, PadView} from "../types.js" */
import { h, icon } from "../lib/dom.js";
import { t, tn } from "../lib/i18n.js";
import { toolButton } from "../lib/panel.js";
import { redraw } from "../lib/redraw.js";
import { chart } from "../parts/chart.js";
import { frame, section } from "../parts/frame.js";
import { bidChip, floors, trumpCard } from "../parts/indicators.js";
import { standings, winners } from "../parts/standings.js";
import { followPanel, keepsakes, menuPanel, playAgain } from "./menu.js";
import { pen } from "./pen.js";
import { roundPanel, trumpSentence } from "./round.js";
import { padSheet } from "./sheet.js";
import { sum } from "./tricks.js";

/** @param {PadView} view */
export function padScreen(view) {
  const tools = h(
    "span.tools",
    null,
    toolButton("qr", t("Follow on another phone"), followPanel),
    toolButton("menu", t("Menu"), menuPanel),
  );
  const begun = view.rounds.some((round) => round.scored) || view.adjustments.length > 0;
  return frame(
    view.round ? "pad" : "pad.results",
    { tools, bar: view.round && topBar(view, view.round) },
    refusals(),
    view.round
      ? roundPanel(view, view.round)
      : h("h1", null, pen.unsent.length ? t("Finished") : winners(view.names, view.places)),
    latest(view),
    begun && [places(view), view.notes.length > 0 && changes(view), totalsChart(view), padSheet(view)],
    !begun && view.notes.length > 0 && changes(view),
    !view.round && [
      view.pen && playAgain(view),
      h("a.button", { href: `/games#${view.code}` }, t("Add to a group")),
      section(t("Print or export"), keepsakes(view)),
    ],
  );
}

/**
 * @param {PadView} view
 * @param {number} at
 */
function topBar(view, at) {
  const round = view.rounds[at - 1];
  return h(
    "div.top-bar.dark",
    null,
    floors(
      view.rounds.map(({ cards }) => cards),
      at,
    ),
    bidChip(sum(round.bids), round.cards, pen.lost ? null : round.balance),
    round.trump
      ? trumpCard(round.trump === "none" ? null : round.trump, null, trumpSentence(round), at)
      : h("div.trump"),
  );
}

function refusals() {
  const dismiss = () => {
    pen.refusals = [];
    redraw();
  };
  return (
    pen.refusals.length > 0 &&
    h(
      "div.entry",
      { key: "refusals" },
      h("p.problem", { role: "alert" }, [...new Set(pen.refusals)].join(" ")),
      h("button.tool", { "aria-label": t("Close"), onclick: dismiss }, icon("close")),
    )
  );
}

/** @param {PadView} view What was written last, or that it has yet to be sent. */
function latest(view) {
  const unsent = pen.unsent.length;
  if (pen.lost) {
    const kept = tn(
      "{n} entry is kept on this phone, and will be sent.",
      "{n} entries are kept on this phone, and will be sent.",
      unsent,
    );
    const text = unsent
      ? kept
      : view.pen
        ? t("Go on writing: it is sent when the connection returns.")
        : t("Reconnecting…");
    return h("p.note.offline", { role: "status", key: "offline" }, `${t("No connection.")} ${text}`);
  }
  return view.latest && h("div.latest", { key: "latest", role: "status" }, entry(view, view.latest));
}

/**
 * @param {PadView} view
 * @param {PadNote} note
 */
function entry(view, { id, text, undone, undoable }) {
  const undo = () => pen.unsent.length === 0 && pen.write({ type: "undo", entry: id });
  return h(
    "div.entry",
    { key: id },
    h("p", null, undone ? [h("s", null, text), " ", t("Undone.")] : text),
    view.pen && undoable && h("button.button.small", { onclick: undo }, t("Undo")),
  );
}

/** @param {PadView} view */
function changes(view) {
  const entries = [...view.notes].reverse().map((note) => entry(view, note));
  return section(
    t("What was changed"),
    h("div.rows.changes", { tabindex: 0, role: "log", "aria-label": t("What was changed") }, entries),
  );
}

/** @param {PadView} view */
function places({ seating, names, places, totals, rounds }) {
  const players = seating.map((player) => {
    const played = rounds.filter((round) => round.scored && round.order.includes(player));
    const made = played.filter(({ bids, took }) => bids[player] === took[player]).length;
    return { name: names[player], place: places[player], total: totals[player], made, rounds: played.length };
  });
  return standings(players);
}

/** @param {PadView} view */
function totalsChart({ names, rounds, totals }) {
  const earlier = rounds.filter((round) => round.scored).slice(0, -1);
  // The last point takes in any bonus or penalty given since the last round.
  return (
    earlier.length > 0 &&
    section(t("Totals, round by round"), chart(names, [...earlier.map((round) => round.totals), totals]))
  );
}
