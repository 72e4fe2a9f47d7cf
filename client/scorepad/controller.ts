import type { Links, PadCommand, PadGrant, PadRound, PadView, RulesDescription } from "../shared/api/types";
import { type Environment, PageController } from "../shared/controller";
import { t } from "../shared/i18n";
import { sum } from "../shared/numbers";
import { BidEntry } from "./bid_entry";
import { ScorepadClient } from "./client";
import { DoubleTapGuard } from "./double_tap";
import { barredBidFor, type Tally, tallyOf } from "./rounds";

const ANSWER_WITHIN = 2500;
// After these, only the server can say who deals and who bids, so rounds written offline would be wrong.
const NEEDS_CONNECTION: PadCommand["type"][] = ["seat", "sit_out", "dealer", "ladder", "seating"];

export type ScorepadPanel =
  | "menu"
  | "follow"
  | "sharePen"
  | "rules"
  | "export"
  | "adjust"
  | "players"
  | "latecomer"
  | "seating"
  | "ladder"
  | "end"
  | { player: number }
  | { correctRound: number };

export interface PadProps {
  pad: ScorepadController;
  view: PadView;
}

/** `at` is a round's number, counted from 1. */
export interface RoundProps extends PadProps {
  at: number;
}

/** Whose bid is being changed in a round, and whether a barred bid waits to be confirmed. */
interface BidChange {
  at: number;
  player?: number;
  barred?: boolean;
}

export class ScorepadController extends PageController<ScorepadPanel> {
  readonly client: ScorepadClient;
  readonly bidEntry = new BidEntry(this.changed);
  readonly taps = new DoubleTapGuard();
  #entry: BidChange = { at: 0 };
  #submitting = false;
  #links = this.resource<Links>();
  #rules = this.resource<RulesDescription>();
  /** What is typed in a correction, and its round as it then was. Each correction starts afresh. */
  #correction: { was: PadRound; typed: Record<string, number> } | null = null;
  /** Whether the game was on the screen before anybody chose to play again. */
  #sawLastGame = false;

  constructor(
    environment: Environment,
    readonly code: string,
  ) {
    super(environment);
    this.client = new ScorepadClient({ ...environment, changed: () => this.#follow() }, code);
  }

  /** The player whose bid the number keys write, if any. */
  bidder(view: PadView, at: number) {
    const { order, bids } = view.rounds[at - 1];
    const { held } = this.bidEntry;
    const chosen = this.#entryFor(at).player ?? (held?.at === at ? held.player : undefined);
    return order.find((player) => player === chosen) ?? order.find((player) => bids[player] === null);
  }

  confirmsBarredBid(at: number) {
    return Boolean(this.#entryFor(at).barred);
  }

  /** Points the number keys at a player's bid, or away from it again. */
  toggleBidder(at: number, player: number) {
    this.#setEntry({ at, player: this.#entryFor(at).player === player ? undefined : player });
  }

  /** The barred bid is not written, but waits for `writeBid` to confirm it. */
  enterBid(view: PadView, at: number, player: number, bid: number) {
    const { held } = this.bidEntry;
    if (held && held.at !== at && held.player === undefined) return;
    if (bid === barredBidFor(view.rounds[at - 1], player))
      this.#setEntry({ ...this.#entryFor(at), barred: true });
    else this.writeBid(at, player, bid);
  }

  cancelBarredBid(at: number) {
    this.#setEntry({ ...this.#entryFor(at), barred: false });
  }

  writeBid(at: number, player: number, bid: number) {
    const isLate = this.bidEntry.held?.player === player && this.#entryFor(at).player !== player;
    const was = (isLate ? null : this.client.view?.rounds[at - 1].bids[player]) ?? "none";
    this.bidEntry.answeredHere();
    this.#setEntry({ at });
    this.client.write({ type: "bid", round: at, player, bid, was, overrule: null });
  }

  /** The round in play, with the tricks that were entered for it. */
  tally(view: PadView, at: number) {
    return tallyOf(view, at, view.rounds[at - 1], {
      get: (field) => this.client.draft(at, field),
      set: (field, value) => this.client.setDraft(at, field, value),
    });
  }

  correction(view: PadView, at: number) {
    this.#correction ??= { was: view.rounds[at - 1], typed: {} };
    const { was, typed } = this.#correction;
    return tallyOf(view, at, was, {
      get: (field) => typed[field],
      set: (field, value) => {
        typed[field] = value;
        this.changed();
      },
    });
  }

  correctRound(at: number) {
    this.#correction = null;
    this.openPanel({ correctRound: at });
  }

  /** Returns false, and keeps what was entered, unless the tricks add up. */
  writeScore({ at, bids, took, cards, was }: Tally) {
    const total = sum(took);
    if (total !== cards) {
      this.showProblem(t("The tricks add up to {total} in a {cards}-card round.", { total, cards }));
      return false;
    }
    this.bidEntry.answeredHere();
    const seen = { cards: was.cards, bids: was.bids, took: was.took };
    this.client.write({ type: "score", round: at, bids, took, cards, was: seen, overrule: null });
    return true;
  }

  /** While anything is unsent, the entry on show may not be the last one. */
  turnBack(type: "undo" | "redo", entry: number) {
    if (this.client.outbox.length > 0) return;
    this.bidEntry.answeredHere((this.client.view?.version ?? 0) + 1);
    this.client.write({ type, entry });
  }

  /** Writes a panel's command and closes the panel. A refusal leaves its form open, as it was typed. */
  async submit(command: PadCommand) {
    const { lost } = this.client;
    if (this.#submitting) return;
    if (lost && NEEDS_CONNECTION.includes(command.type))
      return this.showProblem(
        t("This needs the connection. Go on scoring: a round can be corrected afterwards."),
      );
    this.#submitting = true;
    const refusal = await this.client.write(command, lost ? 0 : ANSWER_WITHIN);
    this.#submitting = false;
    if (refusal) return this.showProblem(refusal);
    this.clearFlash();
    this.closePanel();
  }

  playAgain() {
    const request = { body: {}, token: this.client.token };
    return this.leaveFor(async () =>
      this.savePad(await this.transport.request<PadGrant>(`pads/${this.code}/rematches`, request)),
    );
  }

  /** The next game has the same pen. */
  goToNextGame(code: string) {
    const { token } = this.client;
    return this.leaveFor(async () => (token ? this.savePad({ code, token }) : `/p/${code}`));
  }

  rules() {
    return this.#rules.load(`pads/${this.code}/rules?version=${this.client.view?.version}`);
  }

  links() {
    return this.#links.load(`pads/${this.code}/links`, { token: this.client.token });
  }

  refreshLinks() {
    this.#links.refresh();
  }

  #follow() {
    const { view, outbox, conflicts } = this.client;
    if (view?.pen) this.bidEntry.follow(view);
    if (view && !view.next) this.#sawLastGame = true;
    if (view?.next && this.#sawLastGame && outbox.length + conflicts.length === 0) {
      this.#sawLastGame = false;
      this.goToNextGame(view.next);
    }
    this.changed();
  }

  #entryFor(at: number) {
    if (this.#entry.at !== at) this.#entry = { at };
    return this.#entry;
  }

  #setEntry(entry: BidChange) {
    this.#entry = entry;
    this.changed();
  }
}
