// A puzzle, on the same felt as a game.
import type { Verdict } from "../shared/api/types";
import { moveName } from "../shared/cards";
import { TrickCard } from "../shared/felt/felt";
import { t } from "../shared/i18n";
import { Button, classes, Icon, IconButton } from "../shared/ui/basics";
import { Dialog, Panel } from "../shared/ui/dialog";
import { useMediaQuery } from "../shared/ui/hooks";
import { Bids, Goal, JokerSuits } from "../table/game/controls";
import { GameFelt, useGameLayout } from "../table/game/felt";
import { GameFrame, WIDE } from "../table/game/frame";
import { Hand } from "../table/game/hand";
import { Player } from "../table/game/player";
import { useKeyboardPlay } from "../table/keyboard";
import type { Attempt } from "./attempt";
import type { PuzzlesController } from "./controller";

interface Props {
  page: PuzzlesController;
  attempt: Attempt;
}

export function PuzzleScreen({ page, attempt }: Props) {
  const { view, verdict, tricks, source } = attempt;
  const felt = { table: page, view, turn: attempt };
  const seat = page.nearSeat;
  const layout = useGameLayout(felt);
  const isWide = useMediaQuery(WIDE);
  // In a mix, the theme would give the answer away.
  const theme = source.kind === "pack" && (verdict || !source.isMixed) ? source.theme : null;
  useKeyboardPlay();
  return (
    <>
      <GameFrame
        {...felt}
        look={classes("puzzle", verdict && "judged")}
        title={<Title page={page} attempt={attempt} text={theme?.title} />}
        hasPack={Boolean(layout.pack)}
      >
        <GameFelt {...felt} layout={layout} />
        <Status page={page} attempt={attempt} />
        <div class="controls">
          {view.phase === "bidding" ? (
            <Bids {...felt} seat={seat} />
          ) : attempt.namingSuit ? (
            <JokerSuits {...felt} />
          ) : (
            !verdict && <Goal {...felt} seat={seat} />
          )}
        </div>
        <div class="own-row">
          <Player {...felt} seat={seat} />
          <div class="tools">
            {!isWide && theme && (
              <IconButton icon="hint" label={t("The idea")} onClick={() => page.openPanel("idea")} />
            )}
            {!isWide && tricks.length > 0 && (
              <IconButton icon="trick" label={t("Earlier tricks")} onClick={() => page.openPanel("tricks")} />
            )}
            {verdict && <WaysOn page={page} attempt={attempt} />}
          </div>
        </div>
        <Hand key={source.path} {...felt} />
        {isWide && (
          <aside class="side">
            {theme && <h2>{theme.title}</h2>}
            {theme && <p>{theme.idea}</p>}
            <h2>{t("Earlier tricks")}</h2>
            <Tricks attempt={attempt} />
          </aside>
        )}
      </GameFrame>
      <Dialog page={page}>
        {page.panel && (
          <Panel page={page} title={page.panel === "idea" ? (theme?.title ?? "") : t("Earlier tricks")}>
            {page.panel === "idea" ? <p>{theme?.idea}</p> : <Tricks attempt={attempt} />}
          </Panel>
        )}
      </Dialog>
    </>
  );
}

function Title({ page, attempt: { source }, text }: Props & { text: string | undefined }) {
  const titles = { pack: t("A puzzle"), own: t("From your game"), again: t("Try it again") };
  return (
    <div class="ladder one-round">
      <h1>{text ?? titles[source.kind]}</h1>
      <button type="button" onClick={() => page.stop()}>
        <Icon name="back" />
        {t("Puzzles")}
      </button>
    </div>
  );
}

function Status({ page: { flash }, attempt }: Props) {
  const { verdict, answer, raised, view } = attempt;
  if (verdict) {
    return (
      <div class={classes("status advice", verdict.is_right ? "right" : "wrong")}>
        <p role="status" tabIndex={0}>
          <b>{headline(attempt, verdict)}</b> {verdict.why}
        </p>
      </div>
    );
  }
  let text = view.sentences.turn;
  if (raised)
    text = attempt.namingSuit ? t("Name the suit that the others must follow.") : t("Once more to play it.");
  if (answer !== null) text = t("The coach is thinking…");
  return (
    <div class={classes("status", flash ? "problem" : "yours")}>
      <p role="status">{flash?.text ?? text}</p>
    </div>
  );
}

function headline({ answer, view: { retried } }: Attempt, { best, is_right: isRight }: Verdict) {
  const values = { best: moveName(best) };
  if (isRight)
    return answer === best ? t("✓ Right.") : t("✓ Right: as good as the coach’s choice, {best}.", values);
  return answer === retried?.move
    ? t("✗ The same mistake as in the game. Better: {best}.", values)
    : t("✗ Not quite. Better: {best}.", values);
}

function WaysOn({ page, attempt: { source, answer, verdict, view } }: Props) {
  const move = verdict?.is_right ? answer : (verdict?.best ?? null);
  return (
    <>
      <Button look="small" onClick={() => move !== null && page.playOn(source, move)}>
        {t("Play on")}
      </Button>
      {source.kind === "again" ? (
        <a
          class="button small primary"
          href={`/t/${source.move.code}/games/${source.move.game}#player=${view.seat}`}
        >
          {t("Review")}
        </a>
      ) : (
        <Button look="small primary" data-action="next" onClick={() => page.goOn()}>
          {t("Next")}
        </Button>
      )}
    </>
  );
}

function Tricks({ attempt: { tricks, view } }: Pick<Props, "attempt">) {
  if (tricks.length === 0) return <p>{t("No trick has been played yet.")}</p>;
  return (
    <div class="tricks" tabIndex={0} role="group" aria-label={t("Earlier tricks")}>
      {tricks.map(({ leader, plays = [], winner }) => (
        <ol class="last-trick">
          {plays.map((play, n) => {
            const seat = (leader + n) % view.seats.length;
            return (
              <li>
                <TrickCard play={play} isWinning={seat === winner} isLed={n === 0} />
                <bdi>{view.seats[seat].name}</bdi>
              </li>
            );
          })}
        </ol>
      ))}
    </div>
  );
}
