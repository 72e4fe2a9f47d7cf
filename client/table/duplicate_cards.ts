import type { GameView } from "../shared/api/types";

/**
 * With two packs, a hand can hold a card twice. The server does not say which of the two was played,
 * so this remembers the one that was touched. A place is an index into the hand as it was dealt.
 */
export class DuplicateCards {
  #touched = new Map<string, number>();

  touch({ hand, game }: GameView, place: number) {
    const card = game.dealt[place];
    if (count(hand, card) > 1) this.#touched.set(card, place);
  }

  isHeld({ hand, game: { dealt } }: GameView, place: number) {
    const left = count(hand, dealt[place]);
    return left === count(dealt, dealt[place]) || (left > 0 && place !== this.#firstToGo(dealt, place));
  }

  /** Whether this held card is the one that leaves when its name is played. */
  goesNext({ hand, game: { dealt } }: GameView, place: number) {
    return count(hand, dealt[place]) === 1 || place === this.#firstToGo(dealt, place);
  }

  #firstToGo(dealt: string[], place: number) {
    return this.#touched.get(dealt[place]) ?? dealt.lastIndexOf(dealt[place]);
  }
}

function count(cards: string[], card: string) {
  return cards.filter((each) => each === card).length;
}
