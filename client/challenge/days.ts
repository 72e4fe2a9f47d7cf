import type { GameSummary } from "../shared/api/types";
import { daysBefore } from "../shared/today";

/** By day, the points of each day's challenge that was finished. */
export function pointsByDay(games: GameSummary[]) {
  const done = games.filter(
    ({ kind, rounds, rounds_played: played }) => kind === "daily" && played === rounds,
  );
  return new Map(done.map(({ date, players }) => [date, players.find(({ bot }) => !bot)?.total ?? 0]));
}

/** The days in a row up to today. Today's is not missed until the day is over. */
export function runOfDays(done: { has(day: string): boolean }, today: string) {
  const last = done.has(today) ? today : daysBefore(today, 1);
  let run = 0;
  while (done.has(daysBefore(last, run))) run++;
  return run;
}
