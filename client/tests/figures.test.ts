import { expect, test } from "vitest";
import { ownFigures } from "../games/figures";

function player(name: string, place: number, made: number[], missed: number[], bot = false) {
  const bids = made.length + missed.length;
  return {
    name,
    place,
    bot,
    counts: !bot,
    bids,
    bids_made: made.length,
    made_with: made,
    missed_with: missed,
  };
}

function game(players: object[], changes = {}) {
  return { kind: "online", counts: true, players, ...changes };
}

test("your figures count your own games that count for you, whatever name you played bots under", () => {
  const winner = player("Ada", 1, [1, 2], []);
  const figures = ownFigures(
    [
      game([player("ada", 1, [1, 2], []), player("Bram", 2, [], [1, 2])], { kind: "scorepad" }),
      game([player("Guest", 2, [1], [2]), player("Chef", 1, [1, 2], [], true)]),
      game([player("Bram", 1, [1, 2], []), player("Zoë", 2, [], [1, 2])]),
      game([{ ...winner, counts: false }], { counts: false }),
      game([{ ...winner, counts: false }, player("Bram", 2, [], [1, 2])]),
    ],
    "Ada",
  );
  expect(figures).toEqual({
    games: 2,
    wins: 1,
    made: 0.75,
    bySize: [
      { cards: 1, made: 2, bids: 2 },
      { cards: 2, made: 1, bids: 2 },
    ],
    trend: [0.5, 0.75],
  });
});
