import { h } from "../lib/dom.js";
import { number, t } from "../lib/i18n.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [320, 190, 32, 252, 10, 168];
const LABEL_GAP = 13;
const LABEL_LETTERS = 9;
const HUES = [40, 205, 5, 140, 280, 180, 325];
const DASHES = HUES.length;

/**
 * Running totals. Each line has its own dashes and ends in its name, so colour is not needed.
 * @param {string[]} names
 * @param {number[][]} history Everybody's figure after each round, or each game.
 * @param {{label?: string, start?: number}} [options]
 */
export function chart(
  names,
  history,
  { label = t("A chart of the running totals. The score sheet has the same numbers."), start = 0 } = {},
) {
  const rows = [names.map(() => start), ...history];
  const latest = rows[history.length];
  const step = roundStep((Math.max(...rows.flat()) - Math.min(...rows.flat())) / 4);
  const low = Math.floor(Math.min(...rows.flat()) / step) * step;
  const high = Math.max(low + step, Math.ceil(Math.max(...rows.flat()) / step) * step);
  const x = (/** @type {number} */ round) => LEFT + ((RIGHT - LEFT) * round) / history.length;
  const y = (/** @type {number} */ total) => BOTTOM - ((BOTTOM - TOP) * (total - low)) / (high - low);

  const grid = Array.from({ length: (high - low) / step + 1 }, (_, n) => low + n * step).map((total) => [
    h("path.grid", { d: `M${LEFT} ${y(total)}H${RIGHT}` }),
    h("text.axis", { x: LEFT - 5, y: y(total) + 3, "text-anchor": "end" }, number(total)),
  ]);
  const every = roundStep(history.length / 8);
  const rounds = rows.map(
    (_, round) =>
      round > 0 &&
      round % every === 0 &&
      h("text.axis", { x: x(round), y: HEIGHT - 6, "text-anchor": "middle" }, round),
  );
  const heights = spread(latest.map(y));
  const lines = names.map((name, seat) =>
    h(
      `g.line.line-${seat % DASHES}`,
      { style: `--hue: ${(HUES[seat % DASHES] + 25 * Math.floor(seat / DASHES)) % 360}` },
      h("polyline", { points: rows.map((totals, round) => `${x(round)},${y(totals[seat])}`).join(" ") }),
      h("path", { d: `M${RIGHT} ${y(latest[seat])}L${RIGHT + 8} ${heights[seat]}` }),
      h("text", { x: RIGHT + 10, y: heights[seat] + 3.5 }, shortened(name)),
    ),
  );
  return h(
    "svg.chart",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    grid,
    rounds,
    lines,
  );
}

/** @param {number} least The next of 1, 2, 5, 10, 20… */
function roundStep(least) {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, least)));
  return [1, 2, 5].map((digit) => digit * power).find((step) => step >= least) ?? 10 * power;
}

/** @param {number[]} wanted Heights of labels, moved apart until none overlap. */
function spread(wanted) {
  const order = [...wanted.keys()].sort((a, b) => wanted[a] - wanted[b]);
  const heights = [...wanted];
  let floor = TOP;
  order.forEach((seat, rank) => {
    heights[seat] = Math.min(Math.max(wanted[seat], floor), BOTTOM - (order.length - 1 - rank) * LABEL_GAP);
    floor = heights[seat] + LABEL_GAP;
  });
  return heights;
}

/** @param {string} name */
function shortened(name) {
  const letters = [...name];
  return letters.length > LABEL_LETTERS ? `${letters.slice(0, LABEL_LETTERS - 1).join("")}…` : name;
}
