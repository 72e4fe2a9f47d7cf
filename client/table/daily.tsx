import { formatGain, t } from "../shared/i18n";
import { Help, LinkRow, Problem } from "../shared/ui/basics";
import type { GameProps } from "./controller";
import { TableFrame } from "./frame";
import { Attempt } from "./retry";

/** The end of a deal of the day, beside what the expert bot made of the same cards. */
export function DailyResults({ table, view }: GameProps) {
  const seat = view.host;
  const { bids, took, points } = view.game.sheet[0];
  const { value: par, refusal } = table.par();
  const headings = [t("The expert did better"), t("Level with the expert"), t("You beat the expert!")];
  const heading = par ? headings[1 + Math.sign(points[seat] - par.points)] : formatGain(points[seat]);
  return (
    <TableFrame table={table} name="results" heading={heading}>
      <section class="panel" data-result="">
        <h2>{t("Deal of the day")}</h2>
        <div class="attempts">
          <Attempt
            label={view.seats[seat].name}
            move={bids[seat]}
            bid={bids[seat]}
            took={took[seat]}
            points={points[seat]}
          />
          {par ? (
            <Attempt label={t("Expert")} move={par.bid} {...par} />
          ) : (
            <p role="status">{t("The expert is playing your cards…")}</p>
          )}
        </div>
        {refusal && !refusal.temporary && <Problem text={refusal.message} />}
        <Help>
          {t("Everybody gets these cards today, against the same bots. There is a new deal tomorrow.")}
        </Help>
      </section>
      <div class="panel rows">
        <LinkRow href={`/t/${view.code}/games/1#player=${seat}`} note={t("Was it the cards, or you?")}>
          {t("Review and replay")}
        </LinkRow>
        <LinkRow href="/">{t("Home")}</LinkRow>
      </div>
    </TableFrame>
  );
}
