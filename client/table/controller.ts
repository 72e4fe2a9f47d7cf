import { refusalOf } from "../shared/api/transport";
import type { GameView, Links, TableCommand, TableView } from "../shared/api/types";
import { type Environment, PageController } from "../shared/controller";
import { Rulebook } from "../shared/rules/rulebook";
import { LobbyRules } from "./lobby_rules";
import { News } from "./news";
import { DeviceSeats, type SeatWish } from "./seats";
import { Stage } from "./stage";
import { Turn } from "./turn";

export type TablePanel = "menu" | "rules" | "players" | "invite" | "settings" | "seatLink" | "sheet";

export interface TableProps {
  table: TableController;
  view: TableView;
}

export interface GameProps extends TableProps {
  view: GameView;
  turn: Turn;
}

export class TableController extends PageController<TablePanel> {
  readonly seats: DeviceSeats;
  readonly stage = new Stage(this.changed);
  readonly news = new News(this);
  readonly rulebook = new Rulebook(this);
  readonly lobbyRules = new LobbyRules(this);
  /** The viewer's part in the current turn. It is null in the lobby. */
  turn: Turn | null = null;
  /** The seat at the bottom of the felt. A shared device turns the table toward whoever is next. */
  nearSeat = 0;
  /** Whether somebody without a seat has chosen to watch. */
  watching = false;
  joinProblem = "";
  #joining = false;
  #publicLinks = this.resource<Links>();
  #seatLinks = this.resource<Links>();

  constructor(
    environment: Environment,
    readonly code: string,
    /** Each language's own name, by its code. */
    readonly languages: Record<string, string>,
  ) {
    super(environment);
    this.seats = new DeviceSeats({ ...environment, changed: () => this.#follow() }, code);
    this.seats.connect();
  }

  /** Resolves to whether the command was accepted. `seat` says whose it is, on a shared device. */
  send(command: TableCommand, seat: number | null = null) {
    return this.attempt(() => this.seats.send(command, seat));
  }

  async join(wish: SeatWish) {
    if (this.#joining) return;
    this.#joining = true;
    this.joinProblem = await problemOf(this.seats.take(wish));
    if (!this.joinProblem && wish.name) this.storage.set("name", wish.name.trim());
    this.#joining = false;
    this.changed();
  }

  /** Seats somebody else on this device. Resolves to the reason if that is refused. */
  addGuest(name: string) {
    return problemOf(this.seats.take({ name }));
  }

  setWatching(watching: boolean) {
    this.watching = watching;
    this.changed();
  }

  publicLinks() {
    return this.#publicLinks.load(`tables/${this.code}/links`);
  }

  seatLinks(token: string | null) {
    return this.#seatLinks.load(`tables/${this.code}/links`, { token });
  }

  #follow() {
    const { view, mover } = this.seats;
    if (view) {
      this.stage.follow(view);
      this.news.follow(view);
      this.nearSeat = view.seat ?? mover?.seat ?? (this.nearSeat < view.seats.length ? this.nearSeat : 0);
      if (!view.game) this.lobbyRules.follow(view);
      if (!hasGame(view)) this.turn = null;
      else if (this.turn?.view.turn === view.turn && this.turn.view.seat === view.seat) this.turn.view = view;
      else this.turn = new Turn(this, view);
    }
    this.changed();
  }
}

function hasGame(view: TableView): view is GameView {
  return view.game !== null;
}

async function problemOf(request: Promise<void> | undefined) {
  try {
    await request;
    return "";
  } catch (error) {
    return refusalOf(error).message;
  }
}
