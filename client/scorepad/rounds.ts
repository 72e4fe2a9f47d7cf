// Reads a scorepad's rounds. The view spells out every round to come, so none of this needs the server.

import type { PadRound, PadView } from "../shared/api/types";
import { trumpSentence } from "../shared/cards";
import { t } from "../shared/i18n";
import { sum } from "../shared/numbers";
import type { ScorepadClient } from "./client";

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

export function trumpAdvice({ trump }: PadRound) {
  return trump ? trumpSentence(trump === "none" ? null : trump) : t("Turn a card for trump.");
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
}

/** The tricks start from the bids, so that only the misses need a tap. */
export function tallyOf(client: ScorepadClient, view: PadView, at: number): Tally {
  const round = view.rounds[at - 1];
  const entered = (field: "bids" | "took", fallback: ByPlayer) =>
    view.names.map((_, player) => {
      if (!(client.draft(at, `played ${player}`) ?? round.order.includes(player))) return null;
      return client.draft(at, `${field} ${player}`) ?? round[field][player] ?? fallback[player] ?? 0;
    });
  const bids = entered("bids", []);
  return { at, cards: client.draft(at, "cards") ?? round.cards, bids, took: entered("took", bids) };
}
