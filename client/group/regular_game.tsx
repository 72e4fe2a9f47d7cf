// The group's regular game, which starts with its usual rules and people.

import { useState } from "preact/hooks";
import type { OpenGame } from "../shared/api/types";
import { pathOf } from "../shared/history/open_game";
import { listOf, t } from "../shared/i18n";
import { FEWEST_PLAYERS } from "../shared/rules/rulebook";
import { Button, Help } from "../shared/ui/basics";
import { Panel } from "../shared/ui/dialog";
import { TextForm, Toggle } from "../shared/ui/forms";
import type { GroupProps } from "./controller";

type Props = Pick<GroupProps, "page">;

const MOST_LARGE_BUTTONS = 6;

export function RegularGameButtons({ page }: Props) {
  const open = page.regularGame().value?.open_games ?? [];
  return (
    <>
      {open.map((game) => (
        <a key={game.code} class="button primary open-game" href={pathOf(game)}>
          {invitationTo(game, game.code in page.storage.get("tables"))}
          <small>{listOf(game.names)}</small>
        </a>
      ))}
      <Button look={open.length > 0 ? undefined : "primary"} onClick={() => page.openPanel("start")}>
        {open.length > 0 ? t("Start another game") : t("Start our game")}
      </Button>
    </>
  );
}

function invitationTo({ kind, started }: OpenGame, hasSeat: boolean) {
  if (kind === "scorepad") return t("A game is open: follow the score");
  return started && !hasSeat ? t("A game is on: watch it") : t("A game is open: join it");
}

export function StartPanel({ page }: Props) {
  const { people: last = [], others = [] } = page.regularGame().value?.usual ?? {};
  const people = [...last, ...others];
  const changes = page.regularGame().value?.changes;
  return (
    <Panel page={page} title={t("Start our game")}>
      <Help>{t("It has the rules of your last game, and counts for the group.")}</Help>
      <h3>{t("At a table, on your phones")}</h3>
      <RuleChanges sentences={changes?.table} />
      <div class="buttons">
        {people.map((name) => (
          <Button
            key={name}
            look={people.length > MOST_LARGE_BUTTONS ? "small" : "primary"}
            onClick={() => page.start({ kind: "table", name })}
          >
            {t("I am {name}", { name })}
          </Button>
        ))}
      </div>
      <TextForm
        label={t("Your name")}
        action={t("Open the table")}
        defaultValue={people.length > 0 ? "" : page.storage.get("name")}
        autocomplete="given-name"
        onSubmit={(name) => page.start({ kind: "table", name })}
      />
      <h3>{t("With real cards")}</h3>
      <PadPlayers page={page} usual={people} others={others} />
    </Panel>
  );
}

function PadPlayers({ page, usual, others }: Props & { usual: string[]; others: string[] }) {
  const [added, setAdded] = useState<string[]>([]);
  const [ticked, setTicked] = useState(new Map<string, boolean>());
  const everybody = [...new Set([...usual, ...added])];
  const names = everybody.filter((name) => ticked.get(name) ?? !others.includes(name));
  const start = () =>
    names.length < FEWEST_PLAYERS
      ? page.showProblem(t("Type at least two names."))
      : page.start({ kind: "scorepad", names });
  return (
    <>
      <div>
        {everybody.map((name) => (
          <Toggle
            key={name}
            label={name}
            value={names.includes(name)}
            onChange={(plays) => setTicked(new Map(ticked).set(name, plays))}
          />
        ))}
      </div>
      <TextForm
        key={added.length}
        label={t("Another player")}
        action={t("Add")}
        onSubmit={(name) => setAdded([...added, name.trim()])}
      />
      <RuleChanges sentences={page.regularGame().value?.changes.scorepad[names.length]} />
      <Button look="primary" onClick={start}>
        {t("Open the scorepad")}
      </Button>
    </>
  );
}

function RuleChanges({ sentences = [] }: { sentences?: string[] }) {
  return (
    sentences.length > 0 && (
      <p class="note" role="status">
        {sentences.join(" ")}
      </p>
    )
  );
}
