// A theme's puzzles get harder after a few right answers in a row, and easier after wrong ones.
import type { PuzzleRecord } from "../shared/storage";

export const DIFFICULTIES = ["easy", "medium", "hard"];
export const UNTRIED: PuzzleRecord = { difficulty: 0, run: 0, answered: [0, 0, 0] };
const [UP_AFTER, DOWN_AFTER] = [3, -2];

export function nextPuzzle(theme: string, { difficulty, answered }: PuzzleRecord) {
  return `puzzles/${theme}/${DIFFICULTIES[difficulty]}/${answered[difficulty]}`;
}

export function afterAnswer(before: PuzzleRecord, isRight: boolean): PuzzleRecord {
  const run = isRight ? Math.max(0, before.run) + 1 : Math.min(0, before.run) - 1;
  const step = Number(run >= UP_AFTER) - Number(run <= DOWN_AFTER);
  return {
    difficulty: Math.max(0, Math.min(before.difficulty + step, DIFFICULTIES.length - 1)),
    run: step ? 0 : run,
    answered: before.answered.map((count, each) => count + Number(each === before.difficulty)),
  };
}
