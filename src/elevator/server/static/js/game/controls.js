// The lift's panel, by the thumb: the bids, the joker's suit, or what is left to do.

/** @import {GameView} from "../types.js" */
import { SUIT_NAMES } from "../lib/cards.js";
import { classes, h, icon } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { chanceTag, hinted, hintOn } from "./hint.js";
import { chooseBid, isBarred, moveOn, namingSuit, send, waysToPlay } from "./move.js";
import { goalSentence } from "./sentences.js";

/** @param {GameView} view */
export function controls(view) {
  return h("div.controls", null, view.seat !== null && contentOf(view, view.seat));
}

/**
 * @param {GameView} view
 * @param {number} seat
 */
function contentOf(view, seat) {
  if (view.phase === "bidding") return bids(view, seat);
  if (namingSuit(view)) return suits(view);
  return (
    view.phase === "playing" && h("p.goal", { class: view.game.standings[seat] }, goalSentence(view, seat))
  );
}

/**
 * @param {GameView} view
 * @param {number} seat
 */
function bids(view, seat) {
  const chosen = view.bids[seat] ?? moveOn(view).sent;
  const buttons = Array.from({ length: view.game.cards + 1 }, (_, bid) => {
    const open = chosen === null && view.legal.bids.includes(bid);
    return h(
      "button.call",
      {
        class: classes({
          open,
          lit: bid === chosen,
          barred: isBarred(view, bid),
          advised: open && (view.guided || hintOn(view)?.best === bid),
        }),
        "data-bid": bid,
        "data-first": open && bid === view.legal.bids[0],
        "aria-label": hinted(view, [bid], t("Bid {bid}", { bid })),
        "aria-disabled": String(!open),
        onclick: () => chooseBid(view, bid),
      },
      bid,
      open && chanceTag(view, [bid]),
    );
  });
  return h(
    "div.calls",
    { key: view.round, role: "group", "aria-label": t("Your bid"), "data-arrows": true },
    buttons,
  );
}

/** @param {GameView} view */
function suits(view) {
  const buttons = waysToPlay(view, "JK").map((play, n) =>
    h(
      "button.call.suit",
      {
        "data-suit": play[3],
        "data-first": n === 0,
        class: hintOn(view)?.best === play && "open advised",
        "aria-label": hinted(view, [play], SUIT_NAMES[play[3]]),
        onclick: () => send(view, play),
      },
      h(`span.suit-${play[3]}`, null, icon(play[3])),
      chanceTag(view, [play]),
    ),
  );
  return h(
    "div.suits",
    { role: "group", "aria-label": t("The suit to follow"), "data-arrows": true },
    buttons,
  );
}
