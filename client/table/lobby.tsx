import { useRef, useState } from "preact/hooks";
import { LEVELS_ON_OFFER } from "../shared/bot_levels";
import { tournamentOf } from "../shared/history/own_tournament";
import { listOf, t, tn } from "../shared/i18n";
import { FoldedChooser, StartButton } from "../shared/rules/chooser";
import { Button, Help, Icon, Problem, Section } from "../shared/ui/basics";
import { Select, TextForm } from "../shared/ui/forms";
import { HAS_SERVER } from "../shared/venue";
import type { TableController, TableProps } from "./controller";
import { TableFrame } from "./frame";
import { Gathering } from "./gathering";
import { timerSentence } from "./news";
import { Invitation } from "./panels/links";
import { MoreSeats, SeatList } from "./panels/players";
import { sizeOf, TableRules } from "./panels/rules";
import { TableSettings } from "./panels/settings";
import { PushChoice } from "./push";

export function LobbyScreen({ table, view }: TableProps) {
  const { hosting, presence, held } = table.seats;
  const choosesRules = table.seats.may("set_rules");
  const { draft } = table.lobbyRules;
  const isRefused =
    choosesRules && draft.rulebook.describe(draft.source, sizeOf(view)).refusal?.temporary === false;
  const invite = HAS_SERVER && (
    <section class="panel" aria-label={t("Invite somebody")}>
      <Invitation table={table} view={view} />
    </section>
  );
  const isAwaitingEntrants = view.expected.length > 0 && tournamentOf(table, view.code);
  const start = (
    <StartButton draft={draft} start={() => table.lobbyRules.start()}>
      {t("Start the game")}
      <small>
        {isRefused ? t("Check the rules first") : tn("{n} player", "{n} players", view.seats.length)}
      </small>
    </StartButton>
  );
  // The host's first job is to invite. A guest first wants to see who is here, and what will be played.
  return (
    <TableFrame table={table} name="lobby" heading={t("The lobby")}>
      <div class="halves">
        <div>
          <Gathering table={table} view={view} />
          {view.expected.length > 0 && (
            <p class="lead">{t("Not here yet: {names}.", { names: listOf(view.expected) })}</p>
          )}
          {hosting && invite}
          {!table.television && (
            <Section title={t("Players")}>
              {table.seats.may("add_bot") && <AddBot table={table} />}
              <SeatList table={table} view={view} />
              {table.seats.may("shuffle_seats") && view.seats.length > 2 && (
                <Button look="small" onClick={() => table.sendOnce({ type: "shuffle_seats" })}>
                  {t("Shuffle the seats")}
                </Button>
              )}
              <PushChoice table={table} view={view} />
              {held.length > 0 ? (
                <>
                  <AddGuest table={table} />
                  <MoreSeats table={table} view={view} />
                </>
              ) : (
                <Button onClick={() => table.setWatching(false)}>{t("Ask for a seat")}</Button>
              )}
            </Section>
          )}
        </div>
        <div>
          {table.television && invite}
          {choosesRules ? <HostsChoices table={table} view={view} /> : <Agreed table={table} view={view} />}
          {!hosting && !table.television && invite}
        </div>
      </div>
      <div class="start">
        {!hosting && <p>{presence?.waiting_for_host}</p>}
        {hosting && !isAwaitingEntrants && start}
        {hosting && isAwaitingEntrants && (
          <details class="panel">
            <summary>{t("Start without {names}", { names: listOf(view.expected) })}</summary>
            {start}
          </details>
        )}
      </div>
    </TableFrame>
  );
}

function HostsChoices({ table, view }: TableProps) {
  return (
    <>
      <FoldedChooser page={table} draft={table.lobbyRules.draft} size={sizeOf(view)} />
      <div class="panel rows">
        <details>
          <summary>{t("Rules at this table")}</summary>
          <TableRules table={table} view={view} />
        </details>
        <details>
          <summary>{t("Settings")}</summary>
          <TableSettings table={table} view={view} />
        </details>
      </div>
    </>
  );
}

function Agreed({ table, view }: TableProps) {
  return (
    <Section title={t("Rules at this table")}>
      <TableRules table={table} view={view} />
      {table.seats.hosting && (
        <Help>{t("You are acting as host. You can start the game, but not change its rules.")}</Help>
      )}
      {view.timer !== null && <Help>{timerSentence(view.timer)}</Help>}
      {view.waits && <Help>{t("This table now waits for people, for days if need be.")}</Help>}
      {view.hints && <Help>{t("Hints are allowed. Everybody sees when one is taken.")}</Help>}
    </Section>
  );
}

function AddBot({ table }: { table: TableController }) {
  const [level, setLevel] = useState("regular");
  return (
    <div class="add-bot">
      <Button data-action="add-bot" onClick={() => table.send({ type: "add_bot", level })}>
        <Icon name="bot" />
        {t("Add a bot")}
      </Button>
      <Select label={t("Level")} options={LEVELS_ON_OFFER} value={level} onChange={setLevel} />
    </div>
  );
}

function AddGuest({ table }: { table: TableController }) {
  const [problem, setProblem] = useState("");
  // The count is the form's key, so each guest who is added leaves a new, empty form.
  const [added, setAdded] = useState(0);
  const isAdding = useRef(false);
  const add = async (name: string) => {
    if (isAdding.current) return;
    isAdding.current = true;
    const refusal = await table.addGuest(name);
    isAdding.current = false;
    setProblem(refusal);
    if (!refusal) setAdded(added + 1);
  };
  return (
    <details open={!HAS_SERVER}>
      <summary>{t("Add somebody on this device")}</summary>
      <Help>{t("You pass the device around, and the cards are covered between turns.")}</Help>
      <TextForm key={added} label={t("Their name")} action={t("Add")} onSubmit={add} />
      <Problem text={problem} />
    </details>
  );
}
