import { withId } from "../shared/api/transport";
import type { Links, StartedGame, Tournament, TournamentCommand } from "../shared/api/types";
import { type Environment, PageController, urlWithToken } from "../shared/controller";
import { pathOf } from "../shared/history/open_game";
import type { Stored } from "../shared/storage";
import { today } from "../shared/today";

const REFRESH_EVERY = 4000;

/** Both count from 1. */
export interface TablePlace {
  stage: number;
  table: number;
}

export type TournamentPanel =
  "menu" | "share" | "arrive" | "leave" | "swap" | "redraw" | "endStage" | "delete" | TablePlace;

export interface TournamentProps {
  page: TournamentController;
  night: Tournament;
}

export class TournamentController extends PageController<TournamentPanel> {
  #night = this.resource<Tournament>(({ group }) => {
    this.#group = group;
  });
  #links = this.resource<Links>();
  #group = "";
  #isSending = false;

  constructor(
    environment: Environment,
    private code: string,
  ) {
    super(environment);
    setInterval(() => globalThis.document?.hidden || this.#night.refresh(), REFRESH_EVERY);
    this.transport.watchNetwork((reachable) => reachable && this.#night.refresh());
  }

  get isTelevision() {
    return this.address.fragment() === "tv";
  }

  /** Who this device's person is in the tournament. */
  get ownEntrant() {
    return this.#night.value?.standings.find(({ name }) => name === this.#own.name);
  }

  get hasGroup() {
    return this.#token !== undefined;
  }

  override restored() {
    super.restored();
    this.#night.refresh();
  }

  night() {
    return this.#night.load(this.#path, { token: this.#token });
  }

  links() {
    return this.#links.load(`${this.#path}/links`);
  }

  refreshLinks() {
    this.#links.refresh();
  }

  be(name: string | null) {
    this.saveSetting("tournament", { ...this.#own, name });
  }

  /** Goes to a table as one of its players or, with no name, as an organiser. */
  play({ stage, table }: TablePlace, name: string | null) {
    return this.leaveFor(async () => {
      const request = { body: { stage, table, name }, token: this.#token };
      const game = await this.transport
        .request<StartedGame>(`${this.#path}/seats`, request)
        .finally(() => this.#night.refresh());
      const { code, token } = game;
      this.#noteGame(code);
      if (!token) return pathOf(game);
      return game.kind === "scorepad" ? this.savePad({ code, token }) : this.#addSeat(code, token);
    });
  }

  watch(game: Pick<StartedGame, "kind" | "code">) {
    this.#noteGame(game.code);
    this.address.open(pathOf(game));
  }

  /** A second tap meanwhile does nothing, since it would swap the same two people back. */
  async send(command: TournamentCommand) {
    if (this.#isSending) return;
    this.#isSending = true;
    await this.attempt(async () => {
      const request = { body: withId(command), token: this.#token };
      const night = await this.transport.request<Tournament | null>(`${this.#path}/commands`, request);
      if (!night) return this.#leaveDeleted();
      this.#night.value = night;
      this.#night.refresh();
      this.clearFlash();
      this.closePanel();
    });
    this.#isSending = false;
  }

  get #path() {
    return `tournaments/${this.code}`;
  }

  get #token(): string | undefined {
    return this.storage.get("groups")[this.#group]?.token;
  }

  get #own(): NonNullable<Stored["tournament"]> {
    const saved = this.storage.get("tournament");
    const day = this.#night.value?.date ?? today();
    return saved?.code === this.code ? saved : { code: this.code, day, name: null, games: [] };
  }

  /** The game's page then leads back here. Looking at an old tournament must not displace tonight's. */
  #noteGame(code: string) {
    const own = this.#own;
    if (own.day >= (this.storage.get("tournament")?.day ?? ""))
      this.storage.set("tournament", { ...own, games: [...new Set([...own.games, code])] });
  }

  /** Two people may share a phone, and then their cards are covered. */
  #addSeat(code: string, token: string) {
    const tokens = new Set([...this.storage.seatTokens(code), token]);
    if (tokens.size > 1)
      this.storage.set("passedAround", [...new Set([...this.storage.get("passedAround"), code])]);
    return urlWithToken(`/t/${code}`, token, this.storage.saveSeatTokens(code, [...tokens]));
  }

  #leaveDeleted() {
    if (this.storage.get("tournament")?.code === this.code) this.storage.set("tournament", null);
    this.address.open(`/g/${this.#group}`);
  }
}
