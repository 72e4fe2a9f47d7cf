// Always in sight: the place on the ladder, the bids against the tricks, and trump.

/** @import {GameView} from "../types.js" */
import { cardFace } from "../lib/cards.js";
import { h, icon, spoken } from "../lib/dom.js";
import { t, tn } from "../lib/i18n.js";
import { trumpSentence } from "./sentences.js";

const FLOORS_EACH_SIDE = 5;
const BALANCES = { over: t("over-bid"), under: t("under-bid"), even: t("even") };

/** @param {GameView} view */
export function topBar(view) {
  return h("header.top-bar.dark", null, floors(view), bidChip(view), trump(view));
}

/** @param {GameView} view */
function floors({ game, round }) {
  const at = round - 1;
  const heading = Math.sign((game.ladder[at + 1] ?? game.cards) - game.cards);
  const lamps = Array.from({ length: 2 * FLOORS_EACH_SIDE + 1 }, (_, n) => {
    const offset = n - FLOORS_EACH_SIDE;
    const cards = game.ladder[at + offset];
    return h(`span.floor.off-${Math.abs(offset)}`, { key: at + offset, class: !cards && "none" }, cards);
  });
  return h(
    "div.ladder",
    null,
    h("div.floors", { "aria-hidden": "true" }, lamps),
    h(
      "h1",
      null,
      t("Round {round} of {rounds}", { round, rounds: game.ladder.length }),
      spoken(`, ${tn("{n} card", "{n} cards", game.cards)}`),
      heading !== 0 && icon(heading > 0 ? "up" : "down"),
    ),
  );
}

/** @param {GameView} view */
function bidChip({ game }) {
  const waiting = game.bid_total === null ? t("sealed") : t("so far");
  return h(
    "p.chip",
    { "data-bid-total": game.bid_total ?? "", class: game.balance },
    h("span", null, h("small", null, t("BID")), " ", h("b", null, `${game.bid_total ?? "?"}/${game.cards}`)),
    " ",
    h("em", null, game.balance ? BALANCES[game.balance] : waiting),
  );
}

/** @param {GameView} view */
function trump(view) {
  const { turned, game } = view;
  const fixed =
    game.trump && h(`span.card.fixed.suit-${game.trump}`, null, h("span.pip", null, icon(game.trump)));
  return h(
    "div.trump",
    { "data-trump": game.trump ?? "", role: "img", "aria-label": trumpSentence(view), key: view.round },
    h("span.caption", { class: !game.trump && "none" }, game.trump ? t("trump") : t("no trump")),
    turned ? cardFace(turned) : fixed,
  );
}
