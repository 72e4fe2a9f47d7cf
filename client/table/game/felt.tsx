// The seats around the felt. In front of each is a spot for its card, its bid or its result.

import type { Game, Trick } from "../../shared/api/types";
import { cardName } from "../../shared/cards";
import { formatGain, t, tn } from "../../shared/i18n";
import { range } from "../../shared/numbers";
import { classes, Icon, Spoken } from "../../shared/ui/basics";
import { Card } from "../../shared/ui/card";
import type { GameProps } from "../controller";
import { Plate } from "./plate";

/** By the number of players, how many sit on each side and how many sit across. */
const SEATING: Record<number, [number, number]> = {
  2: [0, 1],
  3: [0, 2],
  4: [1, 1],
  5: [1, 2],
  6: [2, 1],
  7: [2, 2],
  8: [2, 3],
  9: [3, 2],
  10: [3, 3],
};

export function Felt(props: GameProps) {
  const { stage, nearSeat } = props.table;
  const players = props.view.seats.length;
  const [side, across] = SEATING[players];
  const others = range(players - 1).map((n) => (nearSeat + 1 + n) % players);
  const sides = Object.entries({
    left: others.slice(0, side),
    far: others.slice(side, side + across),
    right: others.slice(side + across),
  });
  const winnerSide = sides.find(([, seats]) => seats.includes(stage.trick?.winner ?? -1))?.[0] ?? "near";
  return (
    <section
      class={classes(`felt dark seats-${players}`, stage.sweeping && `sweep to-${winnerSide}`)}
      aria-label={t("The table")}
    >
      <div class="ring">
        {sides.map(([name, seats]) => (
          <div class={name}>
            {seats.map((seat) => (
              <div key={seat} class="seat">
                <Plate {...props} seat={seat} />
                <div class="spot">
                  <Spot {...props} seat={seat} />
                </div>
              </div>
            ))}
          </div>
        ))}
        <div class="near">
          <div key={nearSeat} class="spot">
            <Spot {...props} seat={nearSeat} />
          </div>
        </div>
      </div>
    </section>
  );
}

function Spot({ table: { stage }, view, seat }: GameProps & { seat: number }) {
  const { game } = view;
  const players = view.seats.length;
  const finishedTrick = (stage.showsLastTrick && game.last_trick) || stage.trick;
  if (finishedTrick) return <PlayedCard trick={finishedTrick} seat={seat} players={players} />;
  const result = game.sheet.at(-1);
  if (stage.showsResult && result) return <RoundResult result={result} seat={seat} />;
  const forehead = game.seen?.[seat];
  const hasSealedBid = game.bid_total === null && !game.to_move.includes(seat);
  if (view.plays.length && !forehead) return <PlayedCard trick={game.trick} seat={seat} players={players} />;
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

/** A seat's card in a trick, marked if it is winning. */
export function PlayedCard({ trick, seat, players }: { trick: Trick; seat: number; players: number }) {
  const play = trick.plays[(seat - trick.leader + players) % players];
  if (!play) return null;
  const winning = seat === trick.winner;
  return (
    <span key={play} class={classes("played", winning && "winning")} data-played={play}>
      <Card card={play} />
      {winning && (
        <span class="rosette">
          <Icon name="star" />
        </span>
      )}
      <Spoken>{winning ? t("{card}, winning.", { card: cardName(play) }) : cardName(play)}</Spoken>
    </span>
  );
}

function RoundResult({ result, seat }: { result: Game["sheet"][number]; seat: number }) {
  const [bid, took, sips] = [result.bids[seat], result.took[seat], result.sips?.[seat] ?? 0];
  const made = bid === took;
  return (
    <span class={classes("result", made ? "made" : "missed")} data-outcome={seat}>
      <Spoken>{made ? t("made") : t("missed")}</Spoken>
      <small>{`${took}/${bid} ${made ? "✓" : "✗"}`}</small>
      <b>{formatGain(result.points[seat])}</b>
      {sips > 0 && (
        <>
          <small aria-hidden="true">
            {sips}
            <Icon name="glass" />
          </small>
          <Spoken>{tn("{n} sip", "{n} sips", sips)}</Spoken>
        </>
      )}
    </span>
  );
}
