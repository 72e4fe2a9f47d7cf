// A round with every hand face up, a move at a time.

import type { Decision, Replay } from "../shared/api/types";
import { cardName, trumpSentence } from "../shared/cards";
import { formatGain, listOf, t } from "../shared/i18n";
import { Button, classes, Help, Icon } from "../shared/ui/basics";
import { Card } from "../shared/ui/card";
import { Trump } from "../shared/ui/top_bar";
import type { ReplayProps } from "./controller";
import { roundTitle, Verdict } from "./review";
import { Steps } from "./steps";

interface Moment {
  game: Replay;
  round: number;
  /** The round's moves so far. */
  moves: Replay["moves"][number];
  /** The coach's view of the last of them. */
  decision: Decision | undefined;
}

export function Board({ replay, game }: ReplayProps) {
  const { round, step } = replay.position;
  const { hands, turned, trump } = game.record.rounds[round - 1];
  const decision = replay.review?.moves.find((each) => each.round === round && each.step === step - 1);
  const moment = { game, round, moves: game.moves[round - 1].slice(0, step), decision };
  return (
    <>
      <h1 class="spoken">{t("Replay")}</h1>
      <section class="board dark" style={{ "--cards": hands[0].length }}>
        <header>
          <select
            aria-label={t("Round")}
            value={round}
            onChange={(event) => replay.goTo({ round: Number(event.currentTarget.value), step: 0 })}
          >
            {game.moves.map((_, n) => (
              <option value={n + 1}>{roundTitle(game, n + 1)}</option>
            ))}
          </select>
          <Trump key={round} trump={trump} turned={turned} label={trumpSentence(trump)} />
        </header>
        <ol>
          {hands.map((_, seat) => (
            <SeatRow {...moment} seat={seat} />
          ))}
        </ol>
      </section>
      <div class="telling">
        <div class="commentary" role="status">
          <p>
            <span>{caption(moment)}</span>
            {decision && (
              <Button look="small" onClick={() => replay.tryMoveAgain(round, step - 1)}>
                {t("Try it again")}
              </Button>
            )}
          </p>
          {decision &&
            (decision.loss > 0 ? (
              <Verdict decision={decision} />
            ) : (
              <Help>{t("The coach sees nothing clearly better.")}</Help>
            ))}
        </div>
        <Steps replay={replay} />
      </div>
    </>
  );
}

function SeatRow({ game, round, moves, decision, seat }: Moment & { seat: number }) {
  const { dealer, points } = game.record.rounds[round - 1];
  const hands = game.hands[round - 1];
  const players = hands.length;
  const plays = moves.filter(({ move }) => typeof move === "string");
  const trick = plays.slice(Math.floor((plays.length - 1) / players) * players);
  const took = plays.filter(({ winner }, n) => (n + 1) % players === 0 && winner === seat).length;
  const bid = moves.find((each) => each.seat === seat)?.move;
  const onTable = String(trick.find((each) => each.seat === seat)?.move ?? "");
  const isWinning = trick.at(-1)?.winner === seat;
  const played = plays.filter((each) => each.seat === seat).map(({ move }) => String(move).slice(0, 2));
  // Two packs can deal a card twice, and then each play takes one of the two.
  const isHeld = (card: string, place: number) =>
    hands[seat].slice(place).filter((each) => each === card).length >
    played.filter((each) => each === card).length;
  const held = hands[seat].filter(isHeld);
  const better = decision?.loss && decision.seat === seat ? String(decision.best) : "";
  return (
    <li class={classes(moves.at(-1)?.seat === seat && "moved")}>
      <p>
        <bdi>{nameAt({ game, round, moves }, seat)}</bdi>
        {seat === dealer && <small>{t("Dealer")}</small>}
        {moves.length === game.moves[round - 1].length && <b class="gain">{formatGain(points[seat])}</b>}
        {bid !== undefined && (
          <b data-tally="" title={t("Took {took}, bid {bid}.", { took, bid })}>{`${took}/${bid}`}</b>
        )}
      </p>
      <span class="held" role="img" aria-label={held.length > 0 ? listOf(held.map(cardName)) : t("No cards")}>
        {hands[seat].map((card, place) => (
          <span class={classes(better.startsWith(card) && "better")}>
            {isHeld(card, place) && <Card card={card} />}
          </span>
        ))}
      </span>
      <span
        class={classes("on-table", isWinning && "winning")}
        {...(onTable && { role: "img", "aria-label": cardName(onTable) })}
      >
        {onTable && <Card card={onTable} />}
        {isWinning && <Icon name="star" />}
      </span>
    </li>
  );
}

/** Whoever made the seat's latest move, or makes its first. A seat can change hands during a game. */
function nameAt({ game, round, moves }: Omit<Moment, "decision">, seat: number) {
  const own = game.moves[round - 1].filter((each) => each.seat === seat);
  return own[Math.max(0, moves.filter((each) => each.seat === seat).length - 1)].by;
}

function caption(moment: Moment) {
  const { game, round, moves } = moment;
  const { players, rounds } = game.record;
  const last = moves.at(-1);
  if (!last) return t("{name} deals.", { name: nameAt(moment, rounds[round - 1].dealer) });
  const name = last.by;
  if (typeof last.move === "number") return t("{name} bids {bid}.", { name, bid: last.move });
  const played = t("{name}: {card}.", { name, card: cardName(last.move) });
  const endsTrick = moves.length % players.length === 0;
  return endsTrick
    ? `${played} ${t("{name} takes the trick.", { name: nameAt(moment, last.winner ?? 0) })}`
    : played;
}
