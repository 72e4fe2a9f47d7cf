import type { Progress } from "../shared/api/types";
import { formatDate, formatTenths } from "../shared/i18n";
import { sum } from "../shared/numbers";
import { useSize } from "../shared/ui/hooks";

export type Part = "bidding" | "play";
type Games = Progress["games"];

const GAMES_A_POINT = 5;
// In letters.
const [LEFT, RIGHT, TOP, BOTTOM, HEIGHT] = [2.6, 0.6, 0.8, 6.8, 8.6];

/** After each game, the points lost a round in it and the few before. */
export function trendOf(games: Games, part: Part) {
  return games.map((_, n) => {
    const some = games.slice(Math.max(0, n + 1 - GAMES_A_POINT), n + 1);
    return sum(some.map((game) => game[part] * game.rounds)) / sum(some.map((game) => game.rounds));
  });
}

export function Trend({ games, part, label }: { games: Games; part: Part; label: string }) {
  const [ref, { width, letter }] = useSize<SVGSVGElement>();
  const trend = trendOf(games, part);
  const most = Math.ceil(5 * Math.max(0.2, ...trend)) / 5;
  const [left, right] = [LEFT * letter, width - RIGHT * letter];
  const x = (n: number) => left + ((right - left) * n) / (trend.length - 1);
  const y = (lost: number) => letter * (BOTTOM - ((BOTTOM - TOP) * lost) / most);
  return (
    <svg ref={ref} class="chart" height={HEIGHT * letter} role="img" aria-label={label}>
      {[0, most / 2, most].map((lost) => (
        <>
          <path class="grid" d={`M${left} ${y(lost)}H${right}`} />
          <text class="axis" x={left - 6} y={y(lost) + letter / 3} text-anchor="end">
            {formatTenths(lost)}
          </text>
        </>
      ))}
      <text class="axis" x={left} y={(HEIGHT - 0.2) * letter}>
        {formatDate(games[0].date)}
      </text>
      {games[0].date !== games[games.length - 1].date && (
        <text class="axis" x={right} y={(HEIGHT - 0.2) * letter} text-anchor="end">
          {formatDate(games[games.length - 1].date)}
        </text>
      )}
      <g class="line" style={{ "--hue": 40 }}>
        <polyline points={trend.map((lost, n) => `${x(n)},${y(lost)}`).join(" ")} />
        <circle cx={right} cy={y(trend[trend.length - 1])} r="4" />
      </g>
    </svg>
  );
}
