// Cards in words.

import type { Move } from "./api/types";
import { t } from "./i18n";

export const HIDDEN = "??";
export const JOKER = "JK";

export const SUIT_NAMES: Record<string, string> = {
  C: t("clubs"),
  D: t("diamonds"),
  H: t("hearts"),
  S: t("spades"),
};

const RANK_NAMES: Record<string, string> = {
  T: "10",
  J: t("jack"),
  Q: t("queen"),
  K: t("king"),
  A: t("ace"),
};

/** The suit that a led joker names, as in "JK:H". */
export function namedSuit(play: string): string | undefined {
  return play.split(":")[1];
}

export function cardName(play: string) {
  if (play === HIDDEN) return t("your hidden card");
  if (play === JOKER) return t("joker");
  const named = namedSuit(play);
  if (named) return t("joker, naming {suit}", { suit: SUIT_NAMES[named] });
  return t("{rank} of {suit}", { rank: RANK_NAMES[play[0]] ?? play[0], suit: SUIT_NAMES[play[1]] });
}

/** It is for the middle of a sentence. */
export function moveName(move: Move) {
  return typeof move === "number" ? t("a bid of {bid}", { bid: move }) : cardName(move);
}

/** With no card left `undealt`, a turned card is the dealer's own. */
export function trumpSentence(trump: string | null, turned: string | null = null, undealt = 1) {
  const sentence = trump ? t("Trump is {suit}.", { suit: SUIT_NAMES[trump] }) : t("There is no trump.");
  if (!turned) return sentence;
  const card = cardName(turned);
  return `${undealt ? t("Turned card: {card}.", { card }) : t("The dealer shows and keeps: {card}.", { card })} ${sentence}`;
}
