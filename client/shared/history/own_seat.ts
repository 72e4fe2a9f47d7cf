import type { GameSummary } from "../api/types";

/** You are the only person in a game, or else whoever has your name. It is -1 if nobody has. */
export function ownSeat({ players }: GameSummary, name: string) {
  const isAlone = players.filter(({ bot }) => !bot).length === 1;
  return players.findIndex(
    (each) => !each.bot && (isAlone || each.name.toLowerCase() === name.toLowerCase()),
  );
}
