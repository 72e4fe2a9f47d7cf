import type { TableView } from "../shared/api/types";
import type { TableContext } from "./context";

const BEAT = 350;
const LOOK_AGAIN_AFTER = 40;

/** The part of a turn that a card goes through. */
interface CardChoice {
  waysToPlay(card: string): string[];
  raise(card: string): void;
  send(play: string): void;
}

/** Plays the card that needs no more thought when its turn comes: a forced one, or one chosen ahead. */
export class PlayAhead {
  /** A first tap raises a card ahead of the turn, a second confirms it, and a third puts it back. */
  chosen: { card: string; confirmed: boolean } | null = null;
  /** The card that is about to play itself. */
  playing: string | null = null;
  #turn = "";
  #timer = 0;

  constructor(private table: TableContext & { turn: CardChoice | null }) {}

  choose(card: string, atOnce: boolean) {
    const again = this.chosen?.card === card;
    this.chosen = again && this.chosen?.confirmed ? null : { card, confirmed: again || atOnce };
    this.table.clearFlash();
  }

  putBack() {
    this.chosen = null;
  }

  follow() {
    const { view, mover } = this.table.seats;
    if (view?.phase !== "playing" || !view.hand.includes(this.chosen?.card ?? "")) this.chosen = null;
    const turn = mover?.legal.plays.length ? `${mover.turn} ${view?.seat}` : "";
    if (turn === this.#turn) return;
    this.#turn = turn;
    clearTimeout(this.#timer);
    this.playing = mover && turn ? (this.#chosenPlay() ?? this.#forcedPlay(mover)) : null;
    if (this.playing) this.#timer = setTimeout(() => this.#play(), BEAT);
  }

  #chosenPlay() {
    const {
      chosen,
      table: { turn },
    } = this;
    this.chosen = null;
    if (!chosen || !turn) return null;
    const ways = turn.waysToPlay(chosen.card);
    if (chosen.confirmed && ways.length === 1) return ways[0];
    turn.raise(chosen.card);
    return null;
  }

  #forcedPlay({ legal, hand, kind }: TableView) {
    // While a shared device is covered, a card that played itself would tell the room about the hand.
    const isSecret = this.table.seats.covered && hand.length > 1;
    const isForced = legal.plays.length === 1 && kind !== "guided" && !isSecret;
    return isForced && this.table.storage.get("forcedCards") ? legal.plays[0] : null;
  }

  #play() {
    const { stage, seats, turn } = this.table;
    const { mover } = seats;
    const card = this.playing;
    if (!mover || !card) return;
    if (stage.trick || stage.showsLastTrick) {
      this.#timer = setTimeout(() => this.#play(), LOOK_AGAIN_AFTER);
      return;
    }
    this.playing = null;
    if (seats.covered)
      this.table.attempt(() => seats.send({ type: "play", card, turn: mover.turn }, mover.seat));
    else turn?.send(card);
  }
}
