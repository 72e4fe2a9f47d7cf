import { withId } from "../api/transport";
import type { GameSummary, Group, GroupCommand } from "../api/types";
import { PageController } from "../controller";

// The server takes at most 500 codes in one request.
const CODES_OF_EACH_KIND = 250;

/** What the pages of past games and of groups have in common. */
export class HistoryController<Panel> extends PageController<Panel> {
  #ownGames = this.resource<GameSummary[]>();

  /** A query string of the latest tables and scorepads that this device has been at. */
  get ownCodes() {
    const latest = (kind: "tables" | "pads") =>
      Object.keys(this.storage.get(kind)).slice(-CODES_OF_EACH_KIND);
    return String(
      new URLSearchParams([...latest("tables"), ...latest("pads")].map((code) => ["code", code])),
    );
  }

  ownGames() {
    return this.#ownGames.load(`games?${this.ownCodes}`);
  }

  override restored() {
    super.restored();
    this.#ownGames.refresh();
  }

  protected sendToGroup(code: string, token: string, command: GroupCommand) {
    return this.transport.request<Group>(`groups/${code}/commands`, { body: withId(command), token });
  }
}
