/** @import {Command, Presence, Reason} from "../types.js" */
import { api, newId, Refused } from "./http.js";

const POLL_EVERY = 1200;
const OPEN_WITHIN = 4000;
// The server speaks at least every five seconds.
const SILENT_FOR = 12000;

/**
 * A line to a table or a scorepad. A WebSocket carries it when it can, and polling covers the gaps.
 * A command is sent again until it is answered: its id makes that safe.
 * @template {{version: number}} [View=import("../types.js").View]
 */
export class Connection {
  /** @type {View | null} */
  view = null;
  /** @type {Presence | null} */
  presence = null;
  /** When the turn timer runs out, on this device's clock. */
  deadline = Infinity;
  lost = false;
  /** @type {Reason | null} Why the server will not have this token, or this table. */
  ended = null;

  /** @type {Map<string, {command: Command, answered: (refusal?: Reason) => void}>} */
  #pending = new Map();
  /** @type {WebSocket | null} */
  #socket = null;
  #live = false;
  #polling = false;
  #failures = 0;
  #timer = 0;
  #path;
  #changed;

  /**
   * @param {string} path
   * @param {string | null} token
   * @param {() => void} changed
   */
  constructor(path, token, changed) {
    this.token = token;
    this.#path = path;
    this.#changed = changed;
    this.#open();
    addEventListener("online", () => this.#open());
    addEventListener("offline", () => this.#drop());
    // A phone that wakes may hold a socket that died while it slept.
    document.addEventListener("visibilitychange", () => document.hidden || this.#open());
  }

  /**
   * @param {Command} command
   * @returns {Promise<void>} Settles when the command is stored or refused.
   */
  send(command) {
    return new Promise((resolve, reject) => {
      const id = command.id ?? newId();
      const answered = (/** @type {Reason | undefined} */ refusal) => {
        this.#pending.delete(id);
        if (refusal) reject(new Refused(refusal));
        else resolve();
      };
      if (this.ended) return answered(this.ended);
      const sent = { ...command, id };
      this.#pending.set(id, { command: sent, answered });
      if (this.#live) this.#socket?.send(JSON.stringify(sent));
      else this.#post(id, sent).catch(() => this.#poll());
    });
  }

  #open() {
    this.#hangUp();
    if (this.ended) return;
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/${this.#path}/live`);
    this.#socket = socket;
    socket.onopen = () => socket.send(JSON.stringify({ token: this.token, presence: true }));
    socket.onmessage = (event) => this.#hear(socket, JSON.parse(event.data));
    socket.onclose = () => this.#drop();
    this.#after(OPEN_WITHIN, () => this.#drop());
  }

  /**
   * @param {WebSocket} socket
   * @param {{type: string, id: string | null, view: View, presence: Presence} & Reason} message
   */
  #hear(socket, message) {
    this.#after(SILENT_FOR, () => this.#drop());
    if (message.type === "view") {
      if (!this.#live) for (const { command } of this.#pending.values()) socket.send(JSON.stringify(command));
      this.#live = true;
      this.#failures = 0;
      this.#show(message.view);
    } else if (message.type === "presence") {
      socket.send('{"type":"here"}');
      this.#attend(message.presence);
    } else if (message.id) {
      this.#pending.get(message.id)?.answered(message.type === "refused" ? message : undefined);
    } else if (!new Refused(message).passing) {
      this.#end(message);
    }
  }

  #drop() {
    // Where sockets never work, a failed try says nothing: the polling says whether we are in touch.
    if (this.#live) this.#lose();
    this.#hangUp();
    if (this.ended) return;
    const wait = Math.min(15000, 400 * 2 ** this.#failures++);
    this.#after(wait * (0.5 + Math.random()), () => this.#open());
    this.#poll();
  }

  #hangUp() {
    clearTimeout(this.#timer);
    this.#live = false;
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }

  async #poll() {
    if (this.#polling) return;
    this.#polling = true;
    while (!this.#live && !this.ended) {
      try {
        for (const [id, { command }] of this.#pending) await this.#post(id, command);
        this.#show(await api(this.#path, { token: this.token }));
        if (this.#path.startsWith("tables/"))
          this.#attend(await api(`${this.#path}/presence`, { token: this.token }));
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        if (!error.passing) this.#end(error);
        else if (!this.#live) this.#lose();
      }
      await new Promise((resume) => setTimeout(resume, POLL_EVERY));
    }
    this.#polling = false;
  }

  /**
   * @param {string} id
   * @param {Command} command
   */
  async #post(id, command) {
    try {
      this.#show(await api(`${this.#path}/commands`, { body: command, token: this.token }));
      this.#pending.get(id)?.answered();
    } catch (error) {
      if (!(error instanceof Refused) || error.passing) throw error;
      this.#pending.get(id)?.answered(error);
    }
  }

  /** @param {View} view */
  #show(view) {
    this.lost = false;
    if (view.version > (this.view?.version ?? 0)) this.view = view;
    this.#changed();
  }

  /** @param {Presence | null} presence A scorepad has none, only its heartbeat. */
  #attend(presence) {
    this.presence = presence;
    this.deadline = Date.now() + (presence?.seconds_left ?? Infinity) * 1000;
    this.#changed();
  }

  #lose() {
    this.lost = true;
    this.#changed();
  }

  /** @param {Reason} reason */
  #end(reason) {
    this.ended = reason;
    this.#hangUp();
    for (const { answered } of this.#pending.values()) answered(reason);
    this.#changed();
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} action
   */
  #after(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }
}
