import type { PadView, TableView } from "../shared/api/types";
import type { Environment } from "../shared/controller";
import { TableOpener } from "../shared/table_opener";

const GAMES_LISTED = 5;
const PAD_CODE_LENGTH = 6;

export class HomeController extends TableOpener {
  /** This device's latest tables, and its latest unfinished scorepads. */
  tables: TableView[] = [];
  pads: PadView[] = [];
  problem = "";

  constructor(environment: Environment) {
    super(environment);
    this.#listGames();
  }

  quickPlay() {
    return this.playBots(["strong", "strong", "strong"]);
  }

  learn() {
    return this.leaveFor(async () => this.saveSeat(await this.newTable({ guided: true, rules: "quick" })));
  }

  /** Takes a table's or a scorepad's code, or a whole invitation link. */
  join(typed: string) {
    const code = (typed.match(/\/[tp]\/(\w+)/)?.[1] ?? typed).replace(/[^\p{L}\p{N}]/gu, "");
    const [kind, page] = code.length === PAD_CODE_LENGTH ? ["pads", "p"] : ["tables", "t"];
    return this.leaveFor(async () => {
      const view = await this.transport.request<TableView | PadView>(
        `${kind}/${encodeURIComponent(code || "-")}`,
      );
      return `/${page}/${view.code}`;
    });
  }

  /** On this page, a refusal stays up until the next try. */
  override showProblem(text: string) {
    this.problem = text;
    this.changed();
  }

  override leaveFor(findUrl: () => Promise<string>) {
    this.showProblem("");
    return super.leaveFor(findUrl);
  }

  override restored() {
    super.restored();
    this.#listGames();
  }

  async #listGames() {
    const [tables, pads] = await Promise.all([
      this.#latest<TableView>("tables"),
      this.#latest<PadView>("pads"),
    ]);
    this.tables = tables;
    this.pads = pads.filter((pad) => pad.round);
    this.changed();
  }

  /** Asks without a token, so that looking at this list does not count as being at the table. */
  async #latest<View>(kind: "tables" | "pads") {
    const codes = Object.keys(this.storage.get(kind)).reverse().slice(0, GAMES_LISTED);
    const replies = codes.map((code) => this.transport.request<View>(`${kind}/${code}`));
    return (await Promise.allSettled(replies)).flatMap((reply) =>
      reply.status === "fulfilled" ? [reply.value] : [],
    );
  }
}
