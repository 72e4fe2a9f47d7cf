// A player's progress toward a streak: the bids made in a row or, below 0, missed.

import { tn } from "../i18n";
import { range } from "../numbers";
import { classes } from "./basics";

export function runSentence(run: number) {
  if (run > 0) return tn("{n} bid made toward a streak.", "{n} bids made toward a streak.", run);
  return run < 0 ? tn("{n} bid missed toward a streak.", "{n} bids missed toward a streak.", -run) : "";
}

/** A lamp for each bid of a streak. Screen readers skip it, so whatever shows it must say `runSentence`. */
export function Run({ run, length }: { run: number; length: number | null }) {
  if (!length) return null;
  return (
    <span
      class={classes("run", run < 0 && "missing")}
      data-run={run}
      title={runSentence(run)}
      aria-hidden="true"
    >
      {range(length).map((place) => (
        <i class={classes(place < Math.abs(run) && "on")} />
      ))}
    </span>
  );
}
