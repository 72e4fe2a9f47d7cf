// One player's own figures, from the summaries of their games.

import type { GameSummary } from "../shared/api/types";
import { ownSeat } from "../shared/history/own_seat";
import { sum } from "../shared/numbers";

const GAMES_IN_THE_TREND = 30;
const GAMES_A_POINT = 5;

/** `games` has the latest first. */
export function ownFigures(games: GameSummary[], name: string) {
  const own = games
    .filter((game) => game.counts)
    .flatMap((game) => game.players[ownSeat(game, name)] ?? [])
    .filter((player) => player.counts)
    .reverse();
  const [made, missed] = [own.flatMap((each) => each.made_with), own.flatMap((each) => each.missed_with)];
  const count = (sizes: number[], cards: number) => sizes.filter((each) => each === cards).length;
  const shareMade = (some: typeof own) =>
    sum(some.map((each) => each.bids_made)) / Math.max(1, sum(some.map((each) => each.bids)));
  return {
    games: own.length,
    wins: own.filter((each) => each.place === 1).length,
    made: shareMade(own),
    bySize: [...new Set([...made, ...missed])]
      .sort((a, b) => a - b)
      .map((cards) => ({ cards, made: count(made, cards), bids: count(made, cards) + count(missed, cards) })),
    /** After each of the latest games, the share of bids made in it and the few before. */
    trend: own
      .map((_, n) => shareMade(own.slice(Math.max(0, n + 1 - GAMES_A_POINT), n + 1)))
      .slice(-GAMES_IN_THE_TREND),
  };
}
