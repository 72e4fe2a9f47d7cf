// A round with every hand face up, a move at a time.

import { cardName, trumpSentence } from "../shared/cards";
import { DealerBadge } from "../shared/felt/felt";
import { t } from "../shared/i18n";
import { Help } from "../shared/ui/basics";
import { Trump } from "../shared/ui/top_bar";
import type { ReplayProps } from "./controller";
import { Moment } from "./moment";
import { OpenTable } from "./open_table";
import { roundTitle, Verdict } from "./review";
import { Steps } from "./steps";

export function Board({ replay, game }: ReplayProps) {
  const { round, step, player } = replay.position;
  const moment = new Moment(game, round, step);
  const { turned, trump } = moment.deal;
  const undealt = game.undealt[round - 1];
  const decision = replay.review?.moves.find((each) => each.round === round && each.step === step - 1);
  return (
    <>
      <h1 class="spoken">{t("Replay")}</h1>
      <section class="board">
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
          <Trump
            key={round}
            trump={trump}
            turned={turned}
            label={trumpSentence(trump, turned, undealt)}
            holder={undealt === 0 && <DealerBadge />}
          />
        </header>
        <OpenTable
          moment={moment}
          faces={game.faces}
          nearSeat={player % moment.players}
          decision={decision}
        />
      </section>
      <div class="telling">
        <div class="commentary" role="status">
          <p>
            <span>{caption(moment)}</span>
            {decision && (
              <a class="button small" href={replay.tryAgainUrl(round, step - 1)}>
                {t("Try it again")}
              </a>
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

function caption(moment: Moment) {
  const last = moment.moves.at(-1);
  if (!last) return t("{name} deals.", { name: moment.nameOf(moment.deal.dealer) });
  const name = last.by;
  if (typeof last.move === "number") return t("{name} bids {bid}.", { name, bid: last.move });
  const played = t("{name}: {card}.", { name, card: cardName(last.move) });
  return moment.trick.length === moment.players
    ? `${played} ${t("{name} takes the trick.", { name: moment.nameOf(last.winner ?? 0) })}`
    : played;
}
