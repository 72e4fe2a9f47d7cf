import { Connection } from "../shared/api/connection";
import { type RequestOptions, refusalOf, withId } from "../shared/api/transport";
import type { Presence, SeatGrant, TableCommand, TableView } from "../shared/api/types";
import { type Environment, linkedToken } from "../shared/controller";
import { t } from "../shared/i18n";
import { HAS_SERVER } from "../shared/venue";
import { Cover } from "./cover";

export const REFUSED = t("The host did not give you that seat.");

type TableConnection = Connection<TableView, TableCommand>;

/** A name alone takes a new seat. With `seat`, it asks the host for one that is taken. */
export interface SeatWish {
  name?: string;
  seat?: number;
}

export function hasMove(view: TableView | null | undefined) {
  return Boolean(view?.legal.bids.length || view?.legal.plays.length);
}

/** Whether the seat has a move that is not a bot's to make. */
function isPlayersMove(view: TableView | null | undefined): view is TableView {
  return hasMove(view) && !view?.seats[Number(view.seat)].away;
}

/** The seats that this device holds: none for a spectator, and several for pass and play. */
export class DeviceSeats {
  /** The view that is on the screen. */
  view: TableView | null = null;
  presence: Presence | null = null;
  /** Why this device no longer holds a seat, or has no table. */
  problem = "";
  /** Whether a seat is on its way from another device. */
  receiving = false;
  /** Its token is about to be refused, which is no surprise. */
  #givenUp: TableConnection | null = null;
  #connections: TableConnection[] = [];
  #spectator: TableConnection | null = null;
  #cover: Cover;

  constructor(
    private environment: Environment,
    readonly code: string,
  ) {
    this.#cover = new Cover(environment.storage, code);
  }

  /** Connects as a spectator, whatever seats the browser holds. */
  watch() {
    this.#update();
  }

  /** Connects every seat that is stored, and the one in the address. */
  connect() {
    const { storage, address } = this.environment;
    const moving = linkedToken(address, "move");
    if (moving && !this.receiving) this.#receive(moving);
    const linked = linkedToken(address);
    const tokens = [...storage.seatTokens(this.code), ...(linked ? [linked] : [])];
    // A token stays in the address only if the browser cannot save it.
    if (storage.saveSeatTokens(this.code, tokens) && linked) address.replaceFragment("");
    // With a personal link, this device may have the very token that is being replaced.
    for (const token of tokens) if (token !== moving) this.#add(token);
    this.#update();
  }

  /** Connects the seats that another tab has added. Any update saves, so a needless one would wake that tab. */
  catchUp() {
    const before = this.#connections.length;
    for (const token of this.environment.storage.seatTokens(this.code)) this.#add(token);
    if (this.#connections.length > before) this.#update();
  }

  /** The numbers of the seats that are held here. */
  get held() {
    return this.#seated.map((each) => Number(each.view?.seat));
  }

  get shared() {
    return this.#seated.length > 1;
  }

  /** Whether this device has a seat, and somebody on another has too. */
  get hasCompany() {
    const { held, view } = this;
    return (
      HAS_SERVER &&
      held.length > 0 &&
      Boolean(view?.seats.some(({ bot }, seat) => !bot && !held.includes(seat)))
    );
  }

  /** Whether the device goes from hand to hand, or did until somebody left it. */
  get passedAround() {
    return this.#connections.length > 0 && this.#cover.isInUse;
  }

  /** Until somebody says that they are looking, such a device shows what a spectator sees. */
  get covered() {
    return this.passedAround && !this.#uncovered && this.held.length > 0;
  }

  /** The seat of whoever is holding the device. It is null while that could be any of several people. */
  get holder() {
    const connection = this.passedAround ? this.#uncovered : this.#seated.at(0);
    return connection?.view?.seat ?? null;
  }

  /** On a covered device, who is to take it next: whoever has the move, or the only person left. */
  get awaited() {
    if (!this.covered) return null;
    return this.#connections.length > 1 ? (this.mover?.seat ?? null) : this.held[0];
  }

  get lost() {
    return Boolean(this.#shown?.lost);
  }

  get deadline() {
    return this.#shown?.deadline ?? Infinity;
  }

  /** The view that says what this device may do. A covered device does not show it. */
  get own() {
    return this.#main?.view ?? null;
  }

  /** Whether the seat that acts as host is on this device. */
  get hosting() {
    return this.own !== null && this.own.seat === this.own.acting_host;
  }

  may(type: TableCommand["type"]) {
    return Boolean(this.own?.allowed.includes(type));
  }

  /** The view of one of this device's seats, even while it is covered. */
  viewOf(seat: number) {
    return this.#connectionOf(seat)?.view ?? null;
  }

  /** Whether this device may let a bot play for somebody on another. */
  canReplace(seat: number) {
    return Boolean(this.own?.replaceable.includes(seat)) && !this.held.includes(seat);
  }

  /** The requests for a seat that were sent from this device, and still wait. */
  get ownRequests() {
    return this.#connections.flatMap(({ view }) => view?.requests.filter(({ mine }) => mine) ?? []);
  }

  /** The view of a seat on this device whose move it is. */
  get mover() {
    const views = this.#seated.flatMap(({ view }) => (isPlayersMove(view) ? view : []));
    // Sealed bids come in the table's order, because that is the order in which their time runs out.
    const place = ({ game, seat }: TableView) => game?.to_move.indexOf(Number(seat)) ?? 0;
    return views.sort((one, other) => place(one) - place(other)).at(0);
  }

  isConnected(seat: number) {
    return this.presence?.here[seat] ?? true;
  }

  seatOf(token: string | null) {
    return this.#seated.find((each) => each.token === token)?.view?.seat ?? null;
  }

  tokenOf(seat: number | null) {
    return this.#connectionOf(seat)?.token ?? null;
  }

  uncover(seat: number) {
    if (this.#connections.length === 1) this.#cover.putAway();
    else this.#cover.looking = this.tokenOf(seat);
    this.#update();
  }

  send(command: TableCommand, seat: number | null = null) {
    return (this.#connectionOf(seat) ?? this.#main)?.send(command);
  }

  async take(wish: SeatWish) {
    await this.#obtain(wish.seat === undefined ? "seats" : "requests", { body: wish });
  }

  async withdrawRequest(seat: number) {
    const asks = ({ view }: TableConnection) =>
      view?.requests.some((each) => each.mine && each.seat === seat);
    this.#givenUp = this.#connections.find(asks) ?? null;
    const request = { body: {}, token: this.#givenUp?.token };
    if (request.token)
      await this.environment.transport.request(`tables/${this.code}/requests/withdraw`, request);
  }

  /** It goes by a request of its own, because the seat's socket closes before it could answer. */
  async leave(seat: number) {
    this.#givenUp = this.#connectionOf(seat) ?? null;
    const request = { body: withId({ type: "leave" }), token: this.#givenUp?.token };
    await this.environment.transport.request(`tables/${this.code}/commands`, request);
  }

  /** A new token takes the seat off the device that it came from. */
  async #receive(token: string) {
    this.receiving = true;
    try {
      await this.#obtain("tokens", { body: {}, token });
    } catch (error) {
      const refusal = refusalOf(error);
      // Back or a second scan opens the link again, on the device that already has the seat.
      if (!this.held.length)
        this.problem = refusal.temporary ? refusal.message : t("This link has already been used.");
    }
    this.receiving = false;
    this.#update();
  }

  async #obtain(route: string, request: RequestOptions) {
    const { transport, storage, address } = this.environment;
    const { token } = await transport.request<SeatGrant>(`tables/${this.code}/${route}`, request);
    const others = storage.seatTokens(this.code).filter((each) => each !== request.token);
    const saved = storage.saveSeatTokens(this.code, [...others, token]);
    address.replaceFragment(saved ? "" : `seat=${token}`);
    this.problem = "";
    this.#add(token);
  }

  get #seated() {
    return this.#connections.filter((each) => typeof each.view?.seat === "number");
  }

  /** The connection that acts for the whole device. It is the acting host's, who may do the most. */
  get #main() {
    const host = this.#seated.find((each) => each.view?.seat === each.view?.acting_host);
    return host ?? this.#seated.at(0) ?? this.#connections.at(0) ?? this.#spectator;
  }

  get #uncovered() {
    return this.#seated.find(({ token }) => token === this.#cover.looking);
  }

  get #shown() {
    // Until every seat has answered, it is not known who is here.
    const unanswered = this.#connections.find((each) => !each.view);
    if (unanswered) return unanswered;
    const inPlay = ["bidding", "playing", "scored"].includes(this.#main?.view?.phase ?? "");
    return this.passedAround && this.held.length && inPlay
      ? (this.#uncovered ?? this.#spectator)
      : this.#main;
  }

  #connectionOf(seat: number | null) {
    return this.#seated.find((each) => each.view?.seat === seat);
  }

  #open(token: string | null): TableConnection {
    return new Connection(this.environment.transport, `tables/${this.code}`, token, () => this.#update());
  }

  #add(token: string) {
    if (!this.#connections.some((each) => each.token === token)) this.#connections.push(this.#open(token));
  }

  #update() {
    if (this.#connections.length > 1) this.#cover.use();
    for (const ended of this.#connections.filter((each) => each.ended)) this.#remove(ended);
    if (this.#connections.length === 0 || this.passedAround) this.#spectator ??= this.#open(null);
    if (this.#spectator?.ended) this.problem = this.#spectator.ended.message;
    if (!isPlayersMove(this.#uncovered?.view)) this.#cover.looking = null;
    const shown = this.#shown;
    // While a new connection waits for its first view, the last one stays on the screen.
    if (shown && (shown.view || shown.lost || this.problem)) {
      this.view = shown.ended ? null : shown.view;
      this.presence = shown.presence;
    }
    this.environment.changed();
  }

  #remove(connection: TableConnection) {
    this.#connections = this.#connections.filter((each) => each !== connection);
    if (connection.ended?.code !== "bad_token") return;
    const { storage } = this.environment;
    const others = storage.seatTokens(this.code).filter((token) => token !== connection.token);
    storage.saveSeatTokens(this.code, others);
    // The second token was only a lost phone's, which came with the person's link.
    if (!connection.view && this.#connections.length === 1 && this.#cover.isNew) return this.#cover.putAway();
    if (connection === this.#givenUp) return;
    if (!connection.view)
      this.problem = t("This device has no seat here. It was refused or removed, or another device has it.");
    else if (connection.view.seat === null) this.problem = REFUSED;
    else this.problem = t("This device no longer holds its seat: it was removed, or another device has it.");
  }
}
