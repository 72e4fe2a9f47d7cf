import { withId } from "./api/transport";
import type { RulesSource, SeatGrant, TableCommand } from "./api/types";
import { PageController } from "./controller";
import { t } from "./i18n";

/** A page from which tables are opened. */
export class TableOpener extends PageController {
  protected playBots(levels: string[], rules?: RulesSource) {
    const bots = levels.map((level): TableCommand => ({ type: "add_bot", level }));
    return this.leaveFor(async () => {
      const seat = await this.newTable({ rules });
      for (const command of [...bots, { type: "start" }])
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
    const body = { name: this.storage.get("name") || t("Guest"), ...options };
    return this.transport.request<SeatGrant>("tables", { body });
  }
}
