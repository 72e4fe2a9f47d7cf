import type { GameSummary } from "../shared/api/types";
import type { SameGame } from "../shared/history/controller";
import { GameLinks, GameRows, outcomeOf } from "../shared/history/game_rows";
import { RecordLink } from "../shared/history/record";
import { SameGamePanel } from "../shared/history/same_game";
import { t, tn } from "../shared/i18n";
import { Button, ButtonRow, Help, LinkRow, Problem, Section } from "../shared/ui/basics";
import { Dialog, Panel } from "../shared/ui/dialog";
import { FileLink } from "../shared/ui/downloads";
import { FileButton, TextForm } from "../shared/ui/forms";
import { Frame } from "../shared/ui/frame";
import { HAS_SERVER } from "../shared/venue";
import type { GamesController, GamesPanel } from "./controller";
import { OwnFigures } from "./own_figures";

interface Props {
  games: GamesController;
}

export function GamesPage({ games }: Props) {
  const { value: played, problem, missing } = games.ownGames.load();
  return (
    <>
      <Frame page={games} name="history">
        <h1>{t("Your games")}</h1>
        {missing && <p class="note">{missing}</p>}
        <OwnFigures games={played ?? []} name={games.storage.get("name")} />
        {HAS_SERVER && !!played?.length && (
          <div class="panel rows">
            <LinkRow href="/progress" note={t("What your mistakes cost, and which to work on")}>
              {t("Your progress")}
            </LinkRow>
          </div>
        )}
        {HAS_SERVER && <Groups games={games} />}
        <Section title={HAS_SERVER ? t("Played and scored") : t("On this device")}>
          <Problem text={problem} />
          {played?.length === 0 && <p>{t("Games that you play or score here will be listed.")}</p>}
          <GameRows games={played ?? []} onChoose={(game) => games.openPanel({ game })} />
          <div class="buttons">
            {!!played?.length && <Exports games={games} />}
            <FileButton onChoose={(file) => games.openRecord(file)}>{t("Open a saved game")}</FileButton>
            {HAS_SERVER && (
              <FileButton onChoose={(file) => games.restoreBackup(file)}>{t("Restore a backup")}</FileButton>
            )}
          </div>
          {games.ownGames.exportQueries.length > 1 && (
            <Help>{t("If the server refuses a part, try it again in a few minutes.")}</Help>
          )}
          {!HAS_SERVER && (
            <Help>{t("Only this browser has these games. Export the ones that you want to keep.")}</Help>
          )}
        </Section>
      </Frame>
      <Dialog page={games}>{games.panel && <OpenPanel games={games} panel={games.panel} />}</Dialog>
    </>
  );
}

function Exports({ games }: Props) {
  const queries = games.ownGames.exportQueries;
  return queries.map((query, n) => (
    <FileLink page={games} path={`games.zip?${query}`}>
      {queries.length === 1
        ? t("Export them all")
        : t("Export part {part} of {parts}", { part: n + 1, parts: queries.length })}
    </FileLink>
  ));
}

function Groups({ games }: Props) {
  return (
    <Section title={t("Groups")}>
      <Help>{t("A group gathers the same friends’ games, and keeps their wins, records and ratings.")}</Help>
      <div class="rows">
        {Object.entries(games.storage.get("groups")).map(([code, { name }]) => (
          <LinkRow key={code} href={`/g/${code}`}>
            <bdi>{name}</bdi>
          </LinkRow>
        ))}
        <details>
          <summary>{t("Start a group")}</summary>
          <NewGroupForm games={games} />
        </details>
      </div>
    </Section>
  );
}

function OpenPanel({ games, panel }: Props & { panel: GamesPanel | SameGame }) {
  if ("sameGame" in panel) return <SameGamePanel page={games} {...panel} />;
  if ("game" in panel) return <GamePanel games={games} game={panel.game} />;
  if ("delete" in panel) return <DeletePanel games={games} game={panel.delete} />;
  return <AddToGroupPanel games={games} code={panel.addToGroup} />;
}

function NewGroupForm({ games, firstGame }: Props & { firstGame?: string }) {
  return (
    <TextForm
      label={t("The new group’s name")}
      action={t("Start it")}
      onSubmit={(name) => games.startGroup(name, firstGame)}
    />
  );
}

function AddToGroupPanel({ games, code }: Props & { code: string }) {
  return (
    <Panel page={games} title={t("Add to a group")}>
      {code in games.storage.get("tables") && <Help>{t("Rematches at the same table are added too.")}</Help>}
      <div class="rows">
        {Object.entries(games.storage.get("groups")).map(([group, { name }]) => (
          <ButtonRow key={group} onClick={() => games.addToGroup(group, code)}>
            {name}
          </ButtonRow>
        ))}
      </div>
      <NewGroupForm games={games} firstGame={code} />
    </Panel>
  );
}

function GamePanel({ games, game }: Props & { game: GameSummary }) {
  return (
    <Panel page={games} title={outcomeOf(game)}>
      <div class="rows">
        <GameLinks game={game} />
        {HAS_SERVER && (game.kind === "online" || game.kind === "scorepad") && !game.damaged && (
          <ButtonRow onClick={() => games.openPanel({ addToGroup: game.code })}>
            {t("Add to a group")}
          </ButtonRow>
        )}
        <ButtonRow onClick={() => games.openPanel({ delete: game })}>{t("Delete")}</ButtonRow>
      </div>
      {game.kind !== "scorepad" && game.rounds_played > 0 && (
        <RecordLink page={games} code={game.code} number={game.number} />
      )}
    </Panel>
  );
}

function DeletePanel({ games, game }: Props & { game: GameSummary }) {
  const atTable = games.ownGames.load().value?.filter(({ code }) => code === game.code).length ?? 1;
  return (
    <Panel page={games} title={t("Delete")}>
      {atTable > 1 && (
        <p>{tn("{n} game was played at this table.", "All {n} games of this table go together.", atTable)}</p>
      )}
      {HAS_SERVER ? <SharedDeleting games={games} game={game} /> : <OwnDeleting games={games} game={game} />}
    </Panel>
  );
}

function OwnDeleting({ games, game }: Props & { game: GameSummary }) {
  const erase = () => (game.damaged ? games.removeFromList(game) : games.deleteForEverybody(game));
  return (
    <>
      <Help>{t("It cannot be brought back.")}</Help>
      <Button look="danger" onClick={erase}>
        {t("Delete")}
      </Button>
    </>
  );
}

function SharedDeleting({ games, game }: Props & { game: GameSummary }) {
  return (
    <>
      {!game.damaged && (
        <>
          <Help>
            {t("The host can delete it for everybody. It leaves every group, and cannot be brought back.")}
          </Help>
          <Button look="danger" onClick={() => games.deleteForEverybody(game)}>
            {t("Delete for everybody")}
          </Button>
        </>
      )}
      <Help>
        {t("Anybody can take it off their own list, on all their devices. That gives up their seat or pen.")}
      </Help>
      <Button onClick={() => games.removeFromList(game)}>{t("Remove from my list")}</Button>
    </>
  );
}
