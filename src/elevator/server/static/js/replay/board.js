// A round with every hand face up, a move at a time.

/** @import {Decision, Replay, ReplayMove} from "../types.js" */
import { cardFace, cardName, SUIT_NAMES } from "../lib/cards.js";
import { classes, h, icon } from "../lib/dom.js";
import { gained, listOf, t, tn } from "../lib/i18n.js";
import { trumpCard } from "../parts/indicators.js";
import { game, goTo, place, tryAgain } from "./game.js";
import { verdict } from "./review.js";

const SWIPE = 50;

/** @param {Replay} played */
export function board(played) {
  const { round, step } = place(played);
  const { hands, turned, trump } = played.record.rounds[round - 1];
  const made = played.moves[round - 1].slice(0, step);
  const decision = game.progress?.review?.moves.find(
    (each) => each.round === round && each.step === step - 1,
  );
  const rounds = played.moves.map((_, n) =>
    h(
      "option",
      { value: n + 1, selected: n + 1 === round },
      `${t("Round {round}", { round: n + 1 })} · ${tn("{n} card", "{n} cards", played.ladder[n])}`,
    ),
  );
  const trumpLabel = trump ? t("Trump is {suit}.", { suit: SUIT_NAMES[trump] }) : t("There is no trump.");
  return [
    h("h1.spoken", null, t("Replay")),
    h(
      "section.board.dark",
      { style: `--cards: ${hands[0].length}` },
      h(
        "header",
        null,
        h(
          "select",
          { "aria-label": t("Round"), onchange: (event) => goTo({ round: event.target.value, step: 0 }) },
          rounds,
        ),
        trumpCard(trump, turned, trumpLabel, round),
      ),
      h(
        "ol",
        null,
        hands.map((_, seat) => seatRow(played, round, made, seat, decision)),
      ),
    ),
    h(
      "div.commentary",
      { role: "status" },
      h(
        "p",
        null,
        h("span", null, caption(played, round, made)),
        decision && h("button.button.small", { onclick: () => tryAgain(round, step - 1) }, t("Try it again")),
      ),
      decision &&
        (decision.loss > 0
          ? verdict(decision)
          : h("p.hint", null, t("The coach sees nothing clearly better."))),
    ),
    stepButtons(played),
  ];
}

/**
 * @param {Replay} played
 * @param {number} round
 * @param {ReplayMove[]} made
 * @param {number} seat
 * @param {Decision | undefined} decision
 */
function seatRow({ record, moves }, round, made, seat, decision) {
  const { hands, dealer, points } = record.rounds[round - 1];
  const plays = made.filter(({ move }) => typeof move === "string");
  const trick = plays.slice(Math.floor((plays.length - 1) / hands.length) * hands.length);
  const took = plays.filter(({ winner }, n) => (n + 1) % hands.length === 0 && winner === seat).length;
  const bid = made.find((each) => each.seat === seat)?.move;
  const onTable = String(trick.find((each) => each.seat === seat)?.move ?? "");
  const held = hands[seat].filter((card) => !plays.some(({ move }) => String(move).startsWith(card)));
  const better = decision?.loss && decision.seat === seat ? String(decision.best) : "";
  const cards = hands[seat].map((card) =>
    h("span", { class: classes({ better: better.startsWith(card) }) }, held.includes(card) && cardFace(card)),
  );
  return h(
    "li",
    { class: made.at(-1)?.seat === seat && "moved" },
    h(
      "p",
      null,
      h("bdi", null, record.players[seat]),
      seat === dealer && h("small", null, t("Dealer")),
      made.length === moves[round - 1].length && h("b.gain", null, gained(points[seat])),
      bid !== undefined &&
        h("b", { "data-tally": true, title: t("Took {took}, bid {bid}.", { took, bid }) }, `${took}/${bid}`),
    ),
    h(
      "span.held",
      { role: "img", "aria-label": held.length > 0 ? listOf(held.map(cardName)) : t("No cards") },
      cards,
    ),
    h(
      "span.on-table",
      {
        class: trick.at(-1)?.winner === seat && "winning",
        ...(onTable && { role: "img", "aria-label": cardName(onTable) }),
      },
      onTable && cardFace(onTable),
      trick.at(-1)?.winner === seat && icon("star"),
    ),
  );
}

/**
 * @param {Replay} played
 * @param {number} round
 * @param {ReplayMove[]} made
 */
function caption({ record: { players, rounds } }, round, made) {
  const last = made.at(-1);
  if (!last) return t("{name} deals.", { name: players[rounds[round - 1].dealer] });
  const name = players[last.seat];
  if (typeof last.move === "number") return t("{name} bids {bid}.", { name, bid: last.move });
  const taken =
    made.length % players.length === 0
      ? ` ${t("{name} takes the trick.", { name: players[last.winner ?? 0] })}`
      : "";
  return t("{name}: {card}.", { name, card: cardName(last.move) }) + taken;
}

/**
 * @param {Replay} played
 * @param {1 | -1} by
 */
function stepBy(played, by) {
  const { round, step } = place(played);
  const moves = played.moves[round - 1];
  if (step + by >= 0 && step + by <= moves.length) goTo({ step: step + by });
  else if (played.moves[round - 1 + by])
    goTo({ round: round + by, step: by > 0 ? 0 : played.moves[round - 2].length });
}

/**
 * @param {Replay} played
 * @param {1 | -1} by
 */
function roundBy(played, by) {
  const { round, step } = place(played);
  if (by < 0 && step > 0) goTo({ step: 0 });
  else if (played.moves[round - 1 + by]) goTo({ round: round + by, step: 0 });
  else if (by > 0) goTo({ step: played.moves[round - 1].length });
}

/** @param {Replay} played */
function stepButtons(played) {
  /** @type {(kind: string, picture: string, label: string, onclick: () => void) => import("../lib/dom.js").VNode} */
  const button = (kind, picture, label, onclick) =>
    h(`button.button.${kind}`, { "aria-label": label, title: label, onclick }, icon(picture));
  return h(
    "div.steps",
    null,
    button("back", "last", t("Previous round"), () => roundBy(played, -1)),
    button("back.wide", "next", t("Previous move"), () => stepBy(played, -1)),
    button("primary.wide", "next", t("Next move"), () => stepBy(played, 1)),
    button("on", "last", t("Next round"), () => roundBy(played, 1)),
  );
}

/** @param {() => Replay | null} replay */
export function listenForSteps(replay) {
  const onShow = () =>
    document.querySelector("dialog[open]") || !document.querySelector(".board") ? null : replay();
  addEventListener("keydown", (event) => {
    const played = onShow();
    if (!played || event.target instanceof HTMLSelectElement || event.altKey || event.metaKey) return;
    if (event.key === "ArrowRight" || event.key === "ArrowLeft") {
      (event.shiftKey ? roundBy : stepBy)(played, event.key === "ArrowRight" ? 1 : -1);
      event.preventDefault();
    }
  });
  let start = { clientX: 0, clientY: 0 };
  addEventListener("touchstart", (event) => {
    start = event.changedTouches[0];
  });
  addEventListener("touchend", ({ changedTouches: [end] }) => {
    const [played, across] = [onShow(), end.clientX - start.clientX];
    if (played && Math.abs(across) > Math.max(SWIPE, 2 * Math.abs(end.clientY - start.clientY)))
      stepBy(played, across < 0 ? 1 : -1);
  });
}
