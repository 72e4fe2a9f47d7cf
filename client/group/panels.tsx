import type { GameSummary } from "../shared/api/types";
import type { SameGame } from "../shared/history/controller";
import { GameLinks, GameRows, outcomeOf } from "../shared/history/game_rows";
import { SameGamePanel } from "../shared/history/same_game";
import { t } from "../shared/i18n";
import { Button, ButtonRow, Help, Problem } from "../shared/ui/basics";
import { Panel } from "../shared/ui/dialog";
import { Select } from "../shared/ui/forms";
import { ShareLink } from "../shared/ui/share";
import type { GroupPanel, GroupProps } from "./controller";
import { StartPanel } from "./regular_game";

const PANELS = {
  start: StartPanel,
  menu: MenuPanel,
  share: SharePanel,
  addGame: AddGamePanel,
  names: NamesPanel,
  delete: DeletePanel,
};

export function OpenPanel({ panel, ...props }: GroupProps & { panel: GroupPanel | SameGame }) {
  if (typeof panel === "string") {
    const Named = PANELS[panel];
    return <Named {...props} />;
  }
  return "game" in panel ? (
    <GamePanel {...props} game={panel.game} />
  ) : (
    <SameGamePanel page={props.page} {...panel} />
  );
}

function MenuPanel({ page, group }: GroupProps) {
  return (
    <Panel page={page} title={group.name}>
      <div class="rows">
        <ButtonRow onClick={() => page.openPanel("names")}>{t("One person, two names")}</ButtonRow>
        <ButtonRow onClick={() => page.removeFromList()}>{t("Remove from my list")}</ButtonRow>
        <ButtonRow onClick={() => page.openPanel("delete")}>{t("Delete the group")}</ButtonRow>
      </div>
    </Panel>
  );
}

function GamePanel({ page, group, game }: GroupProps & { game: GameSummary }) {
  const games = group.games.filter(({ code }) => code === game.code).length;
  return (
    <Panel page={page} title={outcomeOf(game)}>
      <div class="rows">
        <GameLinks game={game} />
        <ButtonRow onClick={() => page.takeOut(game)}>
          {games > 1
            ? t("Take this table’s {games} games out of the group", { games })
            : t("Take this game out of the group")}
        </ButtonRow>
      </div>
    </Panel>
  );
}

function AddGamePanel({ page, group }: GroupProps) {
  const { value: own, problem, missing } = page.ownGames.load();
  const others = own?.filter(
    (game) =>
      ["online", "scorepad"].includes(game.kind) && !group.games.some(({ code }) => code === game.code),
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

function SharePanel({ page }: GroupProps) {
  const { value: links, problem } = page.links();
  return (
    <Panel page={page} title={t("Share the group")}>
      <div class="invitation">
        <p class="warning">
          {t(
            "Keep this link among the group: whoever opens it can see and change it. It is the only way in.",
          )}
        </p>
        <ShareLink link={links?.seat} label={t("Your private link")} problem={problem} />
      </div>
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
