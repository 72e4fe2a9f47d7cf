// The space above the hand, which holds the bids, the joker's suits, or what the bid still needs.

import { JOKER, namedSuit, SUIT_NAMES } from "../../shared/cards";
import { formatGain, t, tn } from "../../shared/i18n";
import { range } from "../../shared/numbers";
import { Button, classes, Help, IconButton } from "../../shared/ui/basics";
import { SuitIcon } from "../../shared/ui/card";
import type { GameProps } from "../controller";
import { ChanceTag, labelWithHint } from "./hint";
import type { FeltProps } from "./props";

type SeatProps = FeltProps & { seat: number };

export function Controls(props: GameProps & { seat: number }) {
  const { table, view, turn, seat } = props;
  if (view.seats[seat].away === "until_next_deal") return null;
  if (view.phase === "bidding") return <Bids key={view.round} {...props} />;
  if (turn.namingSuit) return <JokerSuits {...props} />;
  if (view.phase !== "playing") return view.alone && <Help>{t("Tap the table to go on.")}</Help>;
  return (
    <div class="aims">
      {view.game.can_take_back && (
        <IconButton icon="back" label={t("Take back")} onClick={() => table.send({ type: "take_back" })} />
      )}
      {view.game.can_play_out ? (
        <Button look="small" data-action="play-out" onClick={() => table.send({ type: "play_out" })}>
          {view.alone ? t("Out of reach: play out the rest") : t("The points are settled: skip the rest")}
        </Button>
      ) : (
        <Goal {...props} />
      )}
    </div>
  );
}

export function Bids({ view, turn, seat }: SeatProps) {
  const { hint } = turn;
  const chosen = view.bids[seat] ?? turn.sent;
  return (
    <div class="calls" role="group" aria-label={t("Your bid")} data-arrows>
      {range(view.game.cards + 1).map((bid) => {
        const open = chosen === null && view.legal.bids.includes(bid);
        const advised = open && (view.kind === "guided" || hint?.best === bid);
        const points = formatGain(view.game.points_if_made[bid] ?? 0);
        return (
          <span>
            <button
              type="button"
              class={classes(
                "call",
                open && "open",
                bid === chosen && "lit",
                turn.isBarred(bid) && "barred",
                advised && "advised",
              )}
              data-bid={bid}
              data-first={open && bid === view.legal.bids[0]}
              aria-label={labelWithHint(t("Bid {bid}", { bid }), hint, [bid])}
              title={open ? t("{points} if you make it", { points }) : undefined}
              aria-disabled={!open}
              onClick={() => turn.chooseBid(bid)}
            >
              {bid}
              {open && <ChanceTag hint={hint} moves={[bid]} />}
            </button>
            {open && !hint && (
              <small class="if-made" aria-hidden="true">
                {points}
              </small>
            )}
          </span>
        );
      })}
    </div>
  );
}

export function JokerSuits({ turn }: FeltProps) {
  const { hint } = turn;
  return (
    <div class="suits" role="group" aria-label={t("The suit to follow")} data-arrows>
      {turn.waysToPlay(JOKER).map((play, n) => {
        const suit = namedSuit(play) ?? "";
        return (
          <button
            type="button"
            class={classes("call suit", hint?.best === play && "open advised")}
            data-suit={suit}
            data-first={n === 0}
            aria-label={labelWithHint(SUIT_NAMES[suit], hint, [play])}
            onClick={() => turn.send(play)}
          >
            <SuitIcon suit={suit} />
            <ChanceTag hint={hint} moves={[play]} />
          </button>
        );
      })}
    </div>
  );
}

export function Goal({ view: { game, bids }, seat }: SeatProps) {
  const status = game.own_bid_status;
  const needed = (bids[seat] ?? 0) - game.took[seat];
  const goal = needed
    ? tn("You need {n} more trick.", "You need {n} more tricks.", needed)
    : t("Exactly right: take no more.");
  return <p class={classes("goal", status)}>{status === "lost" ? t("Your bid is out of reach.") : goal}</p>;
}
