// The seats around the felt. In front of each is a spot for its card, its bid or its result.

/** @import {GameView, Trick} from "../types.js" */
import { cardFace, cardName } from "../lib/cards.js";
import { classes, h, icon, spoken } from "../lib/dom.js";
import { gained, t, tn } from "../lib/i18n.js";
import { plate } from "./plate.js";
import { stage } from "./stage.js";

/** @type {Record<number, [number, number]>} How many sit on each side, and across, by players. */
const SIDES = { 3: [0, 2], 4: [1, 1], 5: [1, 2], 6: [2, 1], 7: [2, 2] };

/**
 * @param {GameView} view
 * @param {number} near The seat at the bottom. The others follow clockwise.
 */
export function felt(view, near) {
  const players = view.seats.length;
  const [side, across] = SIDES[players];
  const others = Array.from({ length: players - 1 }, (_, n) => (near + 1 + n) % players);
  const sides = {
    left: others.slice(0, side),
    far: others.slice(side, side + across),
    right: others.slice(side + across),
  };
  const winner = stage.sweeping && stage.trick?.winner;
  const toward =
    Object.entries(sides).find(([, seats]) => seats.some((seat) => seat === winner))?.[0] ?? "near";
  return h(
    "section.felt.dark",
    {
      class: classes({
        [`seats-${players}`]: true,
        [`sweep to-${toward}`]: stage.sweeping && !stage.lookingBack,
      }),
      "aria-label": t("The table"),
    },
    h(
      "div.ring",
      null,
      Object.entries(sides).map(([name, seats]) =>
        h(
          `div.${name}`,
          null,
          seats.map((seat) => h("div.seat", { key: seat }, plate(view, seat), spot(view, seat))),
        ),
      ),
      h("div.near", null, spot(view, near)),
    ),
  );
}

/**
 * @param {GameView} view
 * @param {number} seat
 */
function spot(view, seat) {
  return h("div.spot", { key: seat }, contentOf(view, seat));
}

/**
 * @param {GameView} view
 * @param {number} seat
 */
function contentOf(view, seat) {
  const { game } = view;
  if (stage.lookingBack && game.last_trick) return played(game.last_trick, seat, view.seats.length);
  if (stage.trick) return played(stage.trick, seat, view.seats.length);
  if (stage.result && game.sheet.length) return result(view, seat);
  const forehead = game.seen?.[seat];
  const sealed = game.bid_total === null && !game.to_move.includes(seat);
  const fist = h("span.fist", { key: "fist" }, icon("fist"), spoken(t("Has bid.")));
  if (forehead) {
    const words = t("On their forehead: {card}.", { card: cardName(forehead) });
    return [h("span.forehead", { key: forehead }, cardFace(forehead), spoken(words)), sealed && fist];
  }
  if (view.plays.length) return played(game.trick, seat, view.seats.length);
  if (sealed) return fist;
  const bid = view.bids[seat];
  return (
    bid !== null && h("span.bid-made", { key: "bid", "aria-hidden": "true" }, h("small", null, t("BID")), bid)
  );
}

/**
 * A seat's card in a trick, marked if it is winning.
 * @param {Trick} trick
 * @param {number} seat
 * @param {number} players
 */
export function played(trick, seat, players) {
  const play = trick.plays[(seat - trick.leader + players) % players];
  if (!play) return null;
  const winning = seat === trick.winner;
  return h(
    "span.played",
    { key: `played ${play}`, class: winning && "winning", "data-played": play },
    cardFace(play),
    winning && h("span.rosette", null, icon("star")),
    spoken(winning ? t("{card}, winning.", { card: cardName(play) }) : cardName(play)),
  );
}

/**
 * @param {GameView} view
 * @param {number} seat
 */
function result({ game }, seat) {
  const { bids, took, points, sips } = game.sheet[game.sheet.length - 1];
  const made = bids[seat] === took[seat];
  const owed = sips?.[seat] ?? 0;
  return h(
    "span.result",
    { key: "result", class: made ? "made" : "missed", "data-result": seat },
    spoken(made ? t("made") : t("missed")),
    h("small", null, `${took[seat]}/${bids[seat]} ${made ? "✓" : "✗"}`),
    h("b", null, gained(points[seat])),
    owed > 0 && h("small", { "aria-hidden": "true" }, owed, icon("glass")),
    owed > 0 && spoken(tn("{n} sip", "{n} sips", owed)),
  );
}
