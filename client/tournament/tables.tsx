import { useState } from "preact/hooks";
import type { Tournament, TournamentTable } from "../shared/api/types";
import { t } from "../shared/i18n";
import { ButtonRow, Help } from "../shared/ui/basics";
import { Select } from "../shared/ui/forms";
import { Portrait } from "../shared/ui/portrait";
import type { TournamentProps } from "./controller";
import { stageTitle, stateOf, tableTitle } from "./words";

export function Stages({ page, night }: TournamentProps) {
  const [chosen, choose] = useState(night.stage ?? night.stages.length);
  const stage = Math.min(chosen, night.stages.length);
  const stages = night.stages.map((_, index) => [index + 1, stageTitle(night, index + 1)]);
  return (
    <>
      {stages.length > 1 && (
        <Select
          label={t("Show")}
          options={Object.fromEntries(stages)}
          value={String(stage)}
          onChange={(each) => choose(Number(each))}
        />
      )}
      {night.stages[stage - 1].map((table, index) => {
        const heading = <TableHeading table={table} number={index + 1} />;
        return (
          <section key={index} class="panel drawn-table" data-state={table.state} data-table={index + 1}>
            {night.is_organiser || table.code ? (
              <ButtonRow onClick={() => page.openPanel({ stage, table: index + 1 })}>{heading}</ButtonRow>
            ) : (
              <div class="row">{heading}</div>
            )}
            <Seated night={night} stage={stage} table={table} />
          </section>
        );
      })}
      {night.final && night.stage && night.stage <= night.stage_count && (
        <Help>{t("After the last stage, the leaders play a final.")}</Help>
      )}
    </>
  );
}

export function TableHeading({ table, number }: { table: TournamentTable; number: number }) {
  return (
    <span class="table-heading">
      <b>{tableTitle(table, number)}</b>
      <small>{stateOf(table)}</small>
    </span>
  );
}

/** Once the table has finished, it also has their places. */
export function Seated({
  night,
  stage,
  table,
}: {
  night: Tournament;
  stage: number;
  table: TournamentTable;
}) {
  const people = table.names.map((name) => {
    const standing = night.standings.find((each) => each.name === name);
    return {
      name,
      face: standing?.face,
      place: table.state === "finished" ? standing?.stages[stage - 1]?.place : undefined,
    };
  });
  return (
    <ul class="seated">
      {people
        .sort((a, b) => (a.place ?? people.length) - (b.place ?? people.length))
        .map(({ name, face, place }) => (
          <li key={name}>
            {place && <b>{place}</b>}
            {face && <Portrait face={face} />}
            <bdi>{name}</bdi>
          </li>
        ))}
    </ul>
  );
}
