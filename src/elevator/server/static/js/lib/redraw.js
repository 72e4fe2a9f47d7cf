// The page is drawn from its state, whole. Whatever changes the state calls redraw().

import { messageOf, Refused } from "./http.js";

let draw = () => {};
let queued = false;

/** @param {() => void} drawPage */
export function drawWith(drawPage) {
  draw = drawPage;
  redraw();
}

export function redraw() {
  if (queued) return;
  queued = true;
  queueMicrotask(() => {
    queued = false;
    draw();
  });
}

/**
 * Something fetched for a screen. The last answer stays on show while the next one loads.
 * @template T
 */
export class Fetched {
  /** @type {T | null} */
  value = null;
  problem = "";
  #key = "";

  /**
   * @param {unknown} question Loads again when this changes.
   * @param {() => Promise<T>} load
   */
  about(question, load) {
    const key = JSON.stringify(question);
    if (key !== this.#key) {
      this.#key = key;
      load().then(
        (value) => this.#settle(key, value, ""),
        (error) => {
          this.#settle(key, null, messageOf(error));
          if (error instanceof Refused && error.passing) setTimeout(() => this.#retry(), 3000);
        },
      );
    }
    return this;
  }

  /**
   * @param {string} key
   * @param {T | null} value
   * @param {string} problem
   */
  #settle(key, value, problem) {
    if (key !== this.#key) return;
    this.value = value;
    this.problem = problem;
    redraw();
  }

  #retry() {
    this.#key = "";
    redraw();
  }
}
