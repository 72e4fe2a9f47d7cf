import { expect, test } from "vitest";
import { runOfDays } from "../challenge/days";
import { afterAnswer, nextPuzzle, UNTRIED } from "../puzzles/ladder";
import { dueMistakes, dueOn } from "../puzzles/schedule";

test("a run of days lasts until a whole day has been missed, and crosses a new year", () => {
  const done = new Set(["2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01"]);
  expect(["2027-01-01", "2027-01-02", "2027-01-03"].map((today) => runOfDays(done, today))).toEqual([
    3, 3, 0,
  ]);
});

test("three right answers go up, two wrong ones go down, and no puzzle comes twice", () => {
  let record = UNTRIED;
  const asked = [..."+++-+--+++++++++++"].map((answer) => {
    const path = nextPuzzle("bid", record);
    record = afterAnswer(record, answer === "+");
    return path;
  });
  expect(asked.map((path) => path.split("/")[2][0]).join("")).toBe("eeemmmmeeemmmhhhhh");
  expect(new Set(asked).size).toBe(asked.length);
});

test("a mistake comes back tomorrow if it is repeated, and otherwise at growing intervals until it is learnt", () => {
  expect(dueOn([["2027-01-01", false]])).toBe("2027-01-02");
  const days = ["2027-01-01"];
  const next = () => dueOn(days.map((day) => [day, true]));
  while (next()) days.push(next());
  expect(days).toEqual(["2027-01-01", "2027-01-04", "2027-01-18"]);
});

test("those that have come back go first, and only ten a day are new", () => {
  const known = [..."abcdefghijklmnop"];
  const tried = { a: [["2027-01-02", true]], b: null, z: [["2027-01-01", false]] };
  expect(dueMistakes(tried, known, "2027-01-02").join("")).toBe("zcdefghijk");
});
