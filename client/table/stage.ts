import type { TableView, Trick } from "../shared/api/types";

const REST = 1200;
const REST_WHEN_HURRIED = 700;
const SWEEP = 320;
const RESULT = 2600;

/** Whether a trick has ended between two views. */
export function trickEnded(before: TableView, after: TableView) {
  return JSON.stringify(before.game?.last_trick ?? null) !== JSON.stringify(after.game?.last_trick ?? null);
}

export function roundEnded(before: TableView, after: TableView) {
  return (after.game?.sheet.length ?? 0) > (before.game?.sheet.length ?? 0);
}

/**
 * What lies on the felt. The server has already moved on when a trick ends, so the page itself lets the
 * trick rest, sweeps it to its winner, and then shows the round's result. No move waits for this.
 */
export class Stage {
  /** A finished trick that is still on the felt. */
  trick: Trick | null = null;
  sweeping = false;
  /** Whether the last round's result is shown, once the trick has gone. */
  showsResult = false;
  /** Whether the player has asked to see the last trick again. */
  showsLastTrick = false;
  #view: TableView | null = null;
  #trickEndedAt = 0;
  #timer = 0;

  constructor(private changed: () => void) {}

  get idle() {
    return !this.trick && !this.showsResult;
  }

  follow(view: TableView) {
    const before = this.#view;
    if (before && view.version <= before.version) return;
    this.#view = view;
    if (before && trickEnded(before, view)) {
      this.trick = view.game?.last_trick ?? null;
      this.showsLastTrick = false;
      this.showsResult = roundEnded(before, view);
      this.#trickEndedAt = performance.now();
    }
    this.#advance();
  }

  /** Makes room for the card that the player has just played. */
  clear() {
    this.trick = null;
    this.showsResult = false;
    this.#advance();
  }

  showLastTrick(wanted: boolean) {
    this.showsLastTrick = wanted;
    this.#advance();
  }

  #advance() {
    // Once the next trick has begun, the old one and the result get less time.
    const hurried = Boolean(this.#view?.game?.trick.plays.length);
    const sweepAt = hurried && !this.showsResult ? REST_WHEN_HURRIED : REST;
    const goneAt = sweepAt + SWEEP;
    const idleAt = goneAt + (hurried ? RESULT / 2 : RESULT);
    const age = performance.now() - this.#trickEndedAt;
    if (age >= goneAt) this.trick = null;
    if (age >= idleAt) this.showsResult = false;
    if (this.#view?.phase === "scored") this.showsResult = true;
    this.sweeping = this.trick !== null && age >= sweepAt && !this.showsLastTrick;
    clearTimeout(this.#timer);
    const next = [sweepAt, goneAt, idleAt].find((moment) => moment > age);
    if (next && !this.idle) this.#timer = setTimeout(() => this.#advance(), next - age + 1);
    this.changed();
  }
}
