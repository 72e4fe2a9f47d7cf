import { refusalOf } from "../shared/api/transport";
import type { Links, Replay, ReviewProgress } from "../shared/api/types";
import { type Environment, PageController } from "../shared/controller";
import { tryAgainUrl } from "../shared/history/past_move";
import { HAS_SERVER } from "../shared/venue";

const POLL_EVERY = 600;
const RETRY_AFTER = 3200;

/** Round 0 is the review, of `player`. In a round, `step` is how many of its moves have been made. */
interface Position {
  player: number;
  round: number;
  step: number;
}

export interface ReplayProps {
  replay: ReplayController;
  game: Replay;
}

/** A game that was played. The position in it is kept in the address, so that it can be shared. */
export class ReplayController extends PageController<"share"> {
  progress: ReviewProgress | null = null;
  /** It grows, a round at a time, until `progress` has the whole of it. */
  review: ReviewProgress["review"] = null;
  reviewProblem = "";
  #path: string;
  #game = this.resource<Replay>();
  #links = this.resource<Links>();

  constructor(
    environment: Environment,
    readonly code: string,
    private gameNumber: string,
  ) {
    super(environment);
    this.#path = `tables/${code}/games/${gameNumber}`;
    if (HAS_SERVER) this.#followReview();
  }

  game() {
    return this.#game.load(this.#path);
  }

  links() {
    const { player, round, step } = this.position;
    return this.#links.load(
      `${this.#path}/links?${round ? `round=${round}&step=${step}` : `player=${player}`}`,
    );
  }

  get position(): Position {
    const { moves = [], bots = [] } = this.#game.value ?? {};
    const asked = new URLSearchParams(this.address.fragment());
    const read = (name: string, most: number, fallback = 0) =>
      Math.max(0, Math.min(most, Number.parseInt(asked.get(name) ?? String(fallback), 10) || 0));
    const round = read("round", moves.length) || (HAS_SERVER ? 0 : 1);
    return {
      player: read("player", (this.review?.players.length ?? bots.length) - 1, bots.indexOf(false)),
      round,
      step: read("step", moves[round - 1]?.length ?? 0),
    };
  }

  goTo(changes: Partial<Position>) {
    const asked = new URLSearchParams(this.address.fragment());
    const isReplay = () => Number(asked.get("round")) > 0;
    const wasReplay = isReplay();
    for (const [name, value] of Object.entries(changes)) asked.set(name, String(value));
    // The browser's Back button should go from the replay to the review, and not through every step.
    if (isReplay() === wasReplay) this.address.replaceFragment(String(asked));
    else this.address.pushFragment(String(asked));
    this.changed();
  }

  stepByMove(by: 1 | -1) {
    const { round, step } = this.position;
    const nextRound = this.#movesOf(round + by);
    if (step + by >= 0 && step + by <= (this.#movesOf(round)?.length ?? 0)) this.goTo({ step: step + by });
    else if (nextRound) this.goTo({ round: round + by, step: by > 0 ? 0 : nextRound.length });
  }

  stepByRound(by: 1 | -1) {
    const { round, step } = this.position;
    if (by < 0 && step > 0) this.goTo({ step: 0 });
    else if (this.#movesOf(round + by)) this.goTo({ round: round + by, step: 0 });
    else if (by > 0) this.goTo({ step: this.#movesOf(round)?.length ?? 0 });
  }

  tryAgainUrl(round: number, step: number) {
    return tryAgainUrl({ code: this.code, game: Number(this.gameNumber), round, step });
  }

  #movesOf(round: number) {
    return this.#game.value?.moves[round - 1];
  }

  async #followReview() {
    try {
      const path = `${this.#path}/review?seen=${this.progress?.done ?? 0}`;
      this.progress = await this.transport.request<ReviewProgress>(path, { body: {} });
      this.review = this.progress.review ?? this.progress.so_far ?? this.review;
      this.reviewProblem = "";
      if (!this.progress.review) setTimeout(() => this.#followReview(), POLL_EVERY);
    } catch (error) {
      const refusal = refusalOf(error);
      this.reviewProblem = refusal.message;
      if (refusal.temporary) setTimeout(() => this.#followReview(), RETRY_AFTER);
    }
    this.changed();
  }
}
