import { refusalOf, withId } from "../api/transport";
import type { Group, GroupCommand } from "../api/types";
import { PageController } from "../controller";
import { OwnGames } from "./own_games";

export const GAMES_AT_A_TIME = 20;

/** The question of whether a game is one that its group already has. */
export interface SameGame {
  sameGame: string;
  addAnyway: () => void;
}

/** What the pages of past games and of groups have in common. */
export class HistoryController<Panel> extends PageController<Panel | SameGame> {
  readonly ownGames: OwnGames = new OwnGames(this);
  /** How many of a group's games are asked for. */
  protected gamesListed = GAMES_AT_A_TIME;

  override catchUp() {
    super.catchUp();
    this.ownGames.refresh();
  }

  /** Adds a game to a group, but asks first if the group seems to have it already. */
  protected async gather(
    group: string,
    token: string,
    code: string,
    added: (group: Group) => void,
    anyway = false,
  ) {
    try {
      added(await this.sendToGroup(group, token, { type: "gather", code, included: true, anyway }));
    } catch (error) {
      const { code: reason, message } = refusalOf(error);
      if (reason !== "same_game") return this.showProblem(message);
      this.openPanel({ sameGame: message, addAnyway: () => this.gather(group, token, code, added, true) });
    }
  }

  protected sendToGroup(code: string, token: string, command: GroupCommand) {
    const path = `groups/${code}/commands?games=${this.gamesListed}`;
    return this.transport.request<Group>(path, { body: withId(command), token, slow: true });
  }
}
