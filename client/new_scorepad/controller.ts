import { refusalOf } from "../shared/api/transport";
import type { PadGrant } from "../shared/api/types";
import { PageController } from "../shared/controller";
import { t } from "../shared/i18n";
import { range } from "../shared/numbers";
import { RulesDraft } from "../shared/rules/draft";
import { linkedRules, saveDraft } from "../shared/rules/link";

const PLAYERS = { fewest: 2, usual: 4, most: 12 };
const MOST_ON_ONE_CARD = 10;

interface Choices {
  /** The first dealer's place among the names, or null to draw one. */
  dealer: number | null;
  notesTrump: boolean;
}

/** Opens a scorepad from names and rules, or from a file. The same choices can be printed. */
export class NewScorepadController extends PageController {
  readonly draft: RulesDraft = new RulesDraft(this, this.#firstRules, () =>
    saveDraft(this.address, this.draft.source),
  );
  choices: Choices = { dealer: null, notesTrump: false };
  /** A scorepad made from a file, which waits here until its warnings have been read. */
  imported: PadGrant | null = null;
  importProblem = "";
  #typed = range(PLAYERS.most).map((line) => this.storage.get("padNames")[line] ?? "");

  /** The name fields' text. There is always an empty one to type in, until the table is full. */
  get lines() {
    return this.#typed.slice(
      0,
      Math.max(PLAYERS.usual, this.#typed.findLastIndex((name) => name.trim()) + 2),
    );
  }

  get names() {
    return this.#typed.map((name) => name.trim()).filter(Boolean);
  }

  get dealer() {
    const { dealer } = this.choices;
    return dealer !== null && dealer < this.names.length ? dealer : null;
  }

  /** Until enough names are typed, the rules are described for a usual table. */
  get size() {
    return {
      players: this.#hasPlayers ? this.names.length : PLAYERS.usual,
      packs: Number(this.draft.value("packs") ?? 1),
    };
  }

  /** A rules card that serves every usual table is worth more than one made for tonight's. */
  get cardQuery() {
    return { rules: this.#rulesText, ...(this.size.players > MOST_ON_ONE_CARD && this.size) };
  }

  get sheetQuery() {
    return {
      rules: this.#rulesText,
      ...this.size,
      name: this.#hasPlayers ? this.names : [],
      dealer: this.dealer,
    };
  }

  typeName(line: number, name: string) {
    this.#typed[line] = name;
    this.changed();
  }

  choose(changes: Partial<Choices>) {
    this.choices = { ...this.choices, ...changes };
    this.changed();
  }

  async start() {
    if (!this.#hasPlayers) return this.showProblem(t("Type at least two names."));
    const { names } = this;
    const { notesTrump } = this.choices;
    const dealer = this.dealer ?? Math.floor(Math.random() * names.length);
    await this.leaveFor(async () => {
      const body = { names, rules: this.draft.source, dealer, notes_trump: notesTrump };
      const opened = await this.transport.request<PadGrant>("pads", { body });
      this.storage.set("padNames", names);
      return this.savePad(opened);
    });
  }

  async importSheet(file: Blob) {
    this.imported = null;
    this.importProblem = "";
    try {
      const path = `pads/imports?rules=${encodeURIComponent(this.#rulesText)}`;
      const opened = await this.transport.request<PadGrant>(path, { body: file });
      if (opened.warnings?.length) this.imported = opened;
      else this.open(opened);
    } catch (error) {
      this.importProblem = refusalOf(error).message;
    }
    this.changed();
  }

  open(pad: PadGrant) {
    this.address.open(this.savePad(pad));
  }

  get #hasPlayers() {
    return this.names.length >= PLAYERS.fewest;
  }

  get #firstRules() {
    const linked = linkedRules(this.address);
    return linked && linked !== "damaged" ? linked.rules : "classic";
  }

  get #rulesText() {
    return JSON.stringify(this.draft.source);
  }
}
