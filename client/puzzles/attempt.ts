import { sleep } from "../shared/api/connection";
import { refusalOf } from "../shared/api/transport";
import type { GameView, Move, PastMove, Puzzle, Theme, Verdict } from "../shared/api/types";
import type { PageController } from "../shared/controller";
import { Choice } from "../table/choice";

const ASK_AGAIN_AFTER = 1500;

/** Where a puzzle comes from: the pack, one's own mistakes, or any move of a review. */
export type Source =
  | { kind: "pack"; path: string; theme: Theme; isMixed: boolean }
  | { kind: "own" | "again"; path: string; move: PastMove };

/** One puzzle, from the first touch to the verdict. The card stays in the hand, to be seen beside the others. */
export class Attempt extends Choice {
  readonly tricks;
  answer: Move | null = null;
  verdict: Verdict | null = null;

  constructor(
    private owner: PageController & { shown: unknown },
    readonly source: Source,
    { table, tricks }: Puzzle,
    private judged: (isRight: boolean) => void,
  ) {
    const view = table as GameView;
    // In a game, played cards leave gaps so that the others keep their places. Nobody saw those places here.
    super(owner, { ...view, game: { ...view.game, dealt: view.hand } });
    this.tricks = tricks;
  }

  override get namingSuit() {
    return this.answer === null && super.namingSuit;
  }

  override raise(card: string) {
    if (this.answer === null) super.raise(card);
  }

  override lowerCard() {
    if (this.answer === null) super.lowerCard();
  }

  /** While the coach is loading or busy, it goes on asking. */
  async send(move: Move) {
    if (this.answer !== null) return;
    const { owner } = this;
    this.answer = move;
    if (typeof move === "string") this.raised = move.slice(0, 2);
    else this.sent = move;
    owner.clearFlash();
    while (!this.verdict && this.answer !== null && owner.shown === this) {
      try {
        this.verdict = await owner.transport.request<Verdict>(`${this.source.path}/answers`, {
          body: { move },
          slow: true,
        });
        this.hint = this.verdict;
        this.judged(this.verdict.is_right);
      } catch (error) {
        const refusal = refusalOf(error);
        if (refusal.code === "unavailable") await sleep(ASK_AGAIN_AFTER);
        else {
          this.answer = this.sent = null;
          owner.showProblem(refusal.message);
        }
      }
    }
    owner.changed();
  }
}
