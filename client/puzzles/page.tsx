import type { Theme } from "../shared/api/types";
import { t, tn } from "../shared/i18n";
import { range, sum } from "../shared/numbers";
import { Button, classes, Help, Icon, LinkRow, Problem } from "../shared/ui/basics";
import { Card } from "../shared/ui/card";
import { Frame, Loading, Unavailable } from "../shared/ui/frame";
import { HAS_SERVER } from "../shared/venue";
import type { PuzzlesController } from "./controller";
import { DIFFICULTIES } from "./ladder";
import { PuzzleScreen } from "./screen";

const DIFFICULTY_NAMES = [t("Easy"), t("Medium"), t("Hard")];
const EMBLEMS: Record<Theme["name"], string> = {
  bid: "QS",
  hook: "JD",
  winning: "KH",
  ducking: "3C",
  trump: "AS",
  exit: "5D",
};

interface Props {
  page: PuzzlesController;
}

export function PuzzlesPage({ page }: Props) {
  const { value: themes, problem } = page.themes();
  if (page.shown) return <PuzzleScreen page={page} attempt={page.shown} />;
  if (page.problem) {
    return (
      <Unavailable page={page} reason={page.problem}>
        <Button onClick={() => page.stop()}>{t("More puzzles")}</Button>
      </Unavailable>
    );
  }
  if (page.source || !(themes || problem)) return <Loading />;
  const due = page.dueMistakes().length;
  return (
    <Frame page={page} name="puzzles">
      <h1>{t("Puzzles")}</h1>
      <Problem text={problem} />
      {due > 0 && (
        <Button look="primary large" data-action="own" onClick={() => page.solve("own")}>
          {t("Your own mistakes")}
          <small>{tn("{n} to try again today", "{n} to try again today", due)}</small>
        </Button>
      )}
      <Button look={classes("large", !due && "primary")} data-action="mix" onClick={() => page.solve("mix")}>
        {t("Solve a puzzle")}
        <small>{t("One position, and one choice")}</small>
      </Button>
      {HAS_SERVER && !due && <OwnMistakes page={page} />}
      <div class="panel rows">
        {themes?.map((theme) => (
          <ThemeRow key={theme.name} page={page} theme={theme} />
        ))}
      </div>
      {HAS_SERVER && (
        <div class="panel rows">
          <LinkRow href="/progress" note={t("What your mistakes cost, and which to work on")}>
            {t("Your progress")}
          </LinkRow>
        </div>
      )}
    </Frame>
  );
}

function OwnMistakes({ page }: Props) {
  const progress = page.progress();
  if (progress?.waiting)
    return <Help>{t("The coach is looking through your games for mistakes to try again…")}</Help>;
  return progress?.mistakes.length ? (
    <Help>{t("None of your own mistakes is due today. Each comes back until you have learnt it.")}</Help>
  ) : (
    <Help>{t("Mistakes from your own games come back here, until you get them right.")}</Help>
  );
}

function ThemeRow({ page, theme }: Props & { theme: Theme }) {
  const { difficulty, answered } = page.recordOf(theme);
  return (
    <button type="button" class="row theme" onClick={() => page.solve(`theme=${theme.name}`)}>
      <Card card={EMBLEMS[theme.name]} />
      <span>
        {theme.title}
        <small>{theme.idea}</small>
        <small class="when">
          {range(DIFFICULTIES.length).map((n) => (
            <i class={classes(n <= difficulty && "on")} />
          ))}
          {DIFFICULTY_NAMES[difficulty]}
          {sum(answered) > 0 && ` · ${tn("{n} puzzle", "{n} puzzles", sum(answered))}`}
        </small>
      </span>
      <Icon name="next" />
    </button>
  );
}
