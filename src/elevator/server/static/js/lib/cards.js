import { h, icon } from "./dom.js";
import { t } from "./i18n.js";

const HIDDEN = "??";
export const JOKER = "JK";

/** @type {Record<string, string>} */
export const SUIT_NAMES = { C: t("clubs"), D: t("diamonds"), H: t("hearts"), S: t("spades") };

/** @type {Record<string, string>} */
const RANK_NAMES = { T: "10", J: t("jack"), Q: t("queen"), K: t("king"), A: t("ace") };

// Translators: the corner letters of the jack, queen, king and ace, in that order.
const LETTERS = t("J Q K A").split(" ");

/** @param {string} play */
export function cardName(play) {
  if (play === HIDDEN) return t("your hidden card");
  if (play === JOKER) return t("joker");
  if (play.startsWith(JOKER)) return t("joker, naming {suit}", { suit: SUIT_NAMES[play[3]] });
  return t("{rank} of {suit}", { rank: RANK_NAMES[play[0]] ?? play[0], suit: SUIT_NAMES[play[1]] });
}

/**
 * A card's picture, as wide as the font is high. Whoever shows it also says its name.
 * @param {string} play
 */
export function cardFace(play) {
  const picture = { "aria-hidden": "true" };
  if (play === HIDDEN) return h("span.card.back", picture, icon("lift"));
  if (play.startsWith(JOKER)) {
    const named = play[3];
    return h(
      "span.card.joker",
      picture,
      h("span.index", null, icon("star"), named && h(`span.suit-${named}`, null, icon(named))),
      h("span.pip", null, icon("joker")),
    );
  }
  const [rank, suit] = play;
  const index = rank === "T" ? "10" : (LETTERS["JQKA".indexOf(rank)] ?? rank);
  return h(
    `span.card.suit-${suit}.rank-${rank}`,
    picture,
    h("span.index", null, h("b", null, index), icon(suit)),
    "JQK".includes(rank) && h("span.crown", null, icon(rank)),
    h("span.pip", null, icon(suit)),
  );
}
