import { createPortal } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { TableView } from "../shared/api/types";
import { pathOf } from "../shared/history/open_game";
import { listOf, t } from "../shared/i18n";
import { byId } from "../shared/mount";
import { LinkRow, Problem } from "../shared/ui/basics";
import { useTitleMark } from "../shared/ui/hooks";
import type { HomeController } from "./controller";
import { QuickPlayChoices, Unfinished } from "./quick_play";

export function HomePage({ home }: { home: HomeController }) {
  const { tables, pads, problem } = home;
  useTitleMark(home.yourMove.length > 0 ? t("Your move") : "");
  useLayoutEffect(() => {
    if (problem) byId("problem").scrollIntoView({ block: "nearest" });
  }, [problem]);
  return (
    <>
      {createPortal(
        <>
          <Calls home={home} />
          <Unfinished home={home} />
        </>,
        byId("unfinished"),
      )}
      {createPortal(<QuickPlayChoices home={home} />, byId("choices"))}
      {createPortal(<Problem text={problem} />, byId("problem"))}
      {tables.length + pads.length > 0 && (
        <>
          <h2>{t("Go on with a game")}</h2>
          <div class="panel rows">
            {tables.map((view) => (
              <LinkRow
                key={view.code}
                href={`/t/${view.code}`}
                note={listOf(view.seats.map((seat) => seat.name))}
              >
                <b>{progressOf(view)}</b>
              </LinkRow>
            ))}
            {pads.map(({ code, names, round, rounds }) => (
              <LinkRow key={code} href={`/p/${code}`} note={listOf(names)}>
                <b>{`${t("Scorepad")} · ${t("Round {round} of {rounds}", { round: round ?? 0, rounds: rounds.length })}`}</b>
              </LinkRow>
            ))}
          </div>
        </>
      )}
    </>
  );
}

/** What is waiting for this device: its moves, and its groups' open games. */
function Calls({ home: { yourMove, openGames } }: { home: HomeController }) {
  return (
    <>
      {yourMove.map((view) => (
        <a key={view.code} class="button primary play" href={`/t/${view.code}`}>
          {t("Your move")}{" "}
          <small>{`${progressOf(view)} · ${listOf(view.seats.map((seat) => seat.name))}`}</small>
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

function progressOf({ game, phase, round, day, retried }: TableView) {
  if (day) return t("Deal of the day");
  if (retried) return t("Round {round} again", { round: retried.round });
  if (!game) return t("In the lobby");
  return phase === "finished"
    ? t("Finished")
    : t("Round {round} of {rounds}", { round, rounds: game.ladder.length });
}
