// Shows a hint on the bids and cards that it is about.

import type { Hint, Move } from "../../shared/api/types";
import { formatPercent, t } from "../../shared/i18n";

/** A joker can be led in several ways, so a button may stand for several moves. It shows the best one's. */
function chanceOf(hint: Hint | null, moves: Move[]) {
  const shown = hint && moves.includes(hint.best) ? [hint.best] : moves;
  const chances = hint?.chances.filter(({ move }) => shown.includes(move)) ?? [];
  return chances.length > 0 ? formatPercent(Math.max(...chances.map(({ chance }) => chance))) : null;
}

export function ChanceTag({ hint, moves }: { hint: Hint | null; moves: Move[] }) {
  const chance = chanceOf(hint, moves);
  if (!chance) return null;
  const [number, sign] = chance.split(/(\D+)/);
  return (
    <span class="chance" aria-hidden="true">
      <span data-text={number}>
        <i data-text={sign} />
      </span>
    </span>
  );
}

export function labelWithHint(label: string, hint: Hint | null, moves: Move[]) {
  const chance = chanceOf(hint, moves);
  if (!hint || !chance) return label;
  return moves.includes(hint.best)
    ? t("{move}: {chance} to make your bid, and the best move", { move: label, chance })
    : t("{move}: {chance} to make your bid", { move: label, chance });
}
