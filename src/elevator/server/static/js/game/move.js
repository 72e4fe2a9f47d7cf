// The player's move, from the first touch until the table has it.

/** @import {GameView} from "../types.js" */
import { JOKER } from "../lib/cards.js";
import { complain, say } from "../lib/flash.js";
import { t } from "../lib/i18n.js";
import { recall } from "../lib/memory.js";
import { redraw } from "../lib/redraw.js";
import { device } from "../table/device.js";
import { waitingSentence } from "./sentences.js";
import { stage } from "./stage.js";

/** @type {{turn: string, raised: string | null, sent: string | number | null}} */
let move = { turn: "", raised: null, sent: null };

/** @param {GameView} view */
export function moveOn(view) {
  const turn = `${view.turn} ${view.seat}`;
  if (move.turn !== turn) move = { turn, raised: null, sent: null };
  return move;
}

/**
 * The legal ways to play a card. Only a led joker has more than one.
 * @param {GameView} view
 * @param {string} card
 */
export function waysToPlay(view, card) {
  return moveOn(view).sent === null ? view.legal.plays.filter((play) => play.startsWith(card)) : [];
}

/** @param {GameView} view */
export function namingSuit(view) {
  return moveOn(view).raised === JOKER && waysToPlay(view, JOKER).length > 1;
}

/**
 * @param {GameView} view
 * @param {number} bid
 */
export function chooseBid(view, bid) {
  if (view.legal.bids.includes(bid)) send(view, bid);
  else explain(view, bid);
}

/**
 * A first tap raises a card and a second plays it. A drag, or the one-tap setting, plays at once.
 * @param {GameView} view
 * @param {string} card
 * @param {boolean} dragged
 * @returns {boolean} Whether the card was played.
 */
export function chooseCard(view, card, dragged) {
  const ways = waysToPlay(view, card);
  // Nobody should play to a trick that they cannot see.
  const sure = !stage.lookingBack && (dragged || recall("oneTap") || move.raised === card);
  stage.lookBack(false);
  if (ways.length === 1 && sure) {
    send(view, ways[0]);
    return true;
  }
  move.raised = ways.length ? card : null;
  if (ways.length) say("");
  else explain(view, card);
  return false;
}

/** @param {GameView} view */
export function lower(view) {
  moveOn(view).raised = null;
  redraw();
}

/**
 * @param {GameView} view
 * @param {string | number} choice A card as it is played, or a bid.
 */
export async function send(view, choice) {
  const mine = moveOn(view);
  if (mine.sent !== null) return;
  mine.sent = choice;
  stage.lookBack(false);
  if (typeof choice === "string") stage.clear();
  say("");
  const command = typeof choice === "number" ? { type: "bid", bid: choice } : { type: "play", card: choice };
  if (await device.send({ ...command, turn: view.turn }, view.seat)) return;
  mine.sent = null;
  redraw();
}

/**
 * @param {GameView} view
 * @param {string | number} choice
 */
function explain(view, choice) {
  if (moveOn(view).sent !== null || !view.game.to_move.length) return;
  const reason = view.why_not[choice];
  if (reason) complain(reason.message);
  else if (view.legal.bids.length) complain(t("Bid first: cards are played once everybody has bid."));
  else complain(`${t("It is not your move.")} ${waitingSentence(view)}`);
}

/**
 * Whether the rules, rather than the guided game's script, forbid a choice.
 * @param {GameView} view
 * @param {string | number} choice
 */
export function isBarred(view, choice) {
  return choice in view.why_not && view.why_not[choice].code !== "off_lesson";
}
