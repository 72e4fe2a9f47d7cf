// A move of a finished round, which can be tried again as a puzzle.
import type { PastMove } from "../api/types";

export function idOf({ code, game, round, step }: PastMove) {
  return [code, game, round, step].join("-");
}

export function pastMove(id: string): PastMove {
  const [code, ...numbers] = id.split("-");
  const [game, round, step] = numbers.map(Number);
  return { code, game, round, step };
}

export function tryAgainUrl(move: PastMove) {
  return `/puzzles#try=${idOf(move)}`;
}
