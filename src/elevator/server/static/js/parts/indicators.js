// The parts of the top bar.

import { cardFace } from "../lib/cards.js";
import { h, icon, spoken } from "../lib/dom.js";
import { t, tn } from "../lib/i18n.js";

const FLOORS_EACH_SIDE = 5;
const BALANCES = { over: t("over-bid"), under: t("under-bid"), even: t("even") };

/**
 * @param {number[]} ladder
 * @param {number} round
 */
export function floors(ladder, round) {
  const at = round - 1;
  const heading = Math.sign((ladder[at + 1] ?? ladder[at]) - ladder[at]);
  const lamps = Array.from({ length: 2 * FLOORS_EACH_SIDE + 1 }, (_, n) => {
    const offset = n - FLOORS_EACH_SIDE;
    const cards = ladder[at + offset];
    return h(`span.floor.off-${Math.abs(offset)}`, { key: at + offset, class: !cards && "none" }, cards);
  });
  return h(
    "div.ladder",
    null,
    h("div.floors", { "aria-hidden": "true" }, lamps),
    h(
      "h1",
      null,
      t("Round {round} of {rounds}", { round, rounds: ladder.length }),
      spoken(`, ${tn("{n} card", "{n} cards", ladder[at])}`),
      heading !== 0 && icon(heading > 0 ? "up" : "down"),
    ),
  );
}

/**
 * @param {number | null} total Null while the bids are sealed.
 * @param {number} cards
 * @param {keyof typeof BALANCES | null} balance
 */
export function bidChip(total, cards, balance) {
  const waiting = total === null ? t("sealed") : t("so far");
  return h(
    "p.chip",
    { "data-bid-total": total ?? "", class: balance },
    h("span", null, h("small", null, t("BID")), " ", h("b", null, `${total ?? "?"}/${cards}`)),
    " ",
    h("em", null, balance ? BALANCES[balance] : waiting),
  );
}

/**
 * @param {string | null} trump
 * @param {string | null} turned
 * @param {string} label
 * @param {number} round
 */
export function trumpCard(trump, turned, label, round) {
  const fixed = trump && h(`span.card.fixed.suit-${trump}`, null, h("span.pip", null, icon(trump)));
  return h(
    "div.trump",
    { "data-trump": trump ?? "", role: "img", "aria-label": label, key: round },
    h("span.caption", { class: !trump && "none" }, trump ? t("trump") : t("no trump")),
    turned ? cardFace(turned) : fixed,
  );
}
