import { formatDate, formatPoints, LANGUAGE, t, tn } from "../shared/i18n";
import { range } from "../shared/numbers";
import { daysBefore, today } from "../shared/today";
import { classes, Help, Section, Spoken } from "../shared/ui/basics";
import type { ChallengeController } from "./controller";
import { pointsByDay, runOfDays } from "./days";

const DAYS = 7;

export function Week({ page, shown }: { page: ChallengeController; shown: string }) {
  const points = pointsByDay(page.ownGames.load().value ?? []);
  const run = runOfDays(points, today());
  return (
    <Section title={run > 1 ? tn("{n} day in a row", "{n} days in a row", run) : t("Your week")}>
      <nav class="week" aria-label={t("Your week")}>
        {range(DAYS).map((n) => {
          const day = daysBefore(today(), DAYS - 1 - n);
          const scored = points.get(day);
          const result =
            scored === undefined ? t("No result") : t("{points} pts", { points: formatPoints(scored) });
          return (
            <a
              key={day}
              href={`/today#day=${day}`}
              class={classes(scored !== undefined && "done")}
              aria-current={day === shown ? "page" : undefined}
              onClick={() => scrollTo(0, 0)}
            >
              <small>
                {new Date(day).toLocaleDateString(LANGUAGE, { weekday: "short", timeZone: "UTC" })}
              </small>
              <b>{scored === undefined ? "–" : formatPoints(scored)}</b>
              <Spoken>{`${formatDate(day)}: ${result}`}</Spoken>
            </a>
          );
        })}
      </nav>
      <Help>
        {t(
          "There is a new challenge every day. Tap one that you missed to catch up: it counts for your run.",
        )}
      </Help>
    </Section>
  );
}
