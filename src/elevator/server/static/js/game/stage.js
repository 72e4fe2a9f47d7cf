// What lies on the felt. The server has already moved on when a trick or a round ends, so the page
// itself lets the trick rest, sends it to its winner, and then shows the result. No move waits for this.

/** @import {Trick, View} from "../types.js" */
import { redraw } from "../lib/redraw.js";

const REST = 1200;
const REST_WHEN_HURRIED = 700;
const SWEEP = 320;
const RESULT = 2600;

class Stage {
  /** @type {Trick | null} A finished trick that is still on the felt. */
  trick = null;
  sweeping = false;
  /** Whether the last round's result is on show, once the trick has gone. */
  result = false;
  /** Whether the player has asked to see the last trick again. */
  lookingBack = false;
  /** @type {View | null} */
  #view = null;
  #endedAt = 0;
  #timer = 0;

  get idle() {
    return !this.trick && !this.result;
  }

  /** @param {View} view */
  follow(view) {
    const old = this.#view;
    if (view.version > (old?.version ?? 0)) {
      this.#view = view;
      const last = view.game?.last_trick ?? null;
      if (old && JSON.stringify(last) !== JSON.stringify(old.game?.last_trick ?? null)) {
        this.trick = last;
        this.lookingBack = false;
        this.result = (view.game?.sheet.length ?? 0) > (old.game?.sheet.length ?? 0);
        this.#endedAt = performance.now();
      }
    }
    this.#advance();
  }

  /** The player has made their next move, and wants to see it. */
  clear() {
    this.trick = null;
    this.result = false;
  }

  /** @param {boolean} wanted */
  lookBack(wanted) {
    this.lookingBack = wanted;
    redraw();
  }

  #advance() {
    const view = this.#view;
    const hurried = Boolean(view?.game?.trick.plays.length);
    const rest = hurried && !this.result ? REST_WHEN_HURRIED : REST;
    const resultUntil = rest + SWEEP + (hurried ? RESULT / 2 : RESULT);
    const age = performance.now() - this.#endedAt;
    if (age >= rest + SWEEP) this.trick = null;
    if (age >= resultUntil) this.result = false;
    if (view?.phase === "scored") this.result = true;
    this.sweeping = Boolean(this.trick) && age >= rest && !this.lookingBack;
    clearTimeout(this.#timer);
    const next = [rest, rest + SWEEP, resultUntil].find((moment) => moment > age);
    if (next && !this.idle) this.#timer = setTimeout(redraw, next - age + 1);
  }
}

export const stage = new Stage();
