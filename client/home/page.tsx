import { createPortal } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { TableView } from "../shared/api/types";
import { pathOf } from "../shared/history/open_game";
import { listOf, t } from "../shared/i18n";
import { byId } from "../shared/mount";
import { LOOK_CHANGED } from "../shared/preferences";
import { daysBefore, today } from "../shared/today";
import { LinkRow, Problem } from "../shared/ui/basics";
import { useTitleMark } from "../shared/ui/hooks";
import { HAS_SERVER, pageUrl } from "../shared/venue";
import type { HomeController } from "./controller";
import type { OwnTable } from "./own_tables";
import { QuickPlayChoices } from "./quick_play";

export function HomePage({ home }: { home: HomeController }) {
  const { tables, pads, problem } = home;
  const groups = Object.entries(home.storage.get("groups"));
  useLayoutEffect(() => void dispatchEvent(new Event(LOOK_CHANGED)), [home.storage.hasGames]);
  useTitleMark(home.calling.length > 0 ? callOf(home.calling[0]) : "");
  useLayoutEffect(() => {
    if (problem) byId("problem").scrollIntoView({ block: "nearest" });
  }, [problem]);
  return (
    <>
      {createPortal(
        <>
          <LinkEnded home={home} />
          <Calls home={home} />
          <Unfinished home={home} />
        </>,
        byId("unfinished"),
      )}
      {createPortal(<QuickPlayChoices home={home} />, byId("choices"))}
      {home.hasDoneToday &&
        createPortal(
          <span class="done" role="img" aria-label={t("Done")}>
            ✓
          </span>,
          byId("today"),
        )}
      {createPortal(<Problem text={problem} />, byId("problem"))}
      {tables.length + pads.length + groups.length > 0 && (
        <div class="panel rows">
          {tables.map((table) => (
            <LinkRow key={table.view.code} href={`/t/${table.view.code}`} note={playersOf(table.view)}>
              <b>{stateOf(table)}</b>
            </LinkRow>
          ))}
          {pads.map(({ code, names, round, rounds }) => (
            <LinkRow key={code} href={`/p/${code}`} note={listOf(names)}>
              <b>{`${t("Scorepad")} · ${t("Round {round} of {rounds}", { round: round ?? 0, rounds: rounds.length })}`}</b>
            </LinkRow>
          ))}
          {groups.map(([code, { name }]) => (
            <LinkRow key={code} href={`/g/${code}`} note={t("Your group")}>
              <bdi>{name}</bdi>
            </LinkRow>
          ))}
        </div>
      )}
    </>
  );
}

function LinkEnded({ home: { storage } }: { home: HomeController }) {
  if (!HAS_SERVER || storage.get("wiped")?.why !== "replaced" || storage.get("synced")) return null;
  return (
    <div class="panel rows">
      <LinkRow href="/me" note={t("Use a link from your other device")}>
        {t("This personal link has been replaced, or erased.")}
      </LinkRow>
    </div>
  );
}

function Unfinished({ home: { storage, unfinished, calling } }: { home: HomeController }) {
  const noted = storage.get("unfinished");
  if (!noted || calling.some(({ view }) => view.code === noted.code)) return null;
  // Other people may have played on since the round was noted.
  const meanwhile = HAS_SERVER ? "…" : t("Round {round} of {rounds}", noted);
  return (
    <a class="button primary play" href={pageUrl(`/t/${noted.code}`)}>
      {t("Go on with your game")} <small>{unfinished ? stateOf(unfinished) : meanwhile}</small>{" "}
      <small>{unfinished ? playersOf(unfinished.view) : "\u00a0"}</small>
    </a>
  );
}

/** What is waiting for this person: moves, requests for a seat, and their groups' open games. */
function Calls({ home: { calling, openGames, storage } }: { home: HomeController }) {
  const tournament = storage.get("tournament");
  return (
    <>
      {tournament && tournament.day >= daysBefore(today(), 1) && (
        <div class="panel rows calling">
          <LinkRow href={`/n/${tournament.code}`}>{t("Back to the tournament")}</LinkRow>
        </div>
      )}
      {calling.map((table) => (
        <a key={table.view.code} class="button primary play" href={pageUrl(`/t/${table.view.code}`)}>
          {callOf(table)} <small>{table.request?.text ?? progressOf(table.view)}</small>{" "}
          <small>{playersOf(table.view)}</small>
        </a>
      ))}
      {openGames.length > 0 && (
        <div class="panel rows calling">
          {openGames.map((game) => (
            <LinkRow key={game.code} href={pathOf(game)} note={listOf(game.names)}>
              <b>{t("{group}: a game is open", { group: game.group })}</b>
            </LinkRow>
          ))}
        </div>
      )}
    </>
  );
}

function callOf({ isOwnMove, hasCompany }: OwnTable) {
  return isOwnMove && hasCompany ? t("Your move") : t("A request for a seat");
}

function playersOf({ seats }: TableView) {
  return listOf(seats.map((seat) => seat.name));
}

/** The round, and who is awaited. */
function stateOf({ view, isOwnMove, isShared }: OwnTable) {
  const names = listOf(view.game?.to_move.map((seat) => view.seats[seat].name) ?? []);
  const awaited = isOwnMove && !isShared ? t("your turn") : names && t("waiting for {names}", { names });
  return [progressOf(view), awaited].filter(Boolean).join(" · ");
}

function progressOf({ game, phase, round, challenge, retried }: TableView) {
  if (retried) return t("Round {round} again", { round: retried.round });
  if (!game) return t("In the lobby");
  if (phase === "finished") return t("Finished");
  const progress = t("Round {round} of {rounds}", { round, rounds: game.ladder.length });
  return challenge ? `${t("A challenge")} · ${progress}` : progress;
}
