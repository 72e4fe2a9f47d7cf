// Counting a round's tricks, which start from the bids so that only the misses need a tap.

/** @import {ByPlayer, PadRound, PadView} from "../types.js" */
import { h } from "../lib/dom.js";
import { complain, say } from "../lib/flash.js";
import { t, tn } from "../lib/i18n.js";
import { pen } from "./pen.js";

export class Tally {
  /**
   * @param {PadView} view
   * @param {number} number
   */
  constructor(view, number) {
    const round = view.rounds[number - 1];
    const played = (/** @type {number} */ player) =>
      pen.typed(number, `played ${player}`) ?? round.order.includes(player);
    /** @type {(field: "bids" | "took", otherwise: ByPlayer) => ByPlayer} */
    const typedOr = (field, otherwise) =>
      view.names.map((_, player) =>
        played(player)
          ? (pen.typed(number, `${field} ${player}`) ?? round[field][player] ?? otherwise[player] ?? 0)
          : null,
      );
    this.number = number;
    this.cards = pen.typed(number, "cards") ?? round.cards;
    this.names = view.names;
    this.bids = typedOr("bids", []);
    this.took = typedOr("took", this.bids);
  }

  /**
   * @param {"bids" | "took"} field
   * @param {number} player
   */
  stepper(field, player) {
    const value = this[field][player] ?? 0;
    const name = this.names[player];
    /** @type {(by: number, sign: string, label: string) => import("../lib/dom.js").VNode} */
    const step = (by, sign, label) => {
      const disabled = value + by < 0 || value + by > this.cards;
      const onclick = () => {
        say("");
        if (!disabled) pen.type(this.number, `${field} ${player}`, value + by);
      };
      return h("button.tool", { "aria-label": label, "aria-disabled": String(disabled), onclick }, sign);
    };
    const [fewer, more] =
      field === "took"
        ? [t("{name} took one fewer", { name }), t("{name} took one more", { name })]
        : [t("{name} bid one fewer", { name }), t("{name} bid one more", { name })];
    const missed = field === "took" && value !== this.bids[player];
    return h(
      "span.stepper",
      null,
      step(-1, "−", fewer),
      h("output", { class: missed && "off" }, value),
      step(1, "+", more),
    );
  }

  count() {
    const left = this.cards - sum(this.took);
    const text =
      left > 0
        ? tn("{n} trick left to place", "{n} tricks left to place", left)
        : left < 0
          ? tn("{n} trick too many", "{n} tricks too many", -left)
          : t("Every trick is placed");
    return h("p.count", { role: "status", "data-left": left }, text);
  }

  /** Says why not, and keeps what was typed, unless the tricks add up. */
  write() {
    const [total, cards] = [sum(this.took), this.cards];
    if (total !== cards)
      complain(t("The tricks add up to {total} in a {cards}-card round.", { total, cards }));
    else
      pen.write({
        type: "score",
        round: this.number,
        bids: this.bids,
        took: this.took,
        cards: pen.typed(this.number, "cards"),
      });
    return total === cards;
  }
}

/** @param {ByPlayer} counts */
export function sum(counts) {
  return counts.reduce((/** @type {number} */ total, count) => total + (count ?? 0), 0);
}

/**
 * The dealer's barred bid, once all the others are in.
 * @param {PadRound} round
 * @param {ByPlayer} bids
 * @returns {number | undefined}
 */
export function barredBid({ order, barred }, bids) {
  const others = order.slice(0, -1).map((player) => bids[player]);
  return others.includes(null) ? undefined : barred[sum(others)];
}
