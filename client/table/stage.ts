import type { TableView, Trick } from "../shared/api/types";

// These fit the server's pauses, which are shorter for somebody who plays alone.
const REST = 1200;
const SHORT_REST = 620;
const SPEEDS = { slow: 1.7, normal: 1, fast: 0.7 };
const RESULT = 2000;
export const SWEEP = 260;

/** Whether a trick has ended between two views. */
export function trickEnded(before: TableView, after: TableView) {
  if (wentBack(before, after)) return false;
  return JSON.stringify(before.game?.last_trick ?? null) !== JSON.stringify(after.game?.last_trick ?? null);
}

/** Whether a move was taken back, or the round in play was thrown in to end the game. */
export function wentBack(before: TableView, after: TableView) {
  return after.taken_back > before.taken_back || (after.phase === "finished" && !roundEnded(before, after));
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
  #hasMove = false;
  #trickEndedAt = 0;
  #timer = 0;

  constructor(private changed: () => void) {}

  get idle() {
    return !this.trick && !this.showsResult;
  }

  /** `hasMove` is for the whole device, since a shared one shows a spectator's view between turns. */
  follow(view: TableView, hasMove: boolean) {
    const before = this.#view;
    if (
      before &&
      (view.version < before.version || (view.version === before.version && hasMove === this.#hasMove))
    )
      return;
    this.#view = view;
    this.#hasMove = hasMove;
    if (before && view.taken_back > before.taken_back) this.trick = null;
    if (before && trickEnded(before, view)) {
      this.trick = view.game?.last_trick ?? null;
      this.showsLastTrick = false;
      this.showsResult = roundEnded(before, view);
      this.#trickEndedAt = performance.now();
    }
    this.#advance();
  }

  /** Makes room for the card that the player has just played, or skips what is left to show. */
  clear() {
    this.trick = null;
    this.showsLastTrick = false;
    this.showsResult = false;
    this.#advance();
  }

  showLastTrick(wanted: boolean) {
    this.showsLastTrick = wanted;
    this.#advance();
  }

  #advance() {
    const view = this.#view;
    // Once the next trick has begun, the old one and the result get less time.
    const hurried = Boolean(view?.game?.trick.plays.length);
    const isBrisk = (view?.alone && view.kind !== "guided") || (hurried && !this.showsResult);
    const sweepAt = isBrisk ? SHORT_REST * SPEEDS[view?.speed ?? "normal"] : REST;
    const goneAt = sweepAt + SWEEP;
    const idleAt = goneAt + (hurried ? RESULT / 2 : RESULT);
    const age = performance.now() - this.#trickEndedAt;
    if (age >= goneAt) this.trick = null;
    if (age >= idleAt || this.#hasMove) this.showsResult = false;
    if (view?.phase === "scored") this.showsResult = true;
    this.sweeping = this.trick !== null && age >= sweepAt && !this.showsLastTrick;
    clearTimeout(this.#timer);
    const next = [sweepAt, goneAt, idleAt].find((moment) => moment > age);
    if (next && !this.idle) this.#timer = setTimeout(() => this.#advance(), next - age + 1);
    this.changed();
  }
}
