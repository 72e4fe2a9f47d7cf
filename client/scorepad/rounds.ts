// Reads a scorepad's rounds. The view spells out every round to come, so none of this needs the server.

import type { PadCommand, PadRound, PadView } from "../shared/api/types";
import { trumpSentence } from "../shared/cards";
import { t } from "../shared/i18n";
import { sum } from "../shared/numbers";

/** A number for each player, and null for one who sits out. */
type ByPlayer = PadRound["bids"];

export function dealerOf({ order }: PadRound) {
  return order[order.length - 1];
}

/** The bid that a player may not make. Only the dealer has one, once all the others have bid. */
export function barredBidFor(round: PadRound, player: number, bids = round.bids) {
  const others = round.order.slice(0, -1).map((other) => bids[other]);
  if (player !== dealerOf(round) || others.includes(null)) return undefined;
  return round.barred[sum(others)] ?? undefined;
}

export function trumpAdvice({ trump, dealers_card: isDealers }: PadRound) {
  if (trump) return trumpSentence(trump === "none" ? null : trump);
  return isDealers
    ? t("The dealer shows their last card for trump, and keeps it.")
    : t("Turn a card for trump.");
}

/** The number of the round after the last one that is scored. */
export function firstUnscored({ rounds }: PadView) {
  return rounds.findLastIndex((round) => round.scored) + 2;
}

/** The number of the first round whose cards are not yet in play. */
export function firstUndealt(view: PadView) {
  const at = firstUnscored(view);
  return view.rounds[at - 1]?.bids.some((bid) => bid !== null) ? at + 1 : at;
}

/** A round's bids and tricks as they are being entered. */
export interface Tally {
  at: number;
  cards: number;
  bids: ByPlayer;
  took: ByPlayer;
  /** The round that they are entered over. */
  was: PadRound;
  enter: Drafts["set"];
}

interface Drafts {
  get(field: string): number | undefined;
  set(field: string, value: number): void;
}

/** The tricks start from the bids, so that only the misses need a tap, or as they were before an undo. */
export function tallyOf(
  { names, undone_tricks: undone }: PadView,
  at: number,
  was: PadRound,
  drafts: Drafts,
): Tally {
  const entered = (field: "bids" | "took", fallback: ByPlayer) =>
    names.map((_, player) => {
      if (!(drafts.get(`played ${player}`) ?? was.order.includes(player))) return null;
      return drafts.get(`${field} ${player}`) ?? was[field][player] ?? fallback[player] ?? 0;
    });
  const bids = entered("bids", []);
  const cards = drafts.get("cards") ?? was.cards;
  const likely = was.scored ? [] : bids.map((bid, player) => undone[player] ?? bid);
  return { at, cards, bids, took: entered("took", likely), was, enter: drafts.set };
}

export function miscountIn({ took, cards }: Tally) {
  const total = sum(took);
  return total === cards ? "" : t("The tricks add up to {total} in a {cards}-card round.", { total, cards });
}

export function scoreOf({ at, bids, took, cards, was }: Tally): PadCommand {
  const seen = { cards: was.cards, bids: was.bids, took: was.took };
  return { type: "score", round: at, bids, took, cards, was: seen, overrule: null };
}
