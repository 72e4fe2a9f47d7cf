// The night on a large screen that nobody touches: the seating, then the standings, then the winner.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Tournament } from "../shared/api/types";
import { t } from "../shared/i18n";
import { type Children, classes, Problem } from "../shared/ui/basics";
import { useSize, useWakeLock } from "../shared/ui/hooks";
import { Ranked } from "../shared/ui/ranked";
import type { TournamentProps } from "./controller";
import { hasResults, Winners } from "./standings";
import { Seated, TableHeading } from "./tables";
import { headlineOf, tablesInPlay } from "./words";

const LARGEST_LETTER = 1 / 16;

export function Television({ page, night, problem }: TournamentProps & { problem: string }) {
  useWakeLock(true);
  const { stage } = night;
  const tables = tablesInPlay(night);
  const isSeating = tables.some(({ state }) => state === "waiting") || !hasResults(night);
  const qr = page.links().value?.invitation.qr;
  return (
    <main class="big-screen dark" data-showing={stage ? (isSeating ? "seating" : "standings") : "winner"}>
      <header>
        <div>
          <p>
            <bdi>{night.name}</bdi>
          </p>
          <h1>{headlineOf(night)}</h1>
        </div>
        <Problem text={problem} />
        {stage && qr && (
          <>
            <p class="hint">{t("Scan, and tap your name")}</p>
            <img src={qr} alt={t("A QR code of the link")} />
          </>
        )}
      </header>
      <Fitted>
        {!stage && <Winners night={night} />}
        {stage && (
          <div class={isSeating ? "drawn-tables" : "table-states"}>
            {tables.map((table, index) => (
              <section key={index} class="panel drawn-table" data-state={table.state}>
                <TableHeading table={table} number={index + 1} />
                {isSeating && <Seated night={night} stage={stage} table={table} />}
              </section>
            ))}
          </div>
        )}
        {hasResults(night) && <Leaders night={night} areFew={Boolean(stage) && isSeating} />}
      </Fitted>
    </main>
  );
}

/** Under the seating, there is room only for the first few. */
function Leaders({ night, areFew }: { night: Tournament; areFew: boolean }) {
  return (
    <ol class={classes("places", areFew && "few")}>
      {night.standings.slice(0, areFew ? 5 : undefined).map((each) => (
        <Ranked key={each.name} {...each} score={each.stages[night.stage_count] ? t("Final") : each.points} />
      ))}
    </ol>
  );
}

/** Makes its letters as large as they can be with nothing out of sight. */
function Fitted({ children }: Children) {
  const [ref, { height }] = useSize<HTMLDivElement>();
  const content = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = content.current;
    for (let letter = height * LARGEST_LETTER; element?.isConnected; letter *= 0.95) {
      element.style.fontSize = `max(var(--least), ${letter}px)`;
      const isSmallest = Number.parseFloat(getComputedStyle(element).fontSize) > letter + 0.1;
      if (element.offsetHeight <= height || isSmallest) break;
    }
  });
  return (
    <div ref={ref} class="fitted">
      <div ref={content}>{children}</div>
    </div>
  );
}
