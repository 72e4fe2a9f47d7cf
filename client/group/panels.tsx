import type { GameSummary } from "../shared/api/types";
import type { SameGame } from "../shared/history/controller";
import { GameLinks, GameRows, outcomeOf } from "../shared/history/game_rows";
import { SameGamePanel } from "../shared/history/same_game";
import { t } from "../shared/i18n";
import { Button, ButtonRow, Help, Problem } from "../shared/ui/basics";
import { Panel } from "../shared/ui/dialog";
import { Field, Form, Select } from "../shared/ui/forms";
import type { GroupPanel, GroupProps } from "./controller";
import { OrganisersPanel, ReplacePanel, SharePanel } from "./links";
import { StartPanel } from "./regular_game";
import { PastSeasonPanel, SeasonPanel } from "./seasons";

const PANELS = {
  start: StartPanel,
  menu: MenuPanel,
  share: SharePanel,
  organisers: OrganisersPanel,
  season: SeasonPanel,
  addGame: AddGamePanel,
  names: NamesPanel,
  delete: DeletePanel,
};

export function OpenPanel({ panel, ...props }: GroupProps & { panel: GroupPanel | SameGame }) {
  if (typeof panel === "string") {
    const Named = PANELS[panel];
    return <Named {...props} />;
  }
  if ("game" in panel) return <GamePanel {...props} {...panel} />;
  if ("past" in panel) return <PastSeasonPanel {...props} {...panel} />;
  if ("replace" in panel) return <ReplacePanel {...props} {...panel} />;
  return <SameGamePanel page={props.page} {...panel} />;
}

function MenuPanel({ page, group }: GroupProps) {
  const isOrganiser = group.role === "organiser";
  const row = (label: string, panel: GroupPanel) =>
    isOrganiser && <ButtonRow onClick={() => page.openPanel(panel)}>{label}</ButtonRow>;
  return (
    <Panel page={page} title={group.name}>
      <Help>
        {isOrganiser
          ? t("You are an organiser.")
          : t("You are a member. For a correction, ask an organiser.")}
      </Help>
      <div class="rows">
        {row(t("Seasons"), "season")}
        {row(t("One person, two names"), "names")}
        {row(t("The organisers’ link"), "organisers")}
        <ButtonRow onClick={() => page.removeFromList()}>{t("Remove from my list")}</ButtonRow>
        {row(t("Delete the group"), "delete")}
      </div>
    </Panel>
  );
}

function GamePanel({ page, group, game }: GroupProps & { game: GameSummary }) {
  const { code, id, date, kind } = game;
  const hasOthers =
    kind !== "scorepad" &&
    (game.number > 1 || group.games.some((each) => each.code === code && each.id !== id));
  const annotate = ({ day, note }: Record<string, string>) =>
    page.sendAndClose({ type: "annotate", game: id, day: day === date ? null : day, note });
  return (
    <Panel page={page} title={outcomeOf(game)}>
      <div class="rows">
        <GameLinks game={game} />
        {group.role === "organiser" && (
          <ButtonRow
            onClick={() => page.sendAndClose({ type: "gather", code, included: false, anyway: null })}
          >
            {hasOthers
              ? t("Take all of this table’s games out of the group")
              : t("Take this game out of the group")}
          </ButtonRow>
        )}
      </div>
      {group.role === "organiser" && !game.damaged && (
        <Form class="fields" action={t("Save")} onSubmit={annotate}>
          <Field label={t("Played on")}>
            <input type="date" name="day" required defaultValue={date} />
          </Field>
          <Field label={t("A note")}>
            <input name="note" dir="auto" autocomplete="off" defaultValue={group.notes[id]} />
          </Field>
        </Form>
      )}
    </Panel>
  );
}

function AddGamePanel({ page, group }: GroupProps) {
  const { value: own, problem, missing } = page.ownGames.load();
  const inGroup = page.allGames().value?.games;
  const others =
    inGroup &&
    own?.filter(
      (game) =>
        ["online", "scorepad"].includes(game.kind) &&
        ![...inGroup, ...group.games].some(({ code }) => code === game.code),
    );
  return (
    <Panel page={page} title={t("Add a game")}>
      <Problem text={problem} />
      {missing && <p class="note">{missing}</p>}
      {others?.length === 0 && !missing && <p>{t("You have no other game to add.")}</p>}
      <GameRows games={others ?? []} onChoose={(game) => page.add(game)} />
    </Panel>
  );
}

function NamesPanel({ page, group }: GroupProps) {
  const people = group.members.map(({ name }) => name);
  const names = [...people.map((name) => ({ name, person: name })), ...group.recognised];
  names.sort((a, b) => a.name.localeCompare(b.name));
  return (
    <Panel page={page} title={t("One person, two names")}>
      <Help>{t("Choose whose games each name counts toward.")}</Help>
      {names.map(({ name, person }) => (
        <Select
          key={name}
          label={name}
          options={Object.fromEntries([name, ...people].map((each) => [each, each]))}
          value={person}
          onChange={(person) => page.send({ type: "recognise", name, person })}
        />
      ))}
    </Panel>
  );
}

function DeletePanel({ page }: GroupProps) {
  return (
    <Panel page={page} title={t("Delete the group")}>
      <p>{t("It is deleted for everybody, and cannot be brought back. Its games stay.")}</p>
      <Button look="danger" onClick={() => page.deleteForEverybody()}>
        {t("Delete for everybody")}
      </Button>
    </Panel>
  );
}
