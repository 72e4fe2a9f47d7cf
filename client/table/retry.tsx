// A table that replays one round of another game, from one of its moves.

import type { Move, Score, TableView } from "../shared/api/types";
import { cardName } from "../shared/cards";
import { tryAgainUrl } from "../shared/history/past_move";
import { formatGain, t } from "../shared/i18n";
import { Help, Icon } from "../shared/ui/basics";
import { MovePicture } from "../shared/ui/card";
import { pageUrl } from "../shared/venue";
import type { GameProps } from "./controller";
import { TableFrame } from "./frame";

export type Retried = NonNullable<TableView["retried"]>;

export function reviewUrl({ code, game, seat }: Retried) {
  return pageUrl(`/t/${code}/games/${game}#player=${seat}`);
}

/** It stands where the ladder would. */
export function RetryTitle({ retried }: { retried: Retried }) {
  return (
    <div class="ladder one-round">
      <h1>{t("Round {round} again", { round: retried.round })}</h1>
      <a href={reviewUrl(retried)}>
        <Icon name="undo" />
        {t("Review")}
      </a>
    </div>
  );
}

export function RetryResults({ table, view, retried }: GameProps & { retried: Retried }) {
  const { seat, step, round } = retried;
  const { bids, took, points } = view.game.sheet[0];
  const move: Move = typeof retried.move === "number" ? bids[seat] : view.plays[step - bids.length];
  const now = { move, bid: bids[seat], took: took[seat], points: points[seat] };
  const headings = [t("Worse than last time"), t("The same score as last time"), t("Better than last time")];
  const outcome = headings[1 + Math.sign(now.points - retried.points)];
  const heading = move === retried.move ? t("The same move as last time") : outcome;
  return (
    <TableFrame table={table} name="results" heading={heading}>
      <section class="panel" data-result="">
        <h2>{t("Round {round} again", { round })}</h2>
        <div class="attempts">
          <Attempt label={t("Last time")} {...retried} />
          <Attempt label={t("This time")} {...now} />
        </div>
        <Help>
          {t(
            "The cards were the same, but bots played the other seats. A better move can still lose one deal.",
          )}
        </Help>
      </section>
      <div class="buttons">
        <a class="button primary" href={reviewUrl(retried)}>
          {t("Back to the review")}
        </a>
        <a class="button" href={tryAgainUrl(retried)}>
          {t("Try it again")}
        </a>
      </div>
    </TableFrame>
  );
}

function Attempt(props: Score & { label: string; move: Move }) {
  const { label, move, bid, took, points } = props;
  return (
    <div>
      <h3>{label}</h3>
      <span role="img" aria-label={typeof move === "number" ? t("Bid {bid}", { bid: move }) : cardName(move)}>
        <MovePicture move={move} />
      </span>
      <p>{t("Took {took}, bid {bid}.", { took, bid })}</p>
      <b class="score">{formatGain(points)}</b>
    </div>
  );
}
