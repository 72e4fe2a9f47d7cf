import { refusalOf } from "../shared/api/transport";
import type {
  ChallengeGrant,
  Face,
  GameView,
  Links,
  Score,
  TableCommand,
  TableView,
} from "../shared/api/types";
import { type Environment, PageController, urlWithToken } from "../shared/controller";
import { Rulebook } from "../shared/rules/rulebook";
import { Chat } from "./chat/chat";
import { LobbyRules } from "./lobby_rules";
import { News } from "./news";
import { PlayAhead } from "./play_ahead";
import { DeviceSeats, REFUSED, type SeatWish } from "./seats";
import { Stage } from "./stage";
import { Turn } from "./turn";

export type TablePanel =
  | "menu"
  | "chat"
  | "rules"
  | "players"
  | "invite"
  | "settings"
  | "seatLink"
  | "sheet"
  | "face"
  | "length"
  | "television";

/** The fragment of an address that shows the table to a whole room. */
export const TELEVISION = "tv";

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
  readonly news: News = new News(this);
  readonly chat: Chat = new Chat(this);
  readonly ahead: PlayAhead = new PlayAhead(this);
  readonly television = this.address.fragment() === TELEVISION;
  readonly rulebook = new Rulebook(this);
  readonly lobbyRules: LobbyRules = new LobbyRules(this);
  /** The viewer's part in the current turn. It is null in the lobby. */
  turn: Turn | null = null;
  /** The seat at the bottom of the felt. A shared device turns the table toward whoever is next. */
  nearSeat = 0;
  /** Whether somebody without a seat has chosen to watch. */
  watching = this.television;
  joinProblem = "";
  /** Whose name and face the panel is for. Null is for everybody on this device. */
  chosenName: string | null = null;
  #joining = false;
  #sending = false;
  #problem = "";
  #facePut = false;
  #par = this.resource<Score>();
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
    if (this.television) this.seats.watch();
    else this.seats.connect();
  }

  override catchUp() {
    if (!this.television) this.seats.catchUp();
    super.catchUp();
  }

  /** Resolves to whether the command was accepted. `seat` says whose it is, on a shared device. */
  send(command: TableCommand, seat: number | null = null) {
    return this.attempt(() => this.seats.send(command, seat));
  }

  /** For a button that stays on the screen until the server answers, so that a second tap does nothing. */
  async sendOnce(command: TableCommand) {
    if (this.#sending) return false;
    this.#sending = true;
    const accepted = await this.send(command);
    this.#sending = false;
    return accepted;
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

  /** Clears the felt and, with only bots at the table, makes them get on with it. */
  skipPause() {
    const { view, mover } = this.seats;
    this.stage.clear();
    if (view?.allowed.includes("hurry") && !mover && view.phase !== "finished")
      this.send({ type: "hurry", turn: view.turn });
  }

  async chooseFace(face: Face, seat: number) {
    if ((await this.send({ type: "set_face", face }, seat)) && !this.seats.shared)
      this.storage.set("face", face);
  }

  openSeatOf(name: string | null) {
    this.chosenName = name;
    this.openPanel("face");
  }

  async rename(name: string, seat: number) {
    if (!(await this.send({ type: "rename", name }, seat))) return;
    if (!this.seats.passedAround) this.storage.set("name", name.trim());
    this.closePanel();
  }

  async leaveSeat(seat: number) {
    if (await this.attempt(() => this.seats.leave(seat))) this.closePanel();
  }

  publicLinks() {
    return this.#publicLinks.load(`tables/${this.code}/links`);
  }

  seatLinks(token: string | null) {
    return this.#seatLinks.load(`tables/${this.code}/links?moving=true`, { token });
  }

  refreshLinks() {
    this.#publicLinks.refresh();
    this.#seatLinks.refresh();
  }

  par() {
    return this.#par.load(`tables/${this.code}/par`, { token: this.#ownToken, slow: true });
  }

  /** Friends get the same cards, against the same bots. */
  challengeWithGame(number: number) {
    const path = `tables/${this.code}/games/${number}/challenges`;
    return this.leaveFor(async () => {
      const { code } = await this.transport.request<ChallengeGrant>(path, {
        body: {},
        token: this.#ownToken,
      });
      return this.challengeUrl(code);
    });
  }

  /** The server knows a person's entry by their cookie, or else by its token. */
  challengeUrl(challenge: string) {
    const token = this.#ownToken;
    const isRemembered = `seat/${this.code}/${token}` in (this.storage.get("synced")?.entries ?? {});
    return urlWithToken(`/c/${challenge}`, token ?? "", !token || isRemembered);
  }

  get #ownToken() {
    return this.seats.tokenOf(this.seats.held[0] ?? null);
  }

  #follow() {
    const { view, mover, problem } = this.seats;
    // Somebody who watches while they wait for a seat is taken back to where a refusal is shown.
    if (problem && problem !== this.#problem) this.watching = this.television;
    if (problem === REFUSED && problem !== this.#problem && this.seats.held.length) this.showProblem(problem);
    this.#problem = problem;
    // A seat must be kept under the table's own code, which outlasts its join code.
    if (view && view.code !== this.code && view.join_code === this.code)
      this.leaveFor(async () => `/t/${view.code}`);
    if (view) {
      this.stage.follow(view, Boolean(mover));
      this.news.follow(view);
      this.chat.follow(view);
      this.#putOnUsualFace(view);
      this.#learnName(view);
      this.#noteProgress(view);
      this.nearSeat =
        view.seat ??
        mover?.seat ??
        this.seats.awaited ??
        (this.nearSeat < view.seats.length ? this.nearSeat : 0);
      if (!view.game) this.lobbyRules.follow(view);
      if (!hasGame(view)) this.turn = null;
      else if (this.turn?.view.turn === view.turn && this.turn.view.seat === view.seat) this.turn.view = view;
      else this.turn = new Turn(this, view);
      this.ahead.follow();
    }
    this.changed();
  }

  #putOnUsualFace({ seat, seats, round }: TableView) {
    const face = this.storage.get("face");
    if (this.#facePut || seat === null) return;
    this.#facePut = true;
    if (face && round <= 1 && !this.seats.passedAround && seats.every((each) => each.face !== face))
      this.send({ type: "set_face", face }, seat);
  }

  /** Your figures go by your name, which a device that you have moved to has never been told. */
  #learnName({ seat, seats }: TableView) {
    const isOwn = seat !== null && this.seats.hasCompany && !this.seats.passedAround;
    if (isOwn && !this.storage.get("name")) this.storage.set("name", seats[seat].name);
  }

  /** The home page offers this game first, without having to ask the server. */
  #noteProgress({ code, game, round, phase, kind }: TableView) {
    if (this.television || (game && kind !== "online")) return;
    const noted = this.storage.get("unfinished");
    if (game && phase !== "finished" && this.seats.held.length) {
      const now = { code, round, rounds: game.ladder.length };
      if (JSON.stringify(now) !== JSON.stringify(noted)) this.storage.set("unfinished", now);
    } else if (noted?.code === code) this.storage.set("unfinished", null);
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
