// The ratings and records of all time.

import { useState } from "preact/hooks";
import { formatDate, formatPoints, t } from "../shared/i18n";
import { Help, Section } from "../shared/ui/basics";
import { Chart } from "../shared/ui/chart";
import { Select } from "../shared/ui/forms";
import { Ranked } from "../shared/ui/ranked";
import type { GroupProps } from "./controller";
import { Figures } from "./seasons";

const RECORDS: Record<string, string> = {
  total: t("Highest total"),
  longest_run: t("Most bids made in a row"),
  highest_bid_made: t("Highest bid made"),
};

export function Ratings({ page, group }: GroupProps) {
  const { members, records } = group;
  return (
    <>
      <RatingChart page={page} group={group} />
      <ol class="panel places">
        {members.map(({ name, face, rating, ...figures }) => (
          <Ranked
            key={name}
            name={name}
            face={face}
            score={rating}
            place={1 + members.filter((other) => other.rating > rating).length}
          >
            <Figures {...figures} />
          </Ranked>
        ))}
      </ol>
      <Section title={t("Records")}>
        <ul class="places">
          {records.map(({ of, value, name, date }) => (
            <li>
              <span class="who">
                <b>{RECORDS[of]}</b>
                <small>
                  <bdi>{name}</bdi> · {formatDate(date)}
                </small>
              </span>
              <b class="score">{formatPoints(value)}</b>
            </li>
          ))}
        </ul>
      </Section>
    </>
  );
}

function RatingChart({ page, group: { members } }: GroupProps) {
  const [chosen, choose] = useState(page.storage.get("name"));
  const rated = members.filter(({ ratings }) => ratings.length > 1);
  const followed = rated.find(({ name }) => name === chosen) ?? rated.at(0);
  if (!followed) return null;
  const [start, ...ratings] = followed.ratings;
  const names = rated.map(({ name }) => name).sort((a, b) => a.localeCompare(b));
  return (
    <Section title={t("Rating, game by game")}>
      <Select
        label={t("Whose")}
        options={Object.fromEntries(names.map((name) => [name, name]))}
        value={followed.name}
        onChange={choose}
      />
      <Chart
        names={[String(followed.rating)]}
        history={ratings.map((rating) => [rating])}
        start={start}
        label={t("A chart of one person’s rating. The list below has everybody’s latest.")}
      />
      <Help>{t("Everybody starts at {start}. Finishing above stronger players earns more.", { start })}</Help>
    </Section>
  );
}
