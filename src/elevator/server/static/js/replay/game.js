// The game on show: the place in it, which the address holds so that it can be shared, and its review.

/** @import {Move, Replay, ReviewProgress} from "../types.js" */
import { cardName } from "../lib/cards.js";
import { byId } from "../lib/dom.js";
import { complain } from "../lib/flash.js";
import { api, messageOf, Refused } from "../lib/http.js";
import { t } from "../lib/i18n.js";
import { addressOf } from "../lib/memory.js";
import { redraw } from "../lib/redraw.js";

const POLL_EVERY = 800;

const { table: code = "", game: number } = byId("app").dataset;

export const game = {
  code,
  path: `tables/${code}/games/${number}`,
  progress: /** @type {ReviewProgress | null} */ (null),
  problem: "",
};

let leaving = false;
addEventListener("pageshow", () => {
  leaving = false;
});

export async function followReview() {
  try {
    Object.assign(game, { progress: await api(`${game.path}/review`, { body: {} }), problem: "" });
    if (!game.progress?.review) setTimeout(followReview, POLL_EVERY);
  } catch (error) {
    game.problem = messageOf(error);
    if (error instanceof Refused && error.passing) setTimeout(followReview, 4 * POLL_EVERY);
  }
  redraw();
}

/**
 * Round 0 is the review. `step` is how many of the round's moves have been made.
 * @param {Replay} played
 */
export function place({ moves, bots }) {
  const asked = new URLSearchParams(location.hash.slice(1));
  /** @type {(name: string, most: number, otherwise?: number) => number} */
  const within = (name, most, otherwise = 0) =>
    Math.max(0, Math.min(most, Number.parseInt(asked.get(name) ?? String(otherwise), 10) || 0));
  const round = within("round", moves.length);
  return {
    player: within("player", bots.length - 1, bots.indexOf(false)),
    round,
    step: within("step", moves[round - 1]?.length ?? 0),
  };
}

/** @param {{player?: number, round?: number, step?: number}} changes */
export function goTo(changes) {
  const asked = new URLSearchParams(location.hash.slice(1));
  const wasReplaying = Number(asked.get("round")) > 0;
  for (const [name, value] of Object.entries(changes)) asked.set(name, String(value));
  // Back goes from the replay to the review, and not through every step.
  if (wasReplaying === Number(asked.get("round")) > 0) history.replaceState(null, "", `#${asked}`);
  else {
    history.pushState(null, "", `#${asked}`);
    scrollTo(0, 0);
  }
  redraw();
}

/**
 * @param {number} round
 * @param {number} step
 */
export async function tryAgain(round, step) {
  if (leaving) return;
  leaving = true;
  try {
    location.assign(addressOf(await api(`${game.path}/retries`, { body: { round, step } })));
  } catch (error) {
    leaving = false;
    complain(messageOf(error));
  }
}

/** @param {Move} move */
export function moveName(move) {
  return typeof move === "number" ? t("a bid of {bid}", { bid: move }) : cardName(move);
}

/** @param {number} points */
export function roughly(points) {
  return new Intl.NumberFormat(document.documentElement.lang, { maximumFractionDigits: 1 }).format(points);
}
