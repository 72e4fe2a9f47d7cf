// The round in play: the deal, a tap for each bid, and then the tricks.

/** @import {PadRound, PadView} from "../types.js" */
import { cardFace, cardName, SUIT_NAMES } from "../lib/cards.js";
import { classes, h, icon, spoken } from "../lib/dom.js";
import { gained, listOf, number, t, tn } from "../lib/i18n.js";
import { redraw } from "../lib/redraw.js";
import { once } from "./double_tap.js";
import { pen } from "./pen.js";
import { barredBid, Tally } from "./tricks.js";

/** Whose bid is being changed, and a barred bid that waits to be overruled. Both last one round. */
const chosen = { round: 0, player: /** @type {number | null} */ (null), barred: false };
const shown = { round: 0, bidder: "" };

/**
 * @param {PadView} view
 * @param {number} at
 */
export function roundPanel(view, at) {
  if (chosen.round !== at) Object.assign(chosen, { round: at, player: null, barred: false });
  const round = view.rounds[at - 1];
  const bidder =
    round.order.find((player) => player === chosen.player) ??
    round.order.find((player) => round.bids[player] === null);
  const tally = view.pen && bidder === undefined ? new Tally(view, at) : null;
  const out = view.seating
    .filter((player) => !round.order.includes(player))
    .map((player) => view.names[player]);
  return h(
    "section.panel.round",
    { key: "round" },
    theDeal(view, round, at),
    view.pen && view.notes_trump && round.turns_card && trumpButtons(round, at),
    h(
      "p.heads",
      { "aria-hidden": "true" },
      h("span", null, t("bid")),
      tally && h("span.wide", null, t("took")),
    ),
    h(
      "ol.bidders",
      null,
      round.order.map((player) => playerRow(view, at, player, player === bidder, tally)),
    ),
    out.length > 0 && h("p.hint", null, t("Sitting out: {names}.", { names: listOf(out) })),
    h(
      "div.desk",
      { key: "desk" },
      bidder === undefined ? scoring(view, round, tally) : bidding(view, at, bidder),
    ),
  );
}

/** A new round starts at the top. After that, the page moves only to keep the bidder clear of the buttons. */
export function keepBidderInSight() {
  const [row, desk] = [
    document.querySelector(".bidders > .bidding"),
    document.querySelector(".round > .desk"),
  ];
  const before = { ...shown };
  Object.assign(shown, { round: chosen.round, bidder: row?.getAttribute("data-player") });
  if (!pen.token || !before.round) return;
  if (shown.round !== before.round) scrollTo(0, 0);
  else if (row && desk && shown.bidder !== before.bidder)
    scrollBy(0, Math.max(0, row.getBoundingClientRect().bottom - desk.getBoundingClientRect().top));
}

/**
 * @param {PadView} view
 * @param {PadRound} round
 * @param {number} at
 */
function theDeal(view, round, at) {
  const dealer = view.names[round.order[round.order.length - 1]];
  // The pack changes only at the start, and when somebody new sits down.
  const newPack = round.order.some(
    (player) => !view.rounds.slice(0, at - 1).some(({ order }) => order.includes(player)),
  );
  return h(
    "div.deal",
    null,
    h(
      "h2",
      null,
      t("{name} deals {cards} each", { name: dealer, cards: tn("{n} card", "{n} cards", round.cards) }),
    ),
    h("p.hint", null, trumpSentence(round), round.forehead && ` ${t("Cards go on foreheads, unseen.")}`),
    newPack && thePack(view, at === 1),
  );
}

/** @param {PadRound} round */
export function trumpSentence({ trump }) {
  if (!trump) return t("Turn a card for trump.");
  return trump in SUIT_NAMES ? t("Trump is {suit}.", { suit: SUIT_NAMES[trump] }) : t("There is no trump.");
}

/**
 * @param {PadView} view
 * @param {boolean} first
 */
function thePack({ taken_out: cards, rules }, first) {
  const refill = !first && rules.pack === "trimmed";
  const joker = first && rules.joker;
  if (cards.length === 0 && !refill && !joker) return null;
  const faces = h(
    "span.faces",
    { role: "img", "aria-label": listOf(cards.map(cardName)) },
    cards.map(cardFace),
  );
  return h(
    "p.taken-out",
    null,
    refill && h("span", null, t("Put any cards that were taken out back in the pack.")),
    cards.length > 0 && [t("Take out"), faces],
    joker && h("span", null, t("Add one joker.")),
  );
}

/**
 * @param {PadRound} round
 * @param {number} at
 */
function trumpButtons(round, at) {
  const buttons = Object.entries({ ...SUIT_NAMES, none: t("no trump") }).map(([trump, label]) =>
    h(
      `button.tool.suit-${trump}`,
      {
        "aria-label": label,
        "aria-pressed": String(round.trump === trump),
        onclick: () => pen.write({ type: "trump", round: at, trump }),
      },
      icon(trump in SUIT_NAMES ? trump : "offline"),
    ),
  );
  return h("div.suits", { key: "trump", role: "group", "aria-label": t("Trump") }, buttons);
}

/**
 * @param {PadView} view
 * @param {number} at
 * @param {number} player
 * @param {boolean} bidding
 * @param {Tally | null} tally
 */
function playerRow(view, at, player, bidding, tally) {
  const { bids, order } = view.rounds[at - 1];
  const [name, bid] = [view.names[player], bids[player]];
  const choose = () => {
    Object.assign(chosen, { player: chosen.player === player ? null : player, barred: false });
    redraw();
  };
  const label =
    bid === null ? t("Enter the bid of {name}", { name }) : t("{name} bid {bid}. Change it", { name, bid });
  return h(
    "li",
    { key: player, class: classes({ bidding }), "data-player": name },
    h(
      "span.who",
      null,
      h("bdi", null, name),
      h(
        "small",
        null,
        player === order.at(-1) && h("b.dealer-word", null, t("Dealer"), " · "),
        soFar(view, at, player),
      ),
    ),
    view.pen
      ? h("button.lamp", { class: bid !== null && "lit", "aria-label": label, onclick: choose }, bid)
      : h("span.lamp", { class: bid !== null && "lit" }, bid !== null && [spoken(t("bid")), " ", bid]),
    tally?.stepper("took", player),
  );
}

/**
 * The total, and what the round before added to it.
 * @param {PadView} view
 * @param {number} at
 * @param {number} player
 */
function soFar(view, at, player) {
  const before = view.rounds[at - 2];
  const [points, sips] = [before?.points[player] ?? null, before?.sips?.[player]];
  return [
    t("Total {total}", { total: number(view.totals[player]) }),
    points !== null && ` (${gained(points)})`,
    sips ? h("b.owed", null, " · ", tn("{n} sip", "{n} sips", sips)) : null,
  ];
}

/**
 * @param {PadView} view
 * @param {number} at
 * @param {number} player
 */
function bidding(view, at, player) {
  const round = view.rounds[at - 1];
  const name = view.names[player];
  const barred = player === round.order.at(-1) ? barredBid(round, round.bids) : undefined;
  const prompt = h(
    "p.count",
    { role: "status" },
    barred === undefined
      ? t("{name} bids next", { name })
      : t("{name} bids next, but not {bid}", { name, bid: barred }),
  );
  if (!view.pen) return prompt;
  /** @type {(bid: number | null, barred?: boolean) => void} */
  const answer = (bid, isBarred = false) => {
    Object.assign(chosen, { player: bid === null ? chosen.player : null, barred: isBarred });
    if (bid !== null) pen.write({ type: "bid", round: at, player, bid });
    redraw();
  };
  if (chosen.barred && barred !== undefined) {
    const warning = t("The dealer may not bid {bid}: the bids would add up to exactly {cards}.", {
      bid: barred,
      cards: round.cards,
    });
    return [
      h(
        "div.buttons",
        { key: "overrule" },
        h(
          "button.button.small.danger",
          { onclick: once("overrule", () => answer(barred)) },
          t("Write it anyway"),
        ),
        h("button.button.small.primary", { onclick: () => answer(null) }, t("Choose another")),
      ),
      h("p.problem", { role: "alert", key: "hook" }, warning),
    ];
  }
  const keys = Array.from({ length: round.cards + 1 }, (_, bid) =>
    h(
      "button.lamp",
      {
        "data-bid": bid,
        class: bid === barred && "barred",
        onclick: once("bid", () => (bid === barred ? answer(null, true) : answer(bid))),
      },
      bid,
      bid === barred && spoken(t("barred")),
    ),
  );
  return [prompt, h("div.keys", null, keys)];
}

/**
 * @param {PadView} view
 * @param {PadRound} round
 * @param {Tally | null} tally
 */
function scoring(view, round, tally) {
  const dealer = round.order[round.order.length - 1];
  const hook =
    round.bids[dealer] === barredBid(round, round.bids) &&
    h("p.hint", { key: "hook" }, t("{name} made the barred bid.", { name: view.names[dealer] }));
  if (!tally) return [hook, h("p.count", { role: "status" }, t("The bids are in. Play the round."))];
  return [
    hook,
    tally.count(),
    h(
      "button.button.primary",
      { "data-action": "score", onclick: once("score", () => tally.write()) },
      t("Score the round"),
    ),
  ];
}
