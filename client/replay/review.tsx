import type { Decision, PlayerReview, Replay } from "../shared/api/types";
import { moveName } from "../shared/cards";
import { formatGain, formatPoints, formatTenths, t, tn } from "../shared/i18n";
import { Button, Help, Problem, Section } from "../shared/ui/basics";
import { MovePicture } from "../shared/ui/card";
import type { ReplayController, ReplayProps } from "./controller";
import { PositionBefore } from "./position";

const TENDENCIES = {
  high: t("Tends to over-bid: try one fewer when in doubt."),
  low: t("Tends to under-bid: try one more when in doubt."),
};

export function roundTitle({ ladder }: Replay, round: number) {
  return `${t("Round {round}", { round })} · ${tn("{n} card", "{n} cards", ladder[round - 1])}`;
}

export function Review({ replay, game }: ReplayProps) {
  const players = replay.review?.players;
  if (!players) {
    return (
      <section class="panel">
        <h1>{t("The coach is going through the game")}</h1>
        <Progress replay={replay} />
      </section>
    );
  }
  const { player } = replay.position;
  const review = players[player];
  return (
    <>
      <h1 class="spoken">{t("Review")}</h1>
      <div class="people" role="group" aria-label={t("Players")}>
        {players.map(({ name, total }, seat) => (
          <Button look="small" aria-pressed={seat === player} onClick={() => replay.goTo({ player: seat })}>
            <bdi>{name}</bdi>
            <small>{formatPoints(total)}</small>
          </Button>
        ))}
      </div>
      {!replay.progress?.review && <Progress replay={replay} />}
      {review.rounds < (replay.progress?.done ?? 0) && (
        <Help>
          {tn(
            "This seat changed hands, so the figures are for this player’s {n} round.",
            "This seat changed hands, so the figures are for this player’s {n} rounds.",
            review.rounds,
          )}
        </Help>
      )}
      <LuckAndSkill review={review} />
      <Bidding review={review} />
      <Section title={t("What cost most")}>
        {review.costliest.length > 0 ? (
          <div class="rows">
            {review.costliest.map((decision) => (
              <Mistake
                key={`${decision.round} ${decision.step}`}
                replay={replay}
                game={game}
                decision={decision}
              />
            ))}
          </div>
        ) : (
          <p>{t("No move cost enough to be called a mistake.")}</p>
        )}
      </Section>
    </>
  );
}

function Progress({ replay: { progress, reviewProblem } }: { replay: ReplayController }) {
  const { done, rounds } = progress ?? { done: 0, rounds: 1 };
  return (
    <div class="reviewing">
      <progress value={done} max={rounds} aria-label={t("Review")} />
      {progress && (
        <p class="hint" role="status">
          {t("Rounds reviewed: {done} of {rounds}", { done, rounds })}
        </p>
      )}
      <Problem text={reviewProblem} />
    </div>
  );
}

function LuckAndSkill({ review: { total, cards, mistakes } }: { review: PlayerReview }) {
  // These are rounded first, so that the lines add up as they are shown.
  const [worth, lost] = [Math.round(cards), Math.round(mistakes)];
  const lines = [
    ["main", t("What the cards were worth"), formatPoints(worth)],
    ["main", t("What was made of them"), formatGain(total - worth)],
    ["part", t("by mistakes"), formatGain(-lost)],
    ["part", t("by how the tricks fell"), formatGain(total - worth + lost)],
    ["sum", t("Total"), formatPoints(total)],
  ];
  return (
    <Section title={t("Was it the cards, or you?")}>
      <dl class="ledger">
        {lines.map(([kind, label, points]) => (
          <div class={kind}>
            <dt>{label}</dt>
            <dd>{points}</dd>
          </div>
        ))}
      </dl>
      <Help>
        {t(
          "A hand is worth the points that the best bid could expect. Every move is judged on what its player could know.",
        )}
      </Help>
    </Section>
  );
}

function Bidding({ review }: { review: PlayerReview }) {
  const counts = [
    ["low", review.bids_too_low, t("too low")],
    ["exact", review.bids_made, t("made")],
    ["high", review.bids_too_high, t("too high")],
  ] as const;
  return (
    <Section title={t("Bidding")}>
      <div class="counts">
        {counts.map(([kind, count, label]) => (
          <p class={kind}>
            <b>{count}</b>
            {label}
          </p>
        ))}
      </div>
      <p>
        {review.tendency
          ? TENDENCIES[review.tendency]
          : t("No clear lean toward bidding too high or too low.")}
      </p>
    </Section>
  );
}

function Mistake({ replay, game, decision }: ReplayProps & { decision: Decision }) {
  const { round, step } = decision;
  return (
    <div class="mistake">
      <h3>{roundTitle(game, round)}</h3>
      <PositionBefore game={game} decision={decision} />
      <p>
        {t("This cost {points} points on average. Can you find the better move?", {
          points: formatTenths(decision.loss),
        })}
      </p>
      <a class="button small primary" href={replay.tryAgainUrl(round, step)}>
        {t("Try it again")}
      </a>
      <details>
        <summary>{t("Show the answer")}</summary>
        <Verdict decision={decision} />
        <Button look="small" onClick={() => replay.goTo({ round, step: step + 1 })}>
          {t("See it")}
        </Button>
      </details>
    </div>
  );
}

export function Verdict({ decision: { move, best, loss, why } }: { decision: Decision }) {
  const values = { best: moveName(best), points: formatTenths(loss) };
  return (
    <div class="verdict">
      <span class="swap" aria-hidden="true">
        <span class="worse">
          <MovePicture move={move} />
        </span>
        <span class="arrow">→</span>
        <MovePicture move={best} />
      </span>
      <p>
        <b>{t("Better: {best}, by {points} points on average.", values)}</b> {why}
      </p>
    </div>
  );
}
