// Asks who this is, and then says where they sit.

import { listOf, t } from "../shared/i18n";
import { Button } from "../shared/ui/basics";
import { Portrait } from "../shared/ui/portrait";
import type { TournamentProps } from "./controller";
import { tablesInPlay, tableTitle } from "./words";

export function OwnSeat({ page, night, stage }: TournamentProps & { stage: number }) {
  const own = page.ownEntrant;
  if (!own) return <Names page={page} night={night} />;
  const { name, face, present } = own;
  const tables = tablesInPlay(night);
  const number = 1 + tables.findIndex(({ names }) => names.includes(name));
  const table = tables[number - 1];
  const isLast = stage >= night.stage_count;
  return (
    <section class="own-seat plaque dark">
      <p class="me">
        <Portrait face={face} />
        <bdi>{name}</bdi>
        <Button look="small" onClick={() => page.be(null)}>
          {t("Not me")}
        </Button>
      </p>
      {!table && (
        <p>
          {present && !isLast ? t("You play from the next stage.") : t("You are not playing in this stage.")}
        </p>
      )}
      {table && (
        <>
          <h2>{tableTitle(table, number)}</h2>
          <p>{t("With {names}", { names: listOf(table.names.filter((other) => other !== name)) })}</p>
          {table.state === "waiting" && table.changes.length > 0 && (
            <p class="hint">{table.changes.join(" ")}</p>
          )}
          {table.state === "finished" && (
            <p>{t("Your table has finished. This page shows what comes next.")}</p>
          )}
          <Button
            look={table.state === "finished" ? "small" : "primary"}
            data-action="play"
            onClick={() => page.play({ stage, table: number }, name)}
          >
            {table.kind === "table" ? t("Go to the table") : t("Open the scorepad")}
          </Button>
        </>
      )}
    </section>
  );
}

function Names({ page, night }: TournamentProps) {
  const here = night.standings.filter(({ present }) => present).sort((a, b) => a.name.localeCompare(b.name));
  const choose = (name: string) => {
    page.be(name);
    scrollTo(0, 0);
  };
  return (
    // An organiser may not be playing, and has other things to see first.
    <details class="panel" open={!night.is_organiser}>
      <summary>{t("Tap your name")}</summary>
      <div class="names">
        {here.map(({ name, face }) => (
          <Button key={name} onClick={() => choose(name)}>
            <Portrait face={face} />
            <bdi>{name}</bdi>
          </Button>
        ))}
      </div>
    </details>
  );
}
