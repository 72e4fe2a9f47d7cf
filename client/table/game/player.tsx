import { useLayoutEffect, useState } from "preact/hooks";
import { DealerBadge } from "../../shared/felt/felt";
import { formatPoints, t } from "../../shared/i18n";
import { range, sum } from "../../shared/numbers";
import { classes, Icon, Spoken } from "../../shared/ui/basics";
import { useCounted } from "../../shared/ui/counting";
import { Portrait } from "../../shared/ui/portrait";
import { Run, runSentence } from "../../shared/ui/run";
import { REACTIONS } from "../reactions";
import type { FeltProps } from "./props";
import { playOf } from "./spot";

const URGENT_WITHIN = 6000;
const MARKS = { exact: " ✓", lost: " ✗", short: "" };
const BID_STATUSES = { exact: t("Exactly right."), lost: t("The bid cannot be made."), short: "" };

type SeatProps = FeltProps & { seat: number };

/** Somebody at the table: their face, the cards that they hold, the tricks that they won, and their plate. */
export function Player(props: SeatProps) {
  const { table, view, seat } = props;
  const { game } = view;
  const { name, face, bot, away } = view.seats[seat];
  const reaction = table.news.reactions.get(seat)?.reaction;
  const hasPlayed = playOf(game.trick, seat, view.seats.length) !== undefined;
  const held = game.cards - sum(game.took) - Number(hasPlayed);
  // A trick joins the pile only when it has been swept there.
  const won = Math.max(0, game.took[seat] - Number(table.stage.trick?.winner === seat));
  const backs = (count: number) => range(count).map((n) => <i style={{ "--n": n }} />);
  return (
    <div class="player" data-player={seat}>
      <span class="cards-held" style={{ "--count": held }}>
        {backs(held)}
      </span>
      <span class="pile" style={{ "--count": won }}>
        {backs(won)}
      </span>
      <Plate {...props} />
      <span class="head" aria-hidden="true">
        <Portrait face={face} />
        {away ? <Icon name="bot" /> : !bot && !table.seats.isConnected(seat) && <Icon name="offline" />}
        {seat === game.dealer && <DealerBadge />}
        {table.chat.bubbles.has(name) && (
          <span class="bubble">
            <Icon name="chat" />
          </span>
        )}
        {reaction && (
          <span key={reaction} class="reaction">
            {REACTIONS[reaction].emoji}
          </span>
        )}
      </span>
    </div>
  );
}

/** Who it is, tricks taken against the bid, the total, and whether it is their move. */
function Plate({ table, view, seat }: SeatProps) {
  const { game } = view;
  const { name, bot, away } = view.seats[seat];
  const [bid, took] = [view.bids[seat], game.took[seat]];
  const status = (seat === view.seat && game.own_bid_status) || game.bid_statuses[seat];
  const moving = game.to_move.includes(seat);
  const absent = !bot && !table.seats.isConnected(seat);
  const leads = seat === game.leader && view.plays.length === 0;
  // The round's points are added only once they are shown.
  const toCome = table.stage.trick && table.stage.showsResult ? (game.sheet.at(-1)?.points[seat] ?? 0) : 0;
  const inWords = table.storage.get("largePrint");
  const mark = MARKS[status ?? "short"];
  const sinceBid = leads ? t("leads") : bid === null ? "" : t("took {took}", { took }) + mark;
  const sentences = [
    bot && t("Bot."),
    bid === null ? t("No bid shown.") : t("Took {took}, bid {bid}.", { took, bid }),
    status && BID_STATUSES[status],
    t("Total: {total}.", { total: game.totals[seat] }),
    seat === game.dealer && t("Dealer."),
    leads && t("Leads the first trick."),
    runSentence(game.runs[seat]),
    moving && t("To move."),
    away ? t("A bot holds the seat.") : absent && t("Not connected."),
  ];
  return (
    <div class={classes("plate", moving && "moving", absent && "absent")} data-seat={seat}>
      <bdi class="name" title={name} style={{ "--letters": name.length }}>
        {name}
      </bdi>
      <Spoken>{sentences.filter(Boolean).join(" ")}</Spoken>
      <span class="figures" aria-hidden="true">
        <b class={classes("tally", status)} data-tally={seat}>
          {inWords ? (
            <>
              <span>{t("bid {bid}", { bid: bid ?? "–" }) + (sinceBid && ",")}</span> <span>{sinceBid}</span>
            </>
          ) : (
            `${took}/${bid ?? "–"}${mark}`
          )}
        </b>
        <TotalOrCountdown
          total={game.totals[seat] - toCome}
          deadline={moving && !bot ? table.seats.deadline : Infinity}
        />
      </span>
      {leads && !inWords && (
        <span class="leads" aria-hidden="true">
          {t("leads")}
        </span>
      )}
      <Run run={game.runs[seat]} length={game.streak_length} />
    </div>
  );
}

function TotalOrCountdown({ total, deadline }: { total: number; deadline: number }) {
  const [, tick] = useState(0);
  const counted = useCounted(total);
  const left = deadline - Date.now();
  const running = left >= 0 && left < Infinity;
  useLayoutEffect(() => {
    if (!running) return;
    const timer = setTimeout(() => tick((ticks) => ticks + 1), (left % 1000) + 1);
    return () => clearTimeout(timer);
  });
  if (!running) return <span class="total">{t("{points} pts", { points: formatPoints(counted) })}</span>;
  return (
    <b class={classes("total countdown", left < URGENT_WITHIN && "urgent")}>
      {t("{seconds} s", { seconds: Math.ceil(left / 1000) })}
    </b>
  );
}
