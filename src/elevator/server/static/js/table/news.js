// What changed between two views: read out to screen readers, and shown where it is a notice.

import { resultSentence, trickSentence, trumpSentence } from "../game/sentences.js";
/** @import {GameView, View} from "../types.js" */
import { cardName } from "../lib/cards.js";
import { byId } from "../lib/dom.js";
import { flash, say } from "../lib/flash.js";
import { t } from "../lib/i18n.js";
import { redraw } from "../lib/redraw.js";
import { device, hasMove } from "./device.js";

const REACTION_SHOWN_FOR = 3000;
const LINES_KEPT = 12;

/** @type {Map<number, import("../types.js").Notice>} The reactions on show, by seat. */
export const reactions = new Map();

/** @type {View | null} */
let before = null;

/** @param {View} view */
export function tellNews(view) {
  const old = before;
  if (old && view.version <= old.version) return;
  before = view;
  if (!old) return;
  if (flash.isProblem && hasMove(view) && !hasMove(old)) say("");
  for (const notice of view.notices.filter((each) => each.version > old.version)) {
    if (notice.reaction) showReaction(notice);
    else if (notice.seat === view.seat && view.hints_taken[view.seat] > old.hints_taken[view.seat]) continue;
    // A seat of ours that a bot holds has a lasting line of its own.
    else if (!(device.seats.includes(notice.seat) && view.seats[notice.seat]?.away)) say(notice.text);
  }
  if (view.game) for (const line of moves(old, { ...view, game: view.game })) readOut(line);
}

/** @param {import("../types.js").Notice} notice */
function showReaction(notice) {
  readOut(notice.text);
  reactions.set(notice.seat, notice);
  setTimeout(() => {
    if (reactions.get(notice.seat) === notice) reactions.delete(notice.seat);
    redraw();
  }, REACTION_SHOWN_FOR);
}

/**
 * @param {View} old
 * @param {GameView} view
 */
function* moves(old, view) {
  const { game, seats } = view;
  const sameRound = old.round === view.round && old.phase !== "finished";
  /**
   * @param {import("../types.js").Trick} trick
   * @param {number} from
   */
  const plays = (trick, from) =>
    trick.plays
      .map((play, n) =>
        t("{name}: {card}.", { name: seats[(trick.leader + n) % seats.length].name, card: cardName(play) }),
      )
      .slice(from);

  let told = old.game?.trick.plays.length ?? 0;
  if (game.last_trick && JSON.stringify(game.last_trick) !== JSON.stringify(old.game?.last_trick)) {
    yield* plays(game.last_trick, told);
    yield trickSentence(view, game.last_trick);
    told = 0;
  }
  if (game.sheet.length > (old.game?.sheet.length ?? 0)) yield resultSentence(view);
  if (!sameRound && view.phase !== "finished") {
    yield `${t("Round {round} of {rounds}", { round: view.round, rounds: game.ladder.length })}. ${trumpSentence(view)}`;
  }
  for (const [seat, bid] of view.bids.entries()) {
    const known = (sameRound || view.phase === "finished") && old.bids[seat] !== null;
    if (bid !== null && !known) yield t("{name}: bid {bid}.", { name: seats[seat].name, bid });
  }
  yield* plays(game.trick, told);
}

/** @param {string} line */
function readOut(line) {
  const log = byId("news");
  log.append(Object.assign(document.createElement("p"), { textContent: line }));
  while (log.childElementCount > LINES_KEPT) log.firstElementChild?.remove();
}
