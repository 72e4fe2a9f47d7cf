import { useState } from "preact/hooks";
import type { TableCommand } from "../../shared/api/types";
import { t, tn } from "../../shared/i18n";
import { Button, ButtonRow, Help } from "../../shared/ui/basics";
import { Panel } from "../../shared/ui/dialog";
import type { TableProps } from "../controller";

const MORE_ROUNDS = [5, 3, 1, 0];

interface Choice {
  title: string;
  note: string;
  /** How many rounds the game would then have. */
  rounds: number;
  command: TableCommand;
}

/** The host's ways to finish sooner. None can be undone, so each takes a second tap. */
export function LengthPanel({ table, view }: TableProps) {
  const { game, round, alone, rounds_to_count: needed } = view;
  const [chosen, choose] = useState("");
  const choices = (game ? choicesOf(game.ladder, round, game.sheet.length) : []).filter(({ command }) =>
    table.seats.may(command.type),
  );
  const choice = choices.find(({ title }) => title === chosen);
  const confirm = async ({ command }: Choice) => {
    if (await table.send(command)) table.closePanel();
  };
  return (
    <Panel page={table} title={t("Shorten or end the game")}>
      {choices.length === 0 && <p>{t("The game is over.")}</p>}
      {choice ? (
        <>
          <h3>{choice.title}</h3>
          <Help>{choice.note}</Help>
          {needed !== null && choice.rounds < needed && (
            <p class="warning">{t("With fewer than half of its rounds, the game will not count.")}</p>
          )}
          <div class="buttons">
            <Button onClick={() => choose("")}>{t("Back")}</Button>
            <Button look="danger" onClick={() => confirm(choice)}>
              {alone ? t("Yes") : t("Yes, for everybody")}
            </Button>
          </div>
        </>
      ) : (
        <div class="rows">
          {choices.map(({ title, note }) => (
            <ButtonRow key={title} onClick={() => choose(title)}>
              <span>
                {title}
                <small>{note}</small>
              </span>
            </ButtonRow>
          ))}
        </div>
      )}
    </Panel>
  );
}

/** The lift skips floors, so that the game still ends on the ladder's own last rounds. */
function choicesOf(ladder: number[], round: number, scored: number): Choice[] {
  const shorter = MORE_ROUNDS.filter((more) => round + more < ladder.length && round + more > scored).map(
    (more) => {
      const rest = ladder.slice(ladder.length - more);
      return {
        title: more
          ? tn("{n} more round after this one", "{n} more rounds after this one", more)
          : t("Stop after this round"),
        note: more
          ? t("Cards: {sizes}", { sizes: rest.join(", ") })
          : t("It is played to its end, and scored."),
        rounds: round + more,
        command: { type: "shorten", ladder: [...ladder.slice(0, round), ...rest] } satisfies TableCommand,
      };
    },
  );
  const note = scored
    ? tn("The {n} round that is scored decides.", "The {n} rounds that are scored decide.", scored)
    : t("No round is scored yet.");
  return [...shorter, { title: t("End the game now"), note, rounds: scored, command: { type: "end" } }];
}
