import type { TableView } from "../shared/api/types";
import { RulesDraft } from "../shared/rules/draft";
import type { TableContext } from "./context";

/** Keeps the host's form and the table's rules in step, so that a game starts only as the form shows it. */
export class LobbyRules {
  readonly draft: RulesDraft;
  #tableRules = "";
  #unanswered = 0;
  #edited = false;
  #starting = false;

  constructor(private table: TableContext) {
    this.draft = new RulesDraft(table, "classic", () => {
      this.#edited = true;
      // The form shows why rules are refused, and the table keeps the last ones that were not.
      this.#send().catch(() => {});
    });
  }

  /** The table's rules may also be changed on the host's other device. */
  follow({ rules }: TableView) {
    const written = JSON.stringify(rules);
    if (written !== this.#tableRules && !this.#unanswered) {
      this.draft.follow(rules);
      this.#edited = false;
    }
    this.#tableRules = written;
  }

  /** Also remembers the rules for this device's next table. A second tap meanwhile does nothing. */
  async start() {
    if (this.#starting) return;
    this.#starting = true;
    const { table } = this;
    await table.attempt(async () => {
      if (this.#edited && table.seats.may("set_rules")) await this.#send();
      await table.seats.send({ type: "start" });
      table.storage.set("rules", this.draft.source);
    });
    this.#starting = false;
  }

  async #send() {
    this.#unanswered++;
    try {
      await this.table.seats.send({ type: "set_rules", rules: this.draft.source });
    } finally {
      this.#unanswered--;
    }
  }
}
