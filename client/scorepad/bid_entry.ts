import type { PadView } from "../shared/api/types";

const HELD_FOR = 1500;

/** A bid that is asked for or, with no `player`, a round's tricks. */
interface Question {
  at: number;
  player?: number;
}

/**
 * What the buttons under the thumb are asking for. When another pen answers first, they stay as they are
 * for a moment, so that a tap that was already on its way does not answer the next question.
 */
export class BidEntry {
  /** The question that another pen has just answered. */
  held: Question | null = null;
  #asked: Question | null = null;
  #timer = 0;
  #ownVersion = 0;

  constructor(private changed: () => void) {}

  follow({ round: at, rounds, version }: PadView) {
    const asked = version === this.#ownVersion ? null : this.#asked;
    const round = asked && rounds[asked.at - 1];
    if (round && (asked.player === undefined ? round.scored : round.bids[asked.player] !== null)) {
      this.held = asked;
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => {
        this.held = null;
        this.changed();
      }, HELD_FOR);
    }
    const now = at && rounds[at - 1];
    this.#asked = now ? { at, player: now.order.find((player) => now.bids[player] === null) } : null;
  }

  /** `version` is for an entry that shows only once the server has it. */
  answeredHere(version = 0) {
    this.#ownVersion = version;
    this.#asked = null;
    this.held = null;
  }
}
