// This phone's line to the scorepad. Whatever is written goes into an outbox that outlasts the page,
// shows at once, and is sent in order whenever the server can be reached.

/** @import {Command, PadView} from "../types.js" */
import { Connection } from "../lib/connection.js";
import { byId } from "../lib/dom.js";
import { newId, Refused } from "../lib/http.js";
import { keepPad, keptPad, linkedToken } from "../lib/memory.js";
import { redraw } from "../lib/redraw.js";

const RETRY_AFTER = 2000;

class Pen {
  code = byId("app").dataset.pad ?? "";
  /** @type {string[]} Why entries were refused, until somebody has read it. */
  refusals = [];
  /** @type {Connection<PadView> | null} */
  #line = null;
  #sending = false;
  /** @type {Map<string | undefined, (refusal: string) => void>} */
  #listeners = new Map();

  connect() {
    this.#open(linkedToken() ?? keptPad(this.code).token);
  }

  get token() {
    return this.#line?.token ?? null;
  }

  get lost() {
    return Boolean(this.#line?.lost);
  }

  get farewell() {
    return this.#line?.ended?.message ?? "";
  }

  get unsent() {
    return keptPad(this.code).outbox;
  }

  /** The pad with the unsent bids and tricks written in. Their points wait for the server. */
  get view() {
    if (!this.#line?.view || this.farewell) return null;
    const view = structuredClone(this.#line.view);
    for (const command of this.unsent) {
      const round = view.rounds[Number(command.round) - 1];
      if (!round) continue;
      if (command.type === "trump") round.trump = String(command.trump);
      if (command.type === "bid") round.bids[Number(command.player)] = Number(command.bid);
      if (command.type === "score")
        Object.assign(round, { bids: command.bids, took: command.took, points: [], scored: true });
    }
    return { ...view, round: view.rounds.findIndex((round) => !round.scored) + 1 || null };
  }

  /**
   * @param {Command} command
   * @param {number} [patience] How long to wait for its answer, in milliseconds.
   * @returns {Promise<string>} The reason, if it is refused by then. A later one goes to `refusals`.
   */
  write(command, patience = 0) {
    const id = newId();
    keepPad(this.code, { outbox: [...this.unsent, { ...command, id }] });
    redraw();
    this.#send();
    return new Promise((resolve) => {
      this.#listeners.set(id, resolve);
      setTimeout(() => {
        this.#listeners.delete(id);
        resolve("");
      }, patience);
    });
  }

  /**
   * A number that is typed but not yet written.
   * @param {number} round
   * @param {string} field
   * @returns {number | undefined}
   */
  typed(round, field) {
    return keptPad(this.code).typed[`${round} ${field}`];
  }

  /**
   * @param {number} round
   * @param {string} field
   * @param {number} value
   */
  type(round, field, value) {
    keepPad(this.code, { typed: { ...keptPad(this.code).typed, [`${round} ${field}`]: value } });
    redraw();
  }

  /** @param {number} round */
  forgetTyped(round) {
    const others = Object.entries(keptPad(this.code).typed).filter(([key]) => !key.startsWith(`${round} `));
    keepPad(this.code, { typed: Object.fromEntries(others) });
  }

  /** @param {string | null} token */
  #open(token) {
    let known = false;
    /** @type {Connection<PadView>} */
    const line = new Connection(`pads/${this.code}`, token, () => {
      if (line !== this.#line) return;
      if (line.ended?.code === "bad_token") {
        this.refusals.push(line.ended.message);
        const kept = keptPad(this.code).token;
        return this.#open(kept === token ? null : kept);
      }
      if (line.view && !known) {
        known = true;
        // The address keeps the token only where the browser cannot.
        if (keepPad(this.code, token ? { token } : {})) history.replaceState(null, "", location.pathname);
        this.#send();
      }
      redraw();
    });
    this.#line = line;
  }

  async #send() {
    if (this.#sending) return;
    this.#sending = true;
    while (this.unsent.length > 0 && this.#line?.token && !this.#line.ended) {
      const [command] = this.unsent;
      try {
        await this.#line.send(command);
        this.#settle(command, "");
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        if (error.passing) await new Promise((resume) => setTimeout(resume, RETRY_AFTER));
        else if (!this.#line.ended) this.#settle(command, error.message);
      }
    }
    this.#sending = false;
  }

  /**
   * @param {Command} command
   * @param {string} refusal
   */
  #settle(command, refusal) {
    keepPad(this.code, { outbox: this.unsent.filter(({ id }) => id !== command.id) });
    if (!refusal && command.type === "score") this.forgetTyped(Number(command.round));
    const listener = this.#listeners.get(command.id);
    if (listener) listener(refusal);
    else if (refusal) this.refusals.push(refusal);
    redraw();
  }
}

export const pen = new Pen();
