import { withId } from "./api/transport";
import type { RulesSource, SeatGrant, TableCommand } from "./api/types";
import { PageController } from "./controller";
import { range } from "./numbers";

/** A page from which tables are opened. */
export class TableOpener<Panel = unknown> extends PageController<Panel> {
  playBots(players: number, level: string, rules: RulesSource) {
    return this.leaveFor(async () => {
      // The rules are judged first, so that a refusal leaves no empty table behind.
      await this.transport.request("descriptions", { body: { rules, players } });
      const seat = await this.newTable({ rules });
      const bot: TableCommand = { type: "add_bot", level };
      for (const command of [...range(players - 1).map(() => bot), { type: "start" }])
        await this.transport.request(`tables/${seat.code}/commands`, {
          body: withId(command),
          token: seat.token,
        });
      return this.saveSeat(seat);
    });
  }

  openTable(name: string, rules = this.storage.get("rules")) {
    return this.leaveFor(async () => {
      const seat = await this.newTable({ name, rules });
      this.storage.set("name", name.trim());
      return this.saveSeat(seat);
    });
  }

  protected newTable(options: { name?: string; rules?: RulesSource; guided?: boolean }) {
    return this.transport.request<SeatGrant>("tables", { body: { name: this.ownName, ...options } });
  }
}
