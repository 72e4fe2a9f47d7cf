import { formatPoints, t } from "../i18n";
import { range } from "../numbers";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [320, 190, 32, 252, 10, 168];
const LABEL_GAP = 13;
const LABEL_LETTERS = 9;
const HUES = [40, 205, 5, 140, 280, 180, 325, 75, 240, 22];
const TOTALS_LABEL = t("A chart of the running totals. The score sheet has the same numbers.");

interface ChartProps {
  names: string[];
  /** Everybody's figure after each round, or after each game. */
  history: number[][];
  start?: number;
  label?: string;
}

/** A line a player. Each has its own dashes and ends in its name, so it can be read without colour. */
export function Chart({ names, history, start = 0, label = TOTALS_LABEL }: ChartProps) {
  const rows = [names.map(() => start), ...history];
  const latest = rows[history.length];
  const [least, most] = [Math.min(...rows.flat()), Math.max(...rows.flat())];
  const step = axisStep((most - least) / 4);
  const low = Math.floor(least / step) * step;
  const high = Math.max(low + step, Math.ceil(most / step) * step);
  const x = (round: number) => LEFT + ((RIGHT - LEFT) * round) / history.length;
  const y = (total: number) => BOTTOM - ((BOTTOM - TOP) * (total - low)) / (high - low);
  const levels = range((high - low) / step + 1).map((n) => low + n * step);
  const rounds = range(rows.length).filter((n) => n > 0 && n % axisStep(history.length / 8) === 0);
  const labelHeights = spreadOut(latest.map(y));
  return (
    <svg class="chart" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
      {levels.map((total) => (
        <>
          <path class="grid" d={`M${LEFT} ${y(total)}H${RIGHT}`} />
          <text class="axis" x={LEFT - 5} y={y(total) + 3} text-anchor="end">
            {formatPoints(total)}
          </text>
        </>
      ))}
      {rounds.map((round) => (
        <text class="axis" x={x(round)} y={HEIGHT - 6} text-anchor="middle">
          {round}
        </text>
      ))}
      {names.map((name, seat) => (
        <g class={`line line-${seat % HUES.length}`} style={{ "--hue": hueOf(seat) }}>
          <polyline points={rows.map((totals, round) => `${x(round)},${y(totals[seat])}`).join(" ")} />
          <path d={`M${RIGHT} ${y(latest[seat])}L${RIGHT + 8} ${labelHeights[seat]}`} />
          <text x={RIGHT + 10} y={labelHeights[seat] + 3.5}>
            {shortened(name)}
          </text>
        </g>
      ))}
    </svg>
  );
}

function hueOf(seat: number) {
  return (HUES[seat % HUES.length] + 25 * Math.floor(seat / HUES.length)) % 360;
}

/** The first of 1, 2, 5, 10, 20 and so on that is large enough. */
function axisStep(least: number) {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, least)));
  return [1, 2, 5].map((digit) => digit * power).find((step) => step >= least) ?? 10 * power;
}

/** Moves the labels' heights apart until none overlap. */
function spreadOut(wanted: number[]) {
  const order = [...wanted.keys()].sort((a, b) => wanted[a] - wanted[b]);
  const heights = [...wanted];
  let next = TOP;
  order.forEach((seat, rank) => {
    heights[seat] = Math.min(Math.max(wanted[seat], next), BOTTOM - (order.length - 1 - rank) * LABEL_GAP);
    next = heights[seat] + LABEL_GAP;
  });
  return heights;
}

function shortened(name: string) {
  const letters = [...name];
  return letters.length > LABEL_LETTERS ? `${letters.slice(0, LABEL_LETTERS - 1).join("")}…` : name;
}
