import { formatPoints, t } from "../shared/i18n";
import { sum } from "../shared/numbers";
import { LinkRow, Problem } from "../shared/ui/basics";
import { Portrait } from "../shared/ui/portrait";
import type { GameProps } from "./controller";
import { TableFrame } from "./frame";

/** The end of an entry in a challenge, beside what the expert bot made of the same cards. */
export function ChallengeResults({ table, view, challenge }: GameProps & { challenge: string }) {
  const seat = view.host;
  const { name, face } = view.seats[seat];
  const { sheet, totals } = view.game;
  const { value: par, refusal } = table.par();
  const headings = [t("The expert did better"), t("Level with the expert"), t("You beat the expert!")];
  const made = sum(sheet.map(({ bids, took }) => Number(bids[seat] === took[seat])));
  return (
    <TableFrame
      table={table}
      name="results"
      heading={par ? headings[1 + Math.sign(totals[seat] - par.points)] : t("The challenge is done")}
    >
      <section class="panel" data-result="">
        <div class="attempts">
          <Total name={name} face={face} points={totals[seat]} />
          {par ? (
            <Total name={t("Expert")} face="pianist" points={par.points} />
          ) : (
            <div role="status">{t("The expert is playing your cards…")}</div>
          )}
        </div>
        <p class="lead">{t("Bids made: {made}/{rounds}", { made, rounds: sheet.length })}</p>
        {refusal && !refusal.temporary && <Problem text={refusal.message} />}
      </section>
      <a class="button primary" href={table.challengeUrl(challenge)}>
        {t("Compare, and share your result")}
      </a>
      <div class="panel rows">
        <LinkRow href={`/t/${view.code}/games/1#player=${seat}`} note={t("Was it the cards, or you?")}>
          {t("Review and replay")}
        </LinkRow>
      </div>
    </TableFrame>
  );
}

function Total({ name, face, points }: { name: string; face: string; points: number }) {
  return (
    <div>
      <Portrait face={face} />
      <h2>
        <bdi>{name}</bdi>
      </h2>
      <b class="score">{formatPoints(points)}</b>
    </div>
  );
}
