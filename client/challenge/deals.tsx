import type { Challenge, Score, Standing } from "../shared/api/types";
import { formatGain, t } from "../shared/i18n";
import { sum } from "../shared/numbers";
import { Help, Section } from "../shared/ui/basics";
import { RoundRow, ScoreTable } from "../shared/ui/score_table";
import type { ChallengeProps } from "./controller";

export interface Column {
  /** Null for the expert. */
  entry: number | null;
  name: string;
  deals: Score[];
}

/** The viewer comes first, then everybody else who has played a deal, and then the expert. */
export function columnsOf({ standings, expert }: Challenge, own: Standing): Column[] {
  const people = [own, ...standings.filter((each) => each !== own && each.deals_played > 0)];
  return [
    ...people.map(({ entry, name, deals }) => ({ entry, name, deals: deals ?? [] })),
    ...(expert ? [{ entry: null, name: t("Expert"), deals: expert }] : []),
  ];
}

export function DealByDeal({ page, challenge, own }: ChallengeProps & { own: Standing }) {
  const columns = columnsOf(challenge, own);
  return (
    <Section title={t("Deal by deal")}>
      <div class="scrolling" tabIndex={0} role="group" aria-label={t("Deal by deal")}>
        <ScoreTable
          names={columns.map(({ name }) => name)}
          totals={columns.map(({ deals }) => sum(deals.map(({ points }) => points)))}
        >
          {challenge.ladder.map((cards, n) => (
            <RoundRow round={n + 1} cards={cards}>
              {columns.map(({ entry, deals }) => (
                <td class={deals[n] && (deals[n].bid === deals[n].took ? "made" : "missed")}>
                  {deals[n] && (
                    <button
                      type="button"
                      disabled={entry === own.entry && !challenge.expert}
                      onClick={() =>
                        page.openPanel({ deal: n + 1, entry: entry === own.entry ? null : entry })
                      }
                    >
                      <ScoreOfDeal {...deals[n]} />
                    </button>
                  )}
                </td>
              ))}
            </RoundRow>
          ))}
        </ScoreTable>
      </div>
      {!challenge.expert && <p role="status">{t("The expert is playing your cards…")}</p>}
      <Help>{t("Tap a score to see the first move where you and they parted.")}</Help>
    </Section>
  );
}

export function ScoreOfDeal({ bid, took, points }: Score) {
  return (
    <>
      <b>{formatGain(points)}</b> <small>{t("bid {bid}", { bid }) + (bid === took ? " ✓" : "")}</small>{" "}
      {bid !== took && <small class="took">{t("took {took}", { took })}</small>}
    </>
  );
}
