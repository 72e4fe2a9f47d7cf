// What lies in front of a seat: its bid, then its card, then its result.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Result, Trick } from "../../shared/api/types";
import { cardName } from "../../shared/cards";
import { TrickCard } from "../../shared/felt/felt";
import { formatGain, t, tn } from "../../shared/i18n";
import { classes, Icon, Spoken } from "../../shared/ui/basics";
import { Card } from "../../shared/ui/card";
import { flyIn } from "../motion";
import type { FeltProps } from "./props";

export function Spot({ table: { stage }, view, turn, seat }: FeltProps & { seat: number }) {
  const { game } = view;
  const players = view.seats.length;
  const player = `[data-player="${seat}"]`;
  const card = (trick: Trick, sent?: string) => {
    const play = sent ?? playOf(trick, seat, players);
    const from = seat === view.seat ? [".slot.sent", ".hand"] : [`${player} .cards-held`, player];
    return play ? <PlayedCard key={play} {...{ trick, seat, play, from }} isSent={Boolean(sent)} /> : null;
  };

  const finishedTrick = (stage.showsLastTrick && game.last_trick) || stage.trick;
  if (finishedTrick) return card(finishedTrick);
  if (seat === view.seat && typeof turn.sent === "string") return card(game.trick, turn.sent);
  const result = game.sheet.at(-1);
  if (stage.showsResult && result) return <RoundResult result={result} seat={seat} />;
  const forehead = game.seen?.[seat];
  if (view.plays.length && !forehead) return card(game.trick);
  const hasSealedBid = game.bid_total === null && !game.to_move.includes(seat);
  const bid = view.bids[seat];
  return (
    <>
      {forehead && (
        <span key={forehead} class="forehead">
          <Card card={forehead} />
          <Spoken>{t("On their forehead: {card}.", { card: cardName(forehead) })}</Spoken>
        </span>
      )}
      {hasSealedBid && (
        <span class="fist">
          <Icon name="fist" />
          <Spoken>{t("Has bid.")}</Spoken>
        </span>
      )}
      {!forehead && !hasSealedBid && bid !== null && (
        <span class="bid-made" aria-hidden="true">
          <small>{t("BID")}</small>
          {bid}
        </span>
      )}
    </>
  );
}

export function playOf(trick: Trick, seat: number, players: number): string | undefined {
  return trick.plays[(seat - trick.leader + players) % players];
}

interface PlayedProps {
  trick: Trick;
  seat: number;
  play: string;
  /** Where it may fly in from. */
  from?: string[];
  isSent?: boolean;
}

export function PlayedCard({ trick, seat, play, from = [], isSent }: PlayedProps) {
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => flyIn(ref.current, ...from), []);
  const [isWinning, isLed] = [trick.winner, trick.leader].map((each) => !isSent && seat === each);
  return <TrickCard element={ref} {...{ play, isWinning, isLed, isSent }} />;
}

function RoundResult({ result, seat }: { result: Result; seat: number }) {
  const [bid, took, sips] = [result.bids[seat], result.took[seat], result.sips?.[seat] ?? 0];
  const made = bid === took;
  return (
    <span class={classes("result", made ? "made" : "missed")} data-outcome={seat}>
      <Spoken>{made ? t("made") : t("missed")}</Spoken>
      <small class="against-bid">{`${took}/${bid} ${made ? "✓" : "✗"}`}</small>
      <b>{formatGain(result.points[seat])}</b>
      {sips > 0 && (
        <>
          <small class="sipped" aria-hidden="true">
            {sips}
            <Icon name="glass" />
          </small>
          <Spoken>{tn("{n} sip", "{n} sips", sips)}</Spoken>
        </>
      )}
    </span>
  );
}
