import { useLayoutEffect, useState } from "preact/hooks";
import { formatPoints, t } from "../../shared/i18n";
import { classes, Icon, Spoken } from "../../shared/ui/basics";
import { Run, runSentence } from "../../shared/ui/run";
import type { GameProps } from "../controller";
import { REACTIONS } from "../reactions";

const URGENT_WITHIN = 6000;
const MARKS = { exact: " ✓", lost: " ✗", short: "" };
const STANDINGS = { exact: t("Exactly right."), lost: t("The bid cannot be made."), short: "" };
// Translators: one letter, on the dealer's badge.
const DEALER_LETTER = t("D");

/** A seat's name plate: who it is, tricks taken against the bid, the total, and whether it is their move. */
export function Plate({ table, view, seat }: GameProps & { seat: number }) {
  const { game } = view;
  const { name, bot, away } = view.seats[seat];
  const [bid, took, standing] = [view.bids[seat], game.took[seat], game.standings[seat]];
  const moving = game.to_move.includes(seat);
  const absent = !bot && !table.seats.isConnected(seat);
  const reaction = table.news.reactions.get(seat)?.reaction;
  const leads = seat === game.leader && view.plays.length === 0;
  const sentences = [
    bid === null ? t("No bid shown.") : t("Took {took}, bid {bid}.", { took, bid }),
    standing && STANDINGS[standing],
    t("Total: {total}.", { total: game.totals[seat] }),
    seat === game.dealer && t("Dealer."),
    leads && t("Leads the first trick."),
    runSentence(game.runs[seat]),
    moving && t("To move."),
    away ? t("A bot holds the seat.") : absent && t("Not connected."),
  ];
  return (
    <div class={classes("plate", moving && "moving", absent && "absent")} data-seat={seat}>
      <span class="name" title={name}>
        {bot || away ? <Icon name="bot" /> : absent && <Icon name="offline" />}
        <bdi>{name}</bdi>
      </span>
      <Spoken>{sentences.filter(Boolean).join(" ")}</Spoken>
      <span class="figures" aria-hidden="true">
        <b class={classes("tally", standing)} data-tally={seat}>
          {`${took}/${bid ?? "–"}${MARKS[standing ?? "short"]}`}
        </b>
        <TotalOrCountdown
          total={game.totals[seat]}
          deadline={moving && !bot ? table.seats.deadline : Infinity}
        />
      </span>
      {seat === game.dealer && (
        <span class="dealer" aria-hidden="true" title={t("Dealer.")}>
          {DEALER_LETTER}
        </span>
      )}
      {leads && (
        <span class="leads" aria-hidden="true">
          {t("leads")}
        </span>
      )}
      <Run run={game.runs[seat]} length={game.streak_length} />
      {reaction && (
        <span key={reaction} class="reaction" aria-hidden="true">
          {REACTIONS[reaction].emoji}
        </span>
      )}
    </div>
  );
}

function TotalOrCountdown({ total, deadline }: { total: number; deadline: number }) {
  const [, tick] = useState(0);
  const left = deadline - Date.now();
  const running = left >= 0 && left < Infinity;
  useLayoutEffect(() => {
    if (!running) return;
    const timer = setTimeout(() => tick((ticks) => ticks + 1), (left % 1000) + 1);
    return () => clearTimeout(timer);
  });
  if (!running) return <span class="total">{t("{points} pts", { points: formatPoints(total) })}</span>;
  return (
    <b class={classes("total countdown", left < URGENT_WITHIN && "urgent")}>
      {t("{seconds} s", { seconds: Math.ceil(left / 1000) })}
    </b>
  );
}
