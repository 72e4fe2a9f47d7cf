import { t } from "../shared/i18n";
import { range } from "../shared/numbers";
import { Button, Icon, LinkRow, Section } from "../shared/ui/basics";
import { Chart } from "../shared/ui/chart";
import { Downloads } from "../shared/ui/downloads";
import { Standings } from "../shared/ui/standings";
import type { GameProps, TableProps } from "./controller";
import { TableFrame } from "./frame";
import { PlayedCard } from "./game/felt";
import { SeatRequests } from "./panels/players";

export function ResultsScreen({ table, view }: GameProps) {
  const { code, sentences } = view;
  const { places, totals, sheet, last_trick: trick } = view.game;
  const names = view.seats.map((seat) => seat.name);
  const players = names.map((name, seat) => ({
    name,
    place: places[seat],
    total: totals[seat],
    made: view.own_rounds[seat].filter((n) => sheet[n - 1].bids[seat] === sheet[n - 1].took[seat]).length,
    rounds: view.own_rounds[seat].length,
    hints: view.hints_taken[seat],
  }));
  // On a shared device, "you" could be any of its players.
  const heading = (!table.seats.shared && sentences.you_win) || sentences.winners || "";
  return (
    <TableFrame table={table} name="results" heading={heading}>
      {view.guided && (
        <p class="lead">{t("That is the whole game: bid exactly, then win or lose tricks to fit.")}</p>
      )}
      <SeatRequests table={table} view={view} />
      <Standings players={players} />
      <NextGame table={table} view={view} />
      {!view.guided && (
        <div class="panel rows">
          <LinkRow
            href={`/t/${code}/games/${view.game_number}#player=${view.seat ?? 0}`}
            note={t("Was it the cards, or you?")}
          >
            {t("Review and replay")}
          </LinkRow>
          {!view.practice && <LinkRow href={`/games#${code}`}>{t("Add to a group")}</LinkRow>}
        </div>
      )}
      <Section title={t("Totals, round by round")}>
        <Chart names={names} history={sheet.map((result) => result.totals)} />
      </Section>
      <Button onClick={() => table.openPanel("sheet")}>
        <Icon name="sheet" />
        {t("Score sheet")}
      </Button>
      <details class="panel">
        <summary>{t("Last trick")}</summary>
        <ol class="last-trick">
          {trick &&
            range(names.length)
              .map((n) => (trick.leader + n) % names.length)
              .map((seat) => (
                <li>
                  <PlayedCard trick={trick} seat={seat} players={names.length} />
                  <bdi>{names[seat]}</bdi>
                </li>
              ))}
        </ol>
      </details>
      <details class="panel">
        <summary>{t("Print or export")}</summary>
        <Downloads page={table} path={`tables/${code}`} />
      </details>
    </TableFrame>
  );
}

function NextGame({ table, view }: TableProps) {
  const { hosting, host } = table.seats;
  if (!hosting)
    return <p class="lead">{t("{name} can start a rematch.", { name: view.seats[host].name })}</p>;
  return (
    <div class="buttons">
      <Button look="primary" data-action="rematch" onClick={() => table.send({ type: "start" })}>
        {view.guided ? t("Play a real game") : t("Rematch")}
      </Button>
      <Button onClick={() => table.send({ type: "reopen" })}>{t("Change rules or players")}</Button>
    </div>
  );
}
