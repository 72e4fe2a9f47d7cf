// What somebody without a seat sees: a name to type, or a latecomer's choices.

import { useState } from "preact/hooks";
import type { TableView } from "../shared/api/types";
import { listOf, t } from "../shared/i18n";
import { Button, Help, Problem, Section } from "../shared/ui/basics";
import { Select, TextForm } from "../shared/ui/forms";
import type { TableController, TableProps } from "./controller";
import { TableFrame } from "./frame";
import { Gathering } from "./gathering";
import { LostSeats, OwnRequests } from "./lost_seats";
import { REFUSED } from "./seats";

export function JoinScreen({ table, view }: TableProps) {
  const asked = table.seats.ownRequests.length > 0;
  const canSit = !view.game && !view.full;
  // A host may answer a request by making room, which is no refusal.
  const { problem } = table.seats;
  const closed = view.game ? t("This game has started") : t("This table is full");
  return (
    <TableFrame table={table} name="join" heading={canSit ? t("Join the table") : closed}>
      <Gathering table={table} view={view} />
      <p class="lead">{explanation(view)}</p>
      <Problem text={table.joinProblem || (canSit && problem === REFUSED ? "" : problem)} />
      <OwnRequests table={table} view={view} />
      {canSit && !asked && (
        <div class="panel">
          {view.expected.length > 0 && (
            <div class="buttons">
              {view.expected.map((name) => (
                <Button key={name} look="primary" onClick={() => table.join({ name })}>
                  {t("I am {name}", { name })}
                </Button>
              ))}
            </div>
          )}
          <NameForm table={table} action={t("Sit down")} />
        </div>
      )}
      <Button look={canSit ? undefined : "primary"} onClick={() => table.setWatching(true)}>
        {t("Watch the game")}
      </Button>
      {!canSit && !asked && <BotSeats table={table} view={view} />}
      <LostSeats table={table} view={view} />
    </TableFrame>
  );
}

function explanation({ seats, game, phase, round }: TableView) {
  const names = listOf(seats.map((seat) => seat.name));
  if (!game) return t("At the table so far: {names}.", { names });
  if (phase === "finished") return t("{names} have just finished a game.", { names });
  const values = { names, round, rounds: game.ladder.length };
  return t("{names} are in round {round} of {rounds}. The cards are dealt, so no seat can be added.", values);
}

function NameForm({ table, action, seat }: { table: TableController; action: string; seat?: number }) {
  return (
    <TextForm
      label={t("Your name")}
      action={action}
      defaultValue={table.storage.get("name")}
      autocomplete="given-name"
      onSubmit={(name) => table.join({ name, seat })}
    />
  );
}

function BotSeats({ table, view }: TableProps) {
  const [chosen, choose] = useState("");
  const bots = Object.fromEntries(view.seats.flatMap(({ bot, name }, seat) => (bot ? [[seat, name]] : [])));
  const seat = chosen in bots ? chosen : Object.keys(bots)[0];
  if (!seat) return null;
  return (
    <Section title={t("Take a bot’s seat")}>
      {view.game && <Help>{t("You take over its cards and its points, if the host agrees.")}</Help>}
      <Select label={t("Seat")} options={bots} value={seat} onChange={choose} />
      <NameForm table={table} action={t("Ask the host")} seat={Number(seat)} />
    </Section>
  );
}
