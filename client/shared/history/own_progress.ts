import type { Progress } from "../api/types";
import type { PageController } from "../controller";
import { OwnGames } from "./own_games";
import { ownSeat } from "./own_seat";

// A server takes at most this many.
const LATEST_GAMES = 40;
const ASK_AGAIN_AFTER = 3000;
const KINDS = ["online", "challenge", "daily"];

/** The coach's view of this person's latest games. It fills in as the server reviews them. */
export class OwnProgress {
  #games;
  #progress;
  #timer = 0;

  constructor(private page: PageController) {
    this.#games = new OwnGames(page);
    this.#progress = page.resource<Progress>(({ waiting }) => {
      clearTimeout(this.#timer);
      if (waiting) this.#timer = setTimeout(() => this.#progress.refresh(), ASK_AGAIN_AFTER);
    });
  }

  /** It can be called on every draw. */
  load() {
    const { value: played, problem } = this.#games.load();
    if (!played) return { value: null, problem };
    const name = this.page.storage.get("name");
    const games = played
      .filter((game) => KINDS.includes(game.kind) && game.rounds_played === game.rounds)
      .map((game) => ({ code: game.code, game: game.number, seat: ownSeat(game, name) }))
      .filter(({ seat }) => seat >= 0)
      .slice(0, LATEST_GAMES);
    return this.#progress.load("progress", { body: { games }, slow: true });
  }

  refresh() {
    this.#games.refresh();
  }
}
