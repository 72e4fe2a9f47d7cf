// This season's table, the last night's winner, and the past champions.

import type { Season } from "../shared/api/types";
import { winnersSentence } from "../shared/history/winners";
import { formatDate, formatPercent, listOf, t, tn } from "../shared/i18n";
import { today } from "../shared/today";
import { Button, ButtonRow, Help, Section } from "../shared/ui/basics";
import { Panel } from "../shared/ui/dialog";
import { Field, Form, TextForm } from "../shared/ui/forms";
import { Portrait } from "../shared/ui/portrait";
import { Ranked } from "../shared/ui/ranked";
import type { GroupProps } from "./controller";

export function Seasons({ page, group }: GroupProps) {
  const { season, past_seasons: past, last_night: night } = group;
  return (
    <>
      {night && night.winners.length > 0 && (
        <div class="plaque dark" data-last-night="">
          <small>{`${night.tournament ? t("Tournament") : t("The last night")} · ${formatDate(night.date)}`}</small>
          <Faces people={night.winners} />
          <b>{winnersSentence(night.winners.map(({ name }) => name))}</b>
        </div>
      )}
      <Section title={titleOf(season)}>
        {season.standings.length > 0 ? (
          <>
            <SeasonTable season={season} />
            <Help>{group.how_ranked}</Help>
          </>
        ) : (
          <p>{t("No game of this season has been finished yet.")}</p>
        )}
      </Section>
      {past.length > 0 && (
        <Section title={t("Champions")}>
          <div class="rows champions">
            {past.map((each) => {
              const champions = each.standings.filter(({ place }) => place === 1);
              return (
                <ButtonRow onClick={() => page.openPanel({ past: each })}>
                  <Faces people={champions} />
                  <span>
                    <small class="when">{titleOf(each)}</small>
                    {listOf(champions.map(({ name }) => name))}
                  </span>
                </ButtonRow>
              );
            })}
          </div>
        </Section>
      )}
    </>
  );
}

function titleOf({ name, first_day: first, last_day: last }: Season) {
  if (name) return name;
  return last && first.endsWith("-01-01")
    ? t("The {year} season", { year: first.slice(0, 4) })
    : t("The season from {day}", { day: formatDate(first) });
}

function Faces({ people }: { people: { face: string }[] }) {
  return (
    <span class="winners">
      {people.map(({ face }) => (
        <Portrait face={face} />
      ))}
    </span>
  );
}

function SeasonTable({ season }: { season: Season }) {
  return (
    <ol class="places">
      {season.standings.map(({ name, face, place, tally }) => (
        <Ranked key={name} name={name} face={face} place={place} score={tally.points}>
          <Figures {...tally} />
        </Ranked>
      ))}
    </ol>
  );
}

export function Figures({
  wins,
  games,
  bids,
  bids_made: made,
}: Omit<Season["standings"][number]["tally"], "points">) {
  return (
    <>
      <small>{`${tn("{n} win", "{n} wins", wins)} · ${tn("{n} game", "{n} games", games)}`}</small>
      <small>{t("{share} of bids made", { share: formatPercent(made / (bids || 1)) })}</small>
    </>
  );
}

export function PastSeasonPanel({ page, past }: GroupProps & { past: Season }) {
  return (
    <Panel page={page} title={titleOf(past)}>
      <SeasonTable season={past} />
    </Panel>
  );
}

export function SeasonPanel({ page, group }: GroupProps) {
  const { season, past_seasons: past, last_closed: lastClosed } = group;
  // In January, it is last year's season that is still to be named.
  const closing = [season, ...past].find(({ standings }) => standings.length > 0);
  return (
    <Panel page={page} title={t("Seasons")}>
      {closing && !closing.name && (
        <>
          <h3>{t("Close: {season}", { season: titleOf(closing) })}</h3>
          <Help>{t("Its leader becomes champion, and the next game begins a new season.")}</Help>
          <TextForm
            label={t("A name for it")}
            action={t("Close the season")}
            defaultValue={closing.first_day.slice(0, 4)}
            onSubmit={(name) => page.sendAndClose({ type: "close_season", name })}
          />
        </>
      )}
      {lastClosed && (
        <Button onClick={() => page.sendAndClose({ type: "reopen_season" })}>
          {t("Open “{season}” again", { season: lastClosed })}
        </Button>
      )}
      <h3>{t("A season that is not the calendar year")}</h3>
      <Help>{t("Give this season a first day, and it runs until you close it.")}</Help>
      <Form
        class="fields"
        action={t("Save")}
        onSubmit={({ day }) => page.sendAndClose({ type: "begin_season", day })}
      >
        <Field label={t("First day")}>
          <input type="date" name="day" required max={today()} defaultValue={season.first_day} />
        </Field>
      </Form>
      {!season.last_day && (
        <Button onClick={() => page.sendAndClose({ type: "begin_season", day: null })}>
          {t("Go by the calendar year")}
        </Button>
      )}
    </Panel>
  );
}
