// When somebody's own mistakes come back. Only their answers are stored, and FSRS works out the days.
import { type Card, createEmptyCard, fsrs, Rating } from "ts-fsrs";
import type { Stored, Try } from "../shared/storage";

const NEW_A_DAY = 10;
const LEARNT_AT_DAYS = 30;
const scheduler = fsrs({ enable_short_term: false });

/** Null once it is learnt. */
export function dueOn(tries: Try[]) {
  const card = tries.reduce<Card>(
    (before, [day, isRight]) =>
      scheduler.next(before, new Date(day), isRight ? Rating.Good : Rating.Again).card,
    createEmptyCard(new Date(tries[0][0])),
  );
  return card.scheduled_days > LEARNT_AT_DAYS ? null : card.due.toISOString().slice(0, 10);
}

/** Those that have come back go first, and then a few of the `known` ones that were never tried. */
export function dueMistakes(tried: Stored["mistakes"], known: string[], today: string) {
  const again = Object.keys(tried).filter((id) => {
    const due = tried[id] && dueOn(tried[id]);
    return due && due <= today;
  });
  const begunToday = Object.values(tried).filter((tries) => tries?.[0][0] === today).length;
  return [...again, ...known.filter((id) => !(id in tried)).slice(0, Math.max(0, NEW_A_DAY - begunToday))];
}
