import type { Progress } from "../shared/api/types";
import { BOT_LEVELS } from "../shared/bot_levels";
import type { PageController } from "../shared/controller";
import type { OwnProgress } from "../shared/history/own_progress";
import { formatTenths, LANGUAGE, t, tn } from "../shared/i18n";
import { classes, Help, LinkRow, Problem, Section } from "../shared/ui/basics";
import { Frame } from "../shared/ui/frame";
import { type Part, Trend, trendOf } from "./trend";

export function ProgressPage({ page, progress: own }: { page: PageController; progress: OwnProgress }) {
  const { value: progress, problem } = own.load();
  return (
    <Frame page={page} name="progress">
      <h1>{t("Your progress")}</h1>
      {!progress && <Problem text={problem} />}
      {progress && <Reviewed progress={progress} />}
      <div class="panel rows">
        <LinkRow
          href="/puzzles"
          note={t("Mistakes from your own games come back here, until you get them right.")}
        >
          {t("Puzzles")}
        </LinkRow>
      </div>
    </Frame>
  );
}

function Reviewed({ progress }: { progress: Progress }) {
  const { games, waiting, habit } = progress;
  return (
    <>
      {waiting > 0 && (
        <div class="reviewing">
          <progress value={games.length} max={games.length + waiting} aria-label={t("Review")} />
          <p class="hint" role="status">
            {tn(
              "The coach has {n} more game to go through. You need not wait here.",
              "The coach has {n} more games to go through. You need not wait here.",
              waiting,
            )}
          </p>
        </div>
      )}
      {games.length + waiting === 0 && (
        <p class="lead">
          {t("Finish a game or a challenge, and the coach shows here what your mistakes cost.")}
        </p>
      )}
      {habit && (
        <section class="panel habit">
          <p>{habit.sentence}</p>
          <a class="button primary" href={`/puzzles#theme=${habit.theme}`}>
            {t("Work on it")}
          </a>
        </section>
      )}
      {games.length > 0 && (
        <>
          <Losses progress={progress} part="bidding" title={t("Points lost a round, in bidding")} />
          <Losses progress={progress} part="play" title={t("Points lost a round, in play")} />
          <Help>
            {t(
              "Less is better. It is what the coach’s review says your mistakes cost, whatever the luck of the cards. The bots’ figures are from Classic games of four.",
            )}{" "}
            {t("The coach starts from the choice of the {level} bot, so it finds no fault with that one.", {
              level: BOT_LEVELS.strong,
            })}
          </Help>
        </>
      )}
    </>
  );
}

function Losses({ progress, part, title }: { progress: Progress; part: Part; title: string }) {
  const { unaided, with_help: helped, levels } = progress;
  const own = [
    { name: t("You"), rate: unaided },
    { name: t("You, with help"), rate: helped },
  ].flatMap(({ name, rate }) => (rate ? [{ name, lost: rate[part], rounds: rate.rounds }] : []));
  const bots = Object.entries(levels).map(([level, rate]) => ({
    name: BOT_LEVELS[level],
    lost: rate[part],
    rounds: 0,
  }));
  const rows = [...own, ...bots].sort((a, b) => a.lost - b.lost);
  const most = Math.max(...rows.map(({ lost }) => lost));
  const games = progress.games.filter((game) => !game.had_help);
  const trend = trendOf(games, part);
  const ends = { first: formatTenths(trend[0] ?? 0), last: formatTenths(trend.at(-1) ?? 0) };
  const sentence = t("Without help, over up to five games at a time: from {first} to {last}.", ends);
  return (
    <Section title={title}>
      <ol class="losses">
        {rows.map(({ name, lost, rounds }) => (
          <li key={name} class={classes(rounds && "own")} style={{ "--share": lost / most }}>
            <span>
              {name}
              {rounds > 0 && <small>{tn("{n} round", "{n} rounds", rounds)}</small>}
            </span>
            <i />
            <b>{lost.toLocaleString(LANGUAGE, { minimumFractionDigits: 2, maximumFractionDigits: 2 })}</b>
          </li>
        ))}
      </ol>
      {helped && <Help>{t("Help is a hint, or a move taken back.")}</Help>}
      {games.length > 1 && (
        <>
          <Trend games={games} part={part} label={sentence} />
          <Help>{sentence}</Help>
        </>
      )}
    </Section>
  );
}
