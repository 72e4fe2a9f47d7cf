import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { openCell, roundRow, scoredCell, scoreKey, scoreTable } from "../parts/score_table.js";

/** @type {import("../lib/panel.js").Panel} */
export function sheetPanel({ game, seats, bids, phase, round }) {
  const title = t("Score sheet");
  if (!game) return { title, content: h("p", null, t("The game has not started yet.")) };
  const rows = game.sheet.map((result, n) => {
    const cells = result.bids.map((bid, seat) =>
      scoredCell({
        bid,
        took: result.took[seat],
        points: result.points[seat],
        total: result.totals[seat],
        sips: result.sips?.[seat],
      }),
    );
    return roundRow(n + 1, result.cards, cells);
  });
  if (phase === "bidding" || phase === "playing") rows.push(roundRow(round, game.cards, bids.map(openCell)));
  const names = seats.map((seat) => seat.name);
  return { title, content: [scoreKey(), scoreTable(names, rows, game.totals)] };
}
