import { sleep } from "../shared/api/connection";
import { refusalOf } from "../shared/api/transport";
import type { GameView, Hint, Move } from "../shared/api/types";
import { t } from "../shared/i18n";
import { Choice } from "./choice";
import type { TableContext } from "./context";
import type { PlayAhead } from "./play_ahead";
import { hasMove } from "./seats";

const ASK_AGAIN_AFTER = 1000;

/** One seat's choices during one turn, from the first touch until the server has the move. */
export class Turn extends Choice {
  awaitingHint = false;

  constructor(
    private table: TableContext & { ahead: PlayAhead; turn: Turn | null },
    view: GameView,
  ) {
    super(table, view);
  }

  override get canChooseAhead() {
    const { view } = this;
    return (
      view.phase === "playing" &&
      !hasMove(view) &&
      view.kind !== "guided" &&
      !view.seats[Number(view.seat)].away
    );
  }

  override chooseCard(card: string, gesture: "tap" | "drag") {
    const { stage, ahead } = this.table;
    if (this.canChooseAhead) ahead.choose(card, this.isAtOnce(gesture));
    else if (stage.showsLastTrick) {
      // The last trick covers the current one, and a tap must not play to a trick that cannot be seen.
      stage.showLastTrick(false);
      this.raise(card);
    } else super.chooseCard(card, gesture);
  }

  override lowerCard() {
    this.table.ahead.putBack();
    super.lowerCard();
  }

  async send(move: Move) {
    if (this.sent !== null) return;
    const { table } = this;
    const { turn, seat } = this.view;
    this.sent = move;
    table.stage.showLastTrick(false);
    if (typeof move === "string") table.stage.clear();
    table.clearFlash();
    try {
      await table.seats.send(
        typeof move === "number" ? { type: "bid", bid: move, turn } : { type: "play", card: move, turn },
        seat,
      );
    } catch (error) {
      this.sent = null;
      // If the turn is over, the table already shows why: a second tab or the timer made the move.
      if (table.turn === this) table.showProblem(refusalOf(error).message);
    }
    table.changed();
  }

  /** While the coach is loading or busy, it goes on asking until the turn is over. */
  async askForHint() {
    const { table, view } = this;
    if (!hasMove(view)) return table.showProblem(t("It is not your move."));
    if (this.awaitingHint) return;
    this.awaitingHint = true;
    table.clearFlash();
    const request = { body: { turn: view.turn }, token: table.seats.tokenOf(view.seat), slow: true };
    const isWanted = () => table.turn === this && this.sent === null && hasMove(this.view);
    while (isWanted()) {
      try {
        this.hint = await table.transport.request<Hint>(`tables/${view.code}/hints`, request);
        break;
      } catch (error) {
        const refusal = refusalOf(error);
        if (!refusal.temporary) {
          if (isWanted()) table.showProblem(refusal.message);
          break;
        }
        await sleep(ASK_AGAIN_AFTER);
      }
    }
    this.awaitingHint = false;
    table.changed();
  }

  closeHint() {
    this.hint = null;
    this.table.changed();
  }
}
