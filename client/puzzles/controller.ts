import { refusalOf } from "../shared/api/transport";
import type { Move, PastMove, Puzzle, SeatGrant, Theme } from "../shared/api/types";
import { type Environment, PageController } from "../shared/controller";
import { OwnProgress } from "../shared/history/own_progress";
import { idOf, pastMove } from "../shared/history/past_move";
import { sum } from "../shared/numbers";
import { today } from "../shared/today";
import { HAS_SERVER } from "../shared/venue";
import type { FeltContext } from "../table/game/props";
import { Stage } from "../table/stage";
import { Attempt, type Source } from "./attempt";
import { afterAnswer, nextPuzzle, UNTRIED } from "./ladder";
import { dueMistakes } from "./schedule";

/** The address's fragment says what is being solved: `theme=NAME`, `mix`, `own` or `try=MOVE`. */
export class PuzzlesController extends PageController<"tricks" | "idea"> implements FeltContext {
  // A puzzle's table stands still, and nobody else is at it.
  readonly stage = new Stage(this.changed);
  readonly television = false;
  readonly ahead = { chosen: null, playing: null };
  readonly seats = { isConnected: () => true, deadline: Infinity };
  readonly news = { reactions: new Map() };
  readonly chat = { bubbles: new Set<string>() };

  source: Source | null = null;
  shown: Attempt | null = null;
  /** Why there is no puzzle to show. */
  problem = "";
  #themes = this.resource<Theme[]>(() => this.source ?? this.next());
  #progress = new OwnProgress(this);
  #isLoading = false;

  constructor(environment: Environment) {
    super(environment);
    this.transport.watchNetwork((reachable) => reachable && this.problem && this.next());
  }

  get nearSeat() {
    return this.shown?.view.seat ?? 0;
  }

  skipPause() {}

  override catchUp() {
    super.catchUp();
    this.#progress.refresh();
  }

  themes() {
    return this.#themes.load("puzzles");
  }

  progress() {
    return HAS_SERVER ? this.#progress.load().value : null;
  }

  recordOf({ name }: Theme) {
    return this.storage.get("puzzles")[name] ?? UNTRIED;
  }

  dueMistakes() {
    if (!HAS_SERVER) return [];
    return dueMistakes(this.storage.get("mistakes"), this.progress()?.mistakes.map(idOf) ?? [], today());
  }

  solve(what: string) {
    this.address.pushFragment(what);
    this.next();
  }

  stop() {
    this.address.replaceFragment("");
    this.next();
  }

  /** A second tap, while the next puzzle loads, must not skip it. */
  goOn() {
    if (!this.#isLoading) this.next();
  }

  /** Shows the next puzzle that the address asks for, or else the list. The last one stays until it comes. */
  async next() {
    const source = this.#nextSource();
    this.source = source;
    this.problem = "";
    this.panel = null;
    this.#isLoading = source !== null;
    if (!source) this.shown = null;
    else {
      try {
        const puzzle = await this.transport.request<Puzzle>(source.path);
        if (this.source !== source) return;
        this.shown = new Attempt(this, source, puzzle, (isRight) => this.#note(source, isRight));
      } catch (error) {
        if (this.source !== source) return;
        const refusal = refusalOf(error);
        this.shown = null;
        this.problem = refusal.message;
        if (source.kind === "own" && !refusal.temporary) return this.#drop(source.move);
      }
    }
    this.#isLoading = false;
    this.changed();
  }

  playOn(source: Source, move: Move) {
    const [path, body] =
      source.kind === "pack"
        ? [`${source.path}/tables`, { name: this.ownName, move }]
        : [`${gamePath(source.move)}/retries`, { round: source.move.round, step: source.move.step, move }];
    return this.leaveFor(async () => this.saveSeat(await this.transport.request<SeatGrant>(path, { body })));
  }

  #nextSource(): Source | null {
    const [what, which] = this.address.fragment().split("=");
    if (what === "try" || what === "own") {
      const id = what === "try" ? which : this.dueMistakes()[0];
      if (!id) return null;
      const move = pastMove(id);
      const path = `${gamePath(move)}/puzzles/${move.round}/${move.step}`;
      return { kind: what === "try" ? "again" : "own", path, move };
    }
    const themes = this.#themes.value ?? [];
    const answered = (theme: Theme) => sum(this.recordOf(theme).answered);
    // The themes take turns, in an order that shifts so that it gives no answer away.
    const count = sum(themes.map(answered));
    const mixed = themes[(count + Math.floor(count / themes.length) * 2) % themes.length];
    const theme = what === "mix" ? mixed : themes.find(({ name }) => what === "theme" && name === which);
    if (!theme) return null;
    return {
      kind: "pack",
      path: nextPuzzle(theme.name, this.recordOf(theme)),
      theme,
      isMixed: what === "mix",
    };
  }

  #note(source: Source, isRight: boolean) {
    const { storage } = this;
    if (source.kind === "pack") {
      const record = afterAnswer(this.recordOf(source.theme), isRight);
      storage.set("puzzles", { ...storage.get("puzzles"), [source.theme.name]: record });
    } else if (source.kind === "own") {
      const [id, tried] = [idOf(source.move), storage.get("mistakes")];
      storage.set("mistakes", { ...tried, [id]: [...(tried[id] ?? []), [today(), isRight]] });
    }
  }

  /** Its game has been deleted. */
  #drop(move: PastMove): Promise<void> {
    this.storage.set("mistakes", { ...this.storage.get("mistakes"), [idOf(move)]: null });
    return this.next();
  }
}

function gamePath({ code, game }: PastMove) {
  return `tables/${encodeURIComponent(code)}/games/${game}`;
}
