// A hint: asked for once a turn, and shown on the bids and cards that it is about.

/** @import {GameView, Hint, Move} from "../types.js" */
import { h, icon } from "../lib/dom.js";
import { complain, say } from "../lib/flash.js";
import { api, messageOf } from "../lib/http.js";
import { percent, t } from "../lib/i18n.js";
import { device, hasMove } from "../table/device.js";

const asked = { turn: "", waiting: false, hint: /** @type {Hint | null} */ (null) };

/** @param {GameView} view */
function turnOf(view) {
  return `${view.turn} ${view.seat}`;
}

/** @param {GameView} view */
export function hintOn(view) {
  return asked.turn === turnOf(view) ? asked.hint : null;
}

/** @param {GameView} view */
export function hintButton(view) {
  const label = t("Hint");
  return h(
    "button.tool",
    {
      key: "hint",
      "aria-label": label,
      title: label,
      "aria-pressed": String(Boolean(hintOn(view))),
      onclick: () => ask(view),
    },
    icon("hint"),
  );
}

/** @param {GameView} view */
async function ask(view) {
  if (view.seat === null || !hasMove(view)) return complain(t("It is not your move."));
  if (asked.waiting) return;
  asked.waiting = true;
  say(t("The coach is thinking…"));
  try {
    const hint = await api(`tables/${view.code}/hints`, {
      body: { turn: view.turn },
      token: device.tokenOf(view.seat),
    });
    Object.assign(asked, { turn: turnOf(view), hint });
    say("");
  } catch (error) {
    complain(messageOf(error));
  }
  asked.waiting = false;
}

/**
 * @param {GameView} view
 * @param {Move[]} moves A joker can be led in several ways, and shows its best.
 */
function chanceOf(view, moves) {
  const chances = hintOn(view)?.chances.filter(({ move }) => moves.includes(move)) ?? [];
  return chances.length > 0 ? percent(Math.max(...chances.map(({ chance }) => chance))) : "";
}

/**
 * @param {GameView} view
 * @param {Move[]} moves
 */
export function chanceTag(view, moves) {
  const chance = chanceOf(view, moves);
  return chance && h("span.chance", { "aria-hidden": "true" }, chance);
}

/**
 * A button's label, with the hint's word on it.
 * @param {GameView} view
 * @param {Move[]} moves
 * @param {string} label
 */
export function hinted(view, moves, label) {
  const chance = chanceOf(view, moves);
  if (!chance) return label;
  return moves.includes(hintOn(view)?.best ?? "")
    ? t("{move}: {chance} to make your bid, and the best move", { move: label, chance })
    : t("{move}: {chance} to make your bid", { move: label, chance });
}
