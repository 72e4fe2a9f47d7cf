// The seats that this device holds at the table: none for a spectator, several for pass and play.

import { Connection } from "../lib/connection.js";
/** @import {Admitted, Command, View} from "../types.js" */
import { byId } from "../lib/dom.js";
import { complain } from "../lib/flash.js";
import { api, messageOf } from "../lib/http.js";
import { t } from "../lib/i18n.js";
import { keepTokens, linkedToken, tokensAt } from "../lib/memory.js";
import { redraw } from "../lib/redraw.js";

/** @param {View | null | undefined} view */
export function hasMove(view) {
  return Boolean(view?.legal.bids.length || view?.legal.plays.length);
}

class Device {
  code = byId("app").dataset.table ?? "";
  /** Why this device no longer holds a seat, or has no table. */
  farewell = "";
  /** @type {Connection[]} */
  #held = [];
  /** @type {Connection | null} */
  #spectator = null;
  /** @type {Connection | null} On a shared device, whose cards are uncovered. */
  #uncovered = null;

  connect() {
    const linked = linkedToken();
    const tokens = [...tokensAt(this.code), ...(linked ? [linked] : [])];
    // The address keeps the token only where the browser cannot.
    if (keepTokens(this.code, tokens) && linked) history.replaceState(null, "", location.pathname);
    for (const token of tokens) this.#hold(token);
    this.#settle();
  }

  get #seated() {
    return this.#held.filter((each) => typeof each.view?.seat === "number");
  }

  /** The seat numbers held here. */
  get seats() {
    return this.#seated.map((each) => Number(each.view?.seat));
  }

  get shared() {
    return this.#seated.length > 1;
  }

  /** Under the cover, a shared device shows what a spectator sees. */
  get covered() {
    return this.shared && !this.#uncovered;
  }

  /** The connection whose view is on the screen. */
  get shown() {
    // Until every seat has answered, a shared device would pass for one person's and show their hand.
    const silent = this.#held.find((each) => !each.view);
    if (silent) return silent;
    const inPlay = ["bidding", "playing", "scored"].includes(this.#speaker?.view?.phase ?? "");
    return this.shared && inPlay ? (this.#uncovered ?? this.#spectator) : this.#speaker;
  }

  /** The connection that speaks for this device: the host's, if the host is here. */
  get #speaker() {
    const host = this.#seated.find((each) => each.view?.seat === each.presence?.host);
    return host ?? this.#seated[0] ?? this.#held[0] ?? this.#spectator;
  }

  /** Who acts as host now. */
  get host() {
    return this.shown?.presence?.host ?? this.shown?.view?.host ?? 0;
  }

  get hosting() {
    return this.seats.includes(this.host);
  }

  /** The view of a seat here whose move it is. */
  get mover() {
    return this.#seated.find((each) => hasMove(each.view) && !each.view?.seats[Number(each.view.seat)].away)
      ?.view;
  }

  /** @param {number} seat */
  isHere(seat) {
    return this.shown?.presence?.here[seat] ?? true;
  }

  /** @param {number} seat */
  tokenOf(seat) {
    return this.#of(seat)?.token ?? null;
  }

  /** @param {number} seat */
  uncover(seat) {
    this.#uncovered = this.#of(seat) ?? null;
    this.#settle();
  }

  /**
   * Shows the reason if it is refused.
   * @param {Command} command
   * @param {number | null} [seat] Whose command it is, where that matters on a shared device.
   */
  async send(command, seat = null) {
    try {
      await (this.#of(seat) ?? this.#speaker)?.send(command);
      return true;
    } catch (error) {
      complain(messageOf(error));
      return false;
    }
  }

  /**
   * Takes a new seat, or asks the host for one. Rejects with the refusal.
   * @param {"seats" | "requests"} route
   * @param {object} body
   */
  async sitDown(route, body) {
    /** @type {Admitted} */
    const { token } = await api(`tables/${this.code}/${route}`, { body });
    if (!keepTokens(this.code, [...tokensAt(this.code), token]))
      history.replaceState(null, "", `#seat=${token}`);
    this.farewell = "";
    this.#hold(token);
  }

  /** @param {number | null} seat */
  #of(seat) {
    return this.#seated.find((each) => each.view?.seat === seat);
  }

  /** @param {string} token */
  #hold(token) {
    if (this.#held.some((each) => each.token === token)) return;
    this.#held.push(new Connection(`tables/${this.code}`, token, () => this.#settle()));
  }

  #settle() {
    for (const gone of this.#held.filter((each) => each.ended)) this.#letGo(gone);
    if (this.#held.length !== 1)
      this.#spectator ??= new Connection(`tables/${this.code}`, null, () => this.#settle());
    if (this.#spectator?.ended) this.farewell = this.#spectator.ended.message;
    if (!hasMove(this.#uncovered?.view) || this.#uncovered?.ended) this.#uncovered = null;
    redraw();
  }

  /** @param {Connection} gone */
  #letGo(gone) {
    this.#held = this.#held.filter((each) => each !== gone);
    if (gone.ended?.code !== "bad_token") return;
    keepTokens(
      this.code,
      tokensAt(this.code).filter((token) => token !== gone.token),
    );
    this.farewell =
      gone.view?.seat === null
        ? t("The host did not give you that seat.")
        : t("This device no longer holds its seat: the host moved or removed it.");
  }
}

export const device = new Device();
