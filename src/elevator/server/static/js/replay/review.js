/** @import {Decision, Move, PlayerReview, Replay} from "../types.js" */
import { cardFace } from "../lib/cards.js";
import { h } from "../lib/dom.js";
import { problem } from "../lib/forms.js";
import { gained, number, t, tn } from "../lib/i18n.js";
import { section } from "../parts/frame.js";
import { game, goTo, moveName, place, roughly, tryAgain } from "./game.js";

/** @param {Replay} played */
export function reviewScreen(played) {
  const review = game.progress?.review;
  if (!review) return progress();
  const { player } = place(played);
  const mine = review.players[player];
  const people = review.players.map(({ name, total }, seat) =>
    h(
      "button.button.small",
      { "aria-pressed": String(seat === player), onclick: () => goTo({ player: seat }) },
      h("bdi", null, name),
      h("small", null, number(total)),
    ),
  );
  const none = h("p", null, t("No move cost enough to be called a mistake."));
  return [
    h("h1.spoken", null, t("Review")),
    h("div.people", { role: "group", "aria-label": t("Players") }, people),
    section(t("Was it the cards, or you?"), split(mine)),
    section(t("Bidding"), bidding(mine)),
    section(
      t("What cost most"),
      mine.costliest.length > 0
        ? h(
            "div.rows",
            null,
            mine.costliest.map((each) => mistake(played, each)),
          )
        : none,
    ),
  ];
}

function progress() {
  const { done, rounds } = game.progress ?? { done: 0, rounds: 1 };
  return h(
    "section.panel",
    { key: "progress" },
    h("h1", null, t("The coach is going through the game")),
    h("progress", { value: done, max: rounds, "aria-label": t("Review") }),
    game.progress &&
      h("p.hint", { role: "status" }, t("Round {round} of {rounds}", { round: done + 1, rounds })),
    problem(game.problem),
  );
}

/** @param {PlayerReview} review */
function split({ total, cards, mistakes }) {
  // Rounded so that the lines add up as they are shown.
  const [worth, lost] = [Math.round(cards), Math.round(mistakes)];
  /** @type {(kind: string, label: string, points: string) => import("../lib/dom.js").VNode} */
  const line = (kind, label, points) => h(`div.${kind}`, null, h("dt", null, label), h("dd", null, points));
  return [
    h(
      "dl.ledger",
      null,
      line("main", t("What the cards were worth"), number(worth)),
      line("main", t("What was made of them"), gained(total - worth)),
      line("part", t("by mistakes"), gained(-lost)),
      line("part", t("by how the tricks fell"), gained(total - worth + lost)),
      line("sum", t("Total"), number(total)),
    ),
    h(
      "p.hint",
      null,
      t(
        "A hand is worth the points that the best bid could expect. Every move is judged on what its player could know.",
      ),
    ),
  ];
}

/** @param {PlayerReview} review */
function bidding({ bids_made: made, bids_too_high: high, bids_too_low: low, tendency }) {
  const counts = /** @type {const} */ ([
    ["low", low, t("too low")],
    ["exact", made, t("made")],
    ["high", high, t("too high")],
  ]);
  const tendencies = {
    high: t("Tends to over-bid: try one fewer when in doubt."),
    low: t("Tends to under-bid: try one more when in doubt."),
  };
  return [
    h(
      "div.counts",
      null,
      counts.map(([kind, count, label]) => h(`p.${kind}`, null, h("b", null, count), label)),
    ),
    h("p", null, tendency ? tendencies[tendency] : t("No clear lean toward bidding too high or too low.")),
  ];
}

/**
 * @param {Replay} played
 * @param {Decision} decision
 */
function mistake({ ladder }, decision) {
  const { round, step } = decision;
  return h(
    "div.mistake",
    { key: `${round} ${step}` },
    h("h3", null, t("Round {round}", { round }), " · ", tn("{n} card", "{n} cards", ladder[round - 1])),
    verdict(decision),
    h(
      "div.buttons",
      null,
      h("button.button.small", { onclick: () => goTo({ round, step: step + 1 }) }, t("See it")),
      h("button.button.small.primary", { onclick: () => tryAgain(round, step) }, t("Try it again")),
    ),
  );
}

/** @param {Decision} decision */
export function verdict({ move, best, loss, why }) {
  const picture = (/** @type {Move} */ each) =>
    typeof each === "number" ? h("span.bid-lamp", null, each) : cardFace(each);
  return h(
    "div.verdict",
    null,
    h(
      "span.swap",
      { "aria-hidden": "true" },
      h("span.worse", null, picture(move)),
      h("span.arrow", null, "→"),
      picture(best),
    ),
    h(
      "p",
      null,
      h(
        "b",
        null,
        t("Better: {best}, by {points} points on average.", { best: moveName(best), points: roughly(loss) }),
      ),
      " ",
      why,
    ),
  );
}
