import type { Links, PadCommand, PadGrant, PadView } from "../shared/api/types";
import { type Environment, PageController } from "../shared/controller";
import { t } from "../shared/i18n";
import { sum } from "../shared/numbers";
import { Rulebook } from "../shared/rules/rulebook";
import { ScorepadClient } from "./client";
import { DoubleTapGuard } from "./double_tap";
import { barredBidFor, type Tally } from "./rounds";

const ANSWER_WITHIN = 2500;
// After these, only the server can say who deals and who bids, so rounds written offline would be wrong.
const NEEDS_CONNECTION: PadCommand["type"][] = ["seat", "sit_out", "dealer", "ladder"];

export type ScorepadPanel =
  | "menu"
  | "follow"
  | "sharePen"
  | "rules"
  | "export"
  | "adjust"
  | "players"
  | "latecomer"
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
interface BidEntry {
  at: number;
  player?: number;
  barred?: boolean;
}

export class ScorepadController extends PageController<ScorepadPanel> {
  readonly client: ScorepadClient;
  readonly rulebook = new Rulebook(this);
  readonly taps = new DoubleTapGuard();
  #entry: BidEntry = { at: 0 };
  #submitting = false;
  #links = this.resource<Links>();

  constructor(
    environment: Environment,
    readonly code: string,
  ) {
    super(environment);
    this.client = new ScorepadClient(environment, code);
  }

  /** The player whose bid the number keys write, if any. */
  bidder(view: PadView, at: number) {
    const { order, bids } = view.rounds[at - 1];
    const chosen = this.#entryFor(at).player;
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
    if (bid === barredBidFor(view.rounds[at - 1], player))
      this.#setEntry({ ...this.#entryFor(at), barred: true });
    else this.writeBid(at, player, bid);
  }

  cancelBarredBid(at: number) {
    this.#setEntry({ ...this.#entryFor(at), barred: false });
  }

  writeBid(at: number, player: number, bid: number) {
    this.#setEntry({ at });
    this.client.write({ type: "bid", round: at, player, bid });
  }

  /** Returns false, and keeps what was entered, unless the tricks add up. */
  writeScore({ at, bids, took, cards }: Tally) {
    const total = sum(took);
    if (total !== cards) {
      this.showProblem(t("The tricks add up to {total} in a {cards}-card round.", { total, cards }));
      return false;
    }
    this.client.write({
      type: "score",
      round: at,
      bids,
      took,
      cards: this.client.draft(at, "cards") ?? null,
    });
    return true;
  }

  correctRound(at: number) {
    this.client.clearDrafts(at);
    this.openPanel({ correctRound: at });
  }

  undo(entry: number) {
    if (this.client.outbox.length === 0) this.client.write({ type: "undo", entry });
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

  playAgain({ rules, packs, notes_trump, names, seating, rounds }: PadView) {
    const dealer = seating.indexOf(rounds[rounds.length - 1].order[0]);
    const body = { names: seating.map((player) => names[player]), rules, packs, notes_trump, dealer };
    return this.leaveFor(async () => this.savePad(await this.transport.request<PadGrant>("pads", { body })));
  }

  links() {
    return this.#links.load(`pads/${this.code}/links`, { token: this.client.token });
  }

  #entryFor(at: number) {
    if (this.#entry.at !== at) this.#entry = { at };
    return this.#entry;
  }

  #setEntry(entry: BidEntry) {
    this.#entry = entry;
    this.changed();
  }
}
