// What an organiser can change during the night.

import { useState } from "preact/hooks";
import type { TournamentCommand } from "../shared/api/types";
import { t } from "../shared/i18n";
import { Button, type Children, Help } from "../shared/ui/basics";
import { Panel } from "../shared/ui/dialog";
import { Field, Form, Select, TextForm, Toggle } from "../shared/ui/forms";
import type { TournamentProps } from "./controller";
import { hasBegun, stageTitle, stillPlaying, tablesInPlay } from "./words";

export function ArrivePanel({ page }: TournamentProps) {
  const [remote, setRemote] = useState(false);
  return (
    <Panel page={page} title={t("Somebody has arrived")}>
      <Help>
        {t(
          "They join a table that has not opened its game, or else the next stage. The stages to come are drawn again.",
        )}
      </Help>
      <Toggle label={t("They are far away")} value={remote} onChange={setRemote} />
      <TextForm
        label={t("Their name")}
        action={t("Seat them")}
        onSubmit={(name) => page.send({ type: "arrive", name, remote })}
      />
    </Panel>
  );
}

export function LeavePanel({ page, night }: TournamentProps) {
  const here = night.standings.filter(({ present }) => present).map(({ name }) => name);
  return (
    <Panel page={page} title={t("Somebody is leaving")}>
      <Help>{t("They keep their points. The stages to come are drawn again.")}</Help>
      <Form
        class="fields"
        action={t("Take them out")}
        onSubmit={({ name }) => page.send({ type: "leave", name })}
      >
        <Person field="name" label={t("Who")} people={here.map((name) => [name, name])} />
      </Form>
    </Panel>
  );
}

export function SwapPanel({ page, night }: TournamentProps) {
  const open = night.stages
    .map((_, index) => index + 1)
    .filter(
      (stage) =>
        night.stage &&
        stage >= night.stage &&
        night.stages[stage - 1].some(({ state }) => state === "waiting"),
    );
  const [chosen, choose] = useState(0);
  const stage = open.includes(chosen) ? chosen : open.at(0);
  const tables = stage ? night.stages[stage - 1] : [];
  const people = night.standings.flatMap(({ name, present }): [string, string][] => {
    const index = tables.findIndex(({ names }) => names.includes(name));
    if (index < 0) return present ? [[name, name]] : [];
    return tables[index].state === "waiting"
      ? [[name, `${name} · ${t("Table {table}", { table: index + 1 })}`]]
      : [];
  });
  return (
    <Panel page={page} title={t("Swap two people")}>
      <Help>{t("People can be swapped until their tables begin to play.")}</Help>
      {stage && (
        <Form
          class="fields"
          action={t("Swap them")}
          onSubmit={({ name, other }) => page.send({ type: "swap", stage, name, other })}
        >
          <Select
            label={t("In")}
            options={Object.fromEntries(open.map((each) => [each, stageTitle(night, each)]))}
            value={String(stage)}
            onChange={(each) => choose(Number(each))}
          />
          <Person field="name" label={t("Who")} people={people} />
          <Person field="other" label={t("With whom")} people={people} />
        </Form>
      )}
    </Panel>
  );
}

/** Each of the `people` is a name, and how it is shown. */
function Person({ field, label, people }: { field: string; label: string; people: [string, string][] }) {
  return (
    <Field label={label}>
      <select name={field} required>
        <option value="" />
        {people
          .toSorted(([a], [b]) => a.localeCompare(b))
          .map(([name, shown]) => (
            <option key={name} value={name}>
              {shown}
            </option>
          ))}
      </select>
    </Field>
  );
}

export function RedrawPanel(props: TournamentProps) {
  const stage = useStageWhenOpened(props);
  return (
    <Confirmation {...props} action={t("Draw the tables again")} command={{ type: "redraw", stage }}>
      {t("Everybody may get a new table, in this stage and in those to come.")}{" "}
      {tablesInPlay(props.night).some(({ code }) => code) &&
        t("The games that are open are deleted, with anything that a phone without signal has written.")}
    </Confirmation>
  );
}

export function EndStagePanel(props: TournamentProps) {
  const stage = useStageWhenOpened(props);
  return (
    <Confirmation {...props} action={t("End this stage now")} command={{ type: "end_stage", stage }}>
      {hasBegun(props.night) ? stillPlaying(props.night) : t("No table has begun to play.")}{" "}
      {t(
        "The night goes on without waiting. Each table counts as it stands, and its scorepad can still be finished.",
      )}
    </Confirmation>
  );
}

/** The stage may end by itself while the question is up, and the answer must not go to the next one. */
function useStageWhenOpened({ night }: TournamentProps) {
  return useState(night.stage ?? night.stages.length)[0];
}

export function DeletePanel(props: TournamentProps) {
  return (
    <Confirmation {...props} action={t("Delete the tournament")} command={{ type: "delete" }}>
      {t("The tournament is deleted for everybody, and cannot be brought back. Its games stay.")}
    </Confirmation>
  );
}

function Confirmation({
  page,
  action,
  command,
  children,
}: TournamentProps & Children & { action: string; command: TournamentCommand }) {
  return (
    <Panel page={page} title={action}>
      <p>{children}</p>
      <Button look="danger" onClick={() => page.send(command)}>
        {action}
      </Button>
    </Panel>
  );
}
