import type { Reaction, TableCommand } from "../../shared/api/types";
import { TournamentRow } from "../../shared/history/own_tournament";
import { t } from "../../shared/i18n";
import { ButtonRow, IconButton, LinkRow } from "../../shared/ui/basics";
import { Panel } from "../../shared/ui/dialog";
import { HAS_SERVER } from "../../shared/venue";
import type { TableController, TablePanel, TableProps } from "../controller";
import { PushChoice } from "../push";
import { REACTIONS } from "../reactions";

export function MenuButton({ table }: { table: TableController }) {
  return <IconButton icon="menu" label={t("Menu")} onClick={() => table.openPanel("menu")} />;
}

export function MenuPanel({ table, view }: TableProps) {
  const { code, seat, game } = view;
  const playing = seat !== null && game && view.phase !== "finished";
  const isSeated = table.seats.held.length > 0;
  const isSolo = isSeated && view.alone && game !== null;
  const isPractice = isSolo && view.kind !== "online";
  const roundsScored = game?.sheet.length ?? 0;
  const row = (label: string, panel: TablePanel) => (
    <ButtonRow onClick={() => table.openPanel(panel)}>{label}</ButtonRow>
  );
  const steppedAway = table.seats.held.filter((each) => view.seats[each]?.away === "stepped_away");
  const sendAndClose = (command: TableCommand, sender = seat) => {
    table.send(command, sender);
    table.closePanel();
  };
  return (
    <Panel page={table} title={t("Table {code}", { code: view.join_code })}>
      {playing && !view.alone && (
        <div class="reactions">
          {Object.entries(REACTIONS).map(([reaction, { emoji, words }]) => (
            <button
              type="button"
              class="tool"
              aria-label={words}
              title={words}
              onClick={() => sendAndClose({ type: "react", reaction: reaction as Reaction })}
            >
              {emoji}
            </button>
          ))}
        </div>
      )}
      <div class="rows">
        {steppedAway.map((each) => (
          <ButtonRow key={each} onClick={() => sendAndClose({ type: "come_back" }, each)}>
            {t("{name} is back", { name: view.seats[each].name })}
          </ButtonRow>
        ))}
        {game?.can_take_back && (
          <ButtonRow onClick={() => sendAndClose({ type: "take_back" })}>{t("Take back")}</ButtonRow>
        )}
        <TournamentRow page={table} code={code} />
        {row(t("Rules at this table"), "rules")}
        {game && !isPractice && row(t("Players"), "players")}
        {HAS_SERVER && !isPractice && row(t("Invite somebody"), "invite")}
        {roundsScored > 0 && !(view.challenge && playing) && (
          <LinkRow href={`/t/${code}/games/${view.game_number}#round=${roundsScored}`}>
            {t("Replay the finished rounds")}
          </LinkRow>
        )}
        {row(t("Settings"), "settings")}
        {game && !isSolo && <PushChoice table={table} view={view} />}
        {isSeated && <ButtonRow onClick={() => table.openSeatOf(null)}>{t("Choose a face")}</ButtonRow>}
        {HAS_SERVER && !isSolo && row(t("Show on a television"), "television")}
        {HAS_SERVER && isSeated && !isPractice && row(t("Move to another device"), "seatLink")}
        {playing && !isSolo && view.replaceable.includes(seat) && (
          <ButtonRow onClick={() => sendAndClose({ type: "stand_in", seat })}>
            {t("Step away, and let a bot play")}
          </ButtonRow>
        )}
        {table.seats.may("end") && row(t("Shorten or end the game"), "length")}
        <LinkRow href="/" note={isSeated && t("Your seat is kept. Come back from the home page.")}>
          {t("Leave")}
        </LinkRow>
      </div>
    </Panel>
  );
}
