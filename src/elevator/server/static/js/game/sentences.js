/** @import {GameView, Trick} from "../types.js" */
import { cardName, SUIT_NAMES } from "../lib/cards.js";
import { gained, listOf, t, tn } from "../lib/i18n.js";

/** @param {GameView} view */
export function trumpSentence({ game, turned }) {
  const trump = game.trump
    ? t("Trump is {suit}.", { suit: SUIT_NAMES[game.trump] })
    : t("There is no trump.");
  return turned ? `${t("Turned card: {card}.", { card: cardName(turned) })} ${trump}` : trump;
}

/**
 * @param {GameView} view
 * @param {Trick} trick
 */
export function trickSentence(view, trick) {
  if (trick.winner === view.seat) return t("You take the trick.");
  return t("{name} takes the trick.", { name: view.seats[trick.winner ?? 0].name });
}

/** @param {GameView} view */
export function resultSentence({ game, seat }) {
  const round = game.sheet.length;
  const { bids, took, points, sips } = game.sheet[round - 1];
  if (seat === null) return t("Round {round} is over.", { round });
  const values = { round, bid: bids[seat], took: took[seat], points: gained(points[seat]) };
  if (bids[seat] === took[seat]) return t("Round {round}: you made your bid, for {points}.", values);
  const missed = t("Round {round}: you bid {bid} and took {took}, for {points}.", values);
  return sips ? `${missed} ${tn("You owe {n} sip.", "You owe {n} sips.", sips[seat])}` : missed;
}

/** @param {GameView} view */
export function yourMoveSentence({ game, phase, legal }) {
  if (phase === "bidding" && game.seen) return t("Your bid: you see every card but your own.");
  if (phase === "bidding") return t("Your bid: how many tricks?");
  if (!game.led) return game.trick.plays.length ? t("Your move.") : t("Your lead.");
  const suit = SUIT_NAMES[game.led];
  const follows = legal.plays.some((play) => play.endsWith(game.led ?? ""));
  if (game.seen) return t("Your move: play your hidden card.");
  return follows
    ? t("Your move: follow {suit}.", { suit })
    : t("Your move: no {suit}, so any card.", { suit });
}

/** @param {GameView} view */
export function waitingSentence({ game, phase, seats }) {
  const names = listOf(game.to_move.map((seat) => seats[seat].name));
  if (game.to_move.length > 1) return t("Waiting for {names} to bid.", { names });
  return phase === "bidding"
    ? t("{name} is bidding…", { name: names })
    : t("{name} is playing…", { name: names });
}

/**
 * What a seat still has to do to make its bid.
 * @param {GameView} view
 * @param {number} seat
 */
export function goalSentence({ game, bids }, seat) {
  const needed = (bids[seat] ?? 0) - game.took[seat];
  if (game.standings[seat] === "lost") return t("Your bid is out of reach.");
  return needed
    ? tn("You need {n} more trick.", "You need {n} more tricks.", needed)
    : t("Exactly right: take no more.");
}
