import { GroupLink } from "../shared/history/group_link";
import { BackToTournament, tournamentOf } from "../shared/history/own_tournament";
import { REPLAY, RecordLink } from "../shared/history/record";
import { t } from "../shared/i18n";
import { Button, ButtonRow, Help, Icon, LinkRow, Section } from "../shared/ui/basics";
import { Chart } from "../shared/ui/chart";
import { Downloads } from "../shared/ui/downloads";
import { Podium } from "../shared/ui/podium";
import { Portrait } from "../shared/ui/portrait";
import { Standings } from "../shared/ui/standings";
import { HAS_SERVER, pageUrl } from "../shared/venue";
import type { GameProps, TableProps } from "./controller";
import { TableFrame } from "./frame";
import { PlayedCard } from "./game/spot";
import { bestMoments } from "./moments";
import { standingsOf } from "./standings";

export function ResultsScreen({ table, view }: GameProps) {
  const { code, sentences } = view;
  const { sheet, last_trick: trick } = view.game;
  const names = view.seats.map((seat) => seat.name);
  // On a shared device, "you" could be any of its players.
  const heading = (!table.seats.passedAround && sentences.you_win) || sentences.winners || "";
  const moments = bestMoments(view);
  const finishers = view.seats.map(({ name, face }, seat) => ({
    name,
    face,
    place: view.game.places[seat],
    total: view.game.totals[seat],
  }));
  if (sheet.length === 0) {
    return (
      <TableFrame table={table} name="results" heading={heading}>
        <NextGame table={table} view={view} />
      </TableFrame>
    );
  }
  return (
    <TableFrame table={table} name="results" heading={heading}>
      <Podium finishers={finishers} />
      {view.kind === "guided" && (
        <p class="lead">{t("That is the whole game: bid exactly, then win or lose tricks to fit.")}</p>
      )}
      <NextGame table={table} view={view} />
      {view.kind !== "guided" && sentences.not_counted && <Help>{sentences.not_counted}</Help>}
      <Standings players={standingsOf(view)} />
      <Section title={t("Totals, round by round")}>
        <Chart names={names} history={sheet.map((result) => result.totals)} />
      </Section>
      {moments.length > 0 && (
        <Section title={t("Best moments")}>
          {moments.map(({ seat, text }) => (
            <p class="moment">
              <Portrait face={view.seats[seat].face} />
              {text}
            </p>
          ))}
        </Section>
      )}
      {view.kind !== "guided" && (
        <div class="panel rows">
          <LinkRow
            href={`/t/${code}/games/${view.game_number}#player=${view.seat ?? 0}`}
            note={HAS_SERVER && t("Was it the cards, or you?")}
          >
            {REPLAY}
          </LinkRow>
          {HAS_SERVER && view.alone && view.kind === "online" && view.seat !== null && (
            <ButtonRow onClick={() => table.challengeWithGame(view.game_number)}>
              <span>
                {t("Play my cards")}
                <small>{t("Challenge your friends to do better with them")}</small>
              </span>
            </ButtonRow>
          )}
          {HAS_SERVER && view.counts && <GroupLink page={table} code={code} />}
        </div>
      )}
      <Button onClick={() => table.openPanel("sheet")}>
        <Icon name="sheet" />
        {t("Score sheet")}
      </Button>
      <details class="panel">
        <summary>{t("Last trick")}</summary>
        <ol class="last-trick">
          {trick?.plays.map((play, n) => {
            const seat = (trick.leader + n) % names.length;
            return (
              <li>
                <PlayedCard trick={trick} seat={seat} play={play} />
                <bdi>{names[seat]}</bdi>
              </li>
            );
          })}
        </ol>
      </details>
      <details class="panel">
        <summary>{t("Print or export")}</summary>
        <Downloads page={table} path={`tables/${code}`} />
        <RecordLink page={table} code={code} number={view.game_number} />
      </details>
    </TableFrame>
  );
}

function NextGame({ table, view }: TableProps) {
  if (view.kind === "puzzle" || view.kind === "practice")
    return (
      <a class="button primary" href={pageUrl("/puzzles")}>
        {t("More puzzles")}
      </a>
    );
  // A game that was given up early does not count there, and can be started again.
  if (view.counts && tournamentOf(table, view.code))
    return <BackToTournament page={table} code={view.code} />;
  if (!table.seats.may("reopen"))
    return (
      <p class="lead">{t("{name} can start a rematch.", { name: view.seats[view.acting_host].name })}</p>
    );
  return (
    <div class="buttons">
      <Button look="primary" data-action="rematch" onClick={() => table.sendOnce({ type: "start" })}>
        {view.kind === "guided" ? t("Play a real game") : t("Rematch")}
      </Button>
      <Button onClick={() => table.sendOnce({ type: "reopen" })}>{t("Change rules or players")}</Button>
    </div>
  );
}
