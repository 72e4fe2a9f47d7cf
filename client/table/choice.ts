import type { GameView, Hint, Move } from "../shared/api/types";
import { JOKER } from "../shared/cards";
import type { PageController } from "../shared/controller";
import { t } from "../shared/i18n";

/** Choosing a bid or a card, at a table or in a puzzle. */
export abstract class Choice {
  /** The card that has been tapped once. */
  raised: string | null = null;
  sent: Move | null = null;
  hint: Hint | null = null;

  constructor(
    private page: PageController,
    public view: GameView,
  ) {}

  abstract send(move: Move): void;

  /** The legal ways to play a card. Only a led joker has more than one. */
  waysToPlay(card: string) {
    return this.sent === null ? this.view.legal.plays.filter((play) => play.startsWith(card)) : [];
  }

  get namingSuit() {
    return this.raised === JOKER && this.waysToPlay(JOKER).length > 1;
  }

  get canChooseAhead() {
    return false;
  }

  /** Whether the rules forbid a move, as opposed to the guided game's script. */
  isBarred(move: Move) {
    return move in this.view.why_not && this.view.why_not[move].code !== "off_lesson";
  }

  chooseBid(bid: number) {
    if (this.view.legal.bids.includes(bid)) this.send(bid);
    else this.#explain(bid);
  }

  /** A first tap raises a card, and a second plays it. A drag, or the one-tap setting, plays it at once. */
  chooseCard(card: string, gesture: "tap" | "drag") {
    const ways = this.waysToPlay(card);
    if (ways.length === 1 && (this.raised === card || this.isAtOnce(gesture))) this.send(ways[0]);
    else this.raise(card);
  }

  raise(card: string) {
    this.raised = this.waysToPlay(card).length ? card : null;
    if (this.raised) this.page.clearFlash();
    else this.#explain(card);
  }

  lowerCard() {
    this.raised = null;
    this.page.changed();
  }

  protected isAtOnce(gesture: "tap" | "drag") {
    return gesture === "drag" || this.page.storage.get("oneTap");
  }

  #explain(move: Move) {
    const { page, view } = this;
    if (this.sent !== null || !view.game.to_move.length) return;
    const reason = view.why_not[move];
    if (reason) page.showProblem(reason.message);
    else if (view.legal.bids.length)
      page.showProblem(t("Bid first: cards are played once everybody has bid."));
    else page.showProblem(`${t("It is not your move.")} ${view.sentences.turn}`);
  }
}
