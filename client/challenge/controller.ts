import type { Resource } from "../shared/api/resource";
import type { Challenge, Links, Parting, SeatGrant } from "../shared/api/types";
import { type Environment, linkedToken, PageController } from "../shared/controller";
import { OwnGames } from "../shared/history/own_games";
import { Rulebook } from "../shared/rules/rulebook";
import { today } from "../shared/today";

const REFRESH_EVERY = 10_000;
const EXPERT_AWAITED_FOR = 1500;

/** One deal, and whose play of it is set against the viewer's. A null `entry` is the expert. */
export interface Comparison {
  deal: number;
  entry: number | null;
}

export interface ChallengeProps {
  page: ChallengeController;
  challenge: Challenge;
}

/** With no code, it is a day's challenge: today's, unless the address names another day. */
export class ChallengeController extends PageController<Comparison> {
  readonly ownGames: OwnGames = new OwnGames(this);
  readonly rulebook = new Rulebook(this);
  #token = linkedToken(this.address) ?? null;
  #challenge = this.resource<Challenge>((challenge) => this.#follow(challenge));
  #links = this.resource<Links>();
  #partings = new Map<string, Resource<Parting>>();
  #timer = 0;

  constructor(
    environment: Environment,
    private code: string,
  ) {
    super(environment);
    // This page's address is one that people pass on.
    if (this.#token) this.address.replaceFragment("");
    setInterval(() => globalThis.document?.hidden || this.#challenge.refresh(), REFRESH_EVERY);
    this.transport.watchNetwork((reachable) => reachable && this.#challenge.refresh());
  }

  override catchUp() {
    super.catchUp();
    this.#challenge.refresh();
    this.ownGames.refresh();
  }

  challenge() {
    const day = this.address.fragment().match(/^day=([\d-]+)$/)?.[1];
    const path = this.code && !day ? `challenges/${this.code}` : `daily-challenges/${day ?? today()}`;
    return this.#challenge.load(path, { token: this.#token });
  }

  links({ code }: Challenge) {
    return this.#links.load(`challenges/${code}/links`);
  }

  refreshLinks() {
    this.#links.refresh();
  }

  /** Each has its own resource, so that one deal's position never shows under another's title. */
  parting({ code, own }: Challenge, { deal, entry }: Comparison) {
    const path = `challenges/${code}/partings?deal=${deal}&one=${own?.entry}${entry === null ? "" : `&other=${entry}`}`;
    const parting = this.#partings.get(path) ?? this.resource<Parting>();
    this.#partings.set(path, parting);
    return parting.load(path, { token: this.#token });
  }

  enter({ code, day }: Challenge, name = this.ownName) {
    return this.leaveFor(async () => {
      const seat = await this.transport.request<SeatGrant>(`challenges/${code}/entries`, { body: { name } });
      if (name !== this.ownName) this.storage.set("name", name.trim());
      if (day === today()) this.storage.set("daily", { day, code: seat.code });
      return this.saveSeat(seat);
    });
  }

  /** The seat may have been taken off this person's list, and entering again gives it back. */
  goOn(challenge: Challenge, table: string) {
    if (this.storage.seatTokens(table).length > 0) this.address.open(`/t/${table}`);
    else this.enter(challenge);
  }

  #follow({ expert, standings }: Challenge) {
    clearTimeout(this.#timer);
    if (!expert && standings.some(({ deals }) => deals))
      this.#timer = setTimeout(() => this.#challenge.refresh(), EXPERT_AWAITED_FOR);
  }
}
