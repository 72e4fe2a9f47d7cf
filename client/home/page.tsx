import { createPortal } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { TableView } from "../shared/api/types";
import { listOf, t } from "../shared/i18n";
import { byId } from "../shared/mount";
import { LinkRow, Problem } from "../shared/ui/basics";
import type { HomeController } from "./controller";
import { QuickPlayChoices, Unfinished } from "./quick_play";

export function HomePage({ home }: { home: HomeController }) {
  const { tables, pads, problem } = home;
  useLayoutEffect(() => {
    if (problem) byId("problem").scrollIntoView({ block: "nearest" });
  }, [problem]);
  return (
    <>
      {createPortal(<Unfinished home={home} />, byId("unfinished"))}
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

function progressOf({ game, phase, round, day, retried }: TableView) {
  if (day) return t("Deal of the day");
  if (retried) return t("Round {round} again", { round: retried.round });
  if (!game) return t("In the lobby");
  return phase === "finished"
    ? t("Finished")
    : t("Round {round} of {rounds}", { round, rounds: game.ladder.length });
}
