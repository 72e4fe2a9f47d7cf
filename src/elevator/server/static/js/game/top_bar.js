// Always in sight: the place on the ladder, the bids against the tricks, and trump.

/** @import {GameView} from "../types.js" */
import { h } from "../lib/dom.js";
import { bidChip, floors, trumpCard } from "../parts/indicators.js";
import { trumpSentence } from "./sentences.js";

/** @param {GameView} view */
export function topBar(view) {
  const { game } = view;
  return h(
    "header.top-bar.dark",
    null,
    floors(game.ladder, view.round),
    bidChip(game.bid_total, game.cards, game.balance),
    trumpCard(game.trump, view.turned, trumpSentence(view), view.round),
  );
}
