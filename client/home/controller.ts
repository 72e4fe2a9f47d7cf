import { withId } from "../shared/api/transport";
import type { PadView, SeatGrant, TableCommand, TableView } from "../shared/api/types";
import { type Environment, PageController } from "../shared/controller";
import { t } from "../shared/i18n";

const GAMES_LISTED = 5;
const PAD_CODE_LENGTH = 6;
const ADD_BOT: TableCommand = { type: "add_bot", level: "strong" };
const QUICK_PLAY: TableCommand[] = [ADD_BOT, ADD_BOT, ADD_BOT, { type: "start" }];

export class HomeController extends PageController {
  /** This device's latest tables, and its latest unfinished scorepads. */
  tables: TableView[] = [];
  pads: PadView[] = [];
  problem = "";

  constructor(environment: Environment) {
    super(environment);
    this.#listGames();
  }

  quickPlay() {
    return this.leaveFor(async () => {
      const seat = await this.#newTable({});
      for (const command of QUICK_PLAY)
        await this.transport.request(`tables/${seat.code}/commands`, {
          body: withId(command),
          token: seat.token,
        });
      return this.saveSeat(seat);
    });
  }

  learn() {
    return this.leaveFor(async () => this.saveSeat(await this.#newTable({ guided: true, rules: "quick" })));
  }

  openTable(name: string) {
    return this.leaveFor(async () => {
      const seat = await this.#newTable({ name, rules: this.storage.get("rules") });
      this.storage.set("name", name.trim());
      return this.saveSeat(seat);
    });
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

  #newTable(options: object) {
    const body = { name: this.storage.get("name") || t("Guest"), ...options };
    return this.transport.request<SeatGrant>("tables", { body });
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
