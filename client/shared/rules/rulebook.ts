import type { HouseRuleField, RulesDescription, RulesSource } from "../api/types";
import type { PageController } from "../controller";

/** Real cards allow more players, packs and cards than Elevator deals by itself. */
export type TableSize = { players: number; real_cards?: boolean };

export const FEWEST_PLAYERS = 2;
const FITS_EVERY_PRESET = 3;

/** What the server says about rules. The client knows none of them by itself. */
export class Rulebook {
  #presets;
  #plainPresets;
  #allPresets;
  #description;
  #fields;

  constructor(page: PageController) {
    this.#presets = page.resource<RulesDescription[]>();
    this.#plainPresets = page.resource<RulesDescription[]>();
    this.#allPresets = page.resource<RulesDescription[]>();
    this.#description = page.resource<RulesDescription>();
    this.#fields = page.resource<HouseRuleField[]>();
  }

  allPresets() {
    return this.#allPresets.load(`presets?players=${FITS_EVERY_PRESET}`).value ?? [];
  }

  /** Those that a table of this size can play, under the house rules of `rules` if they make sense. */
  presets(size: TableSize, rules: RulesSource) {
    const query = Object.entries(size).map((pair) => pair.join("="));
    const path = `presets?${query.join("&")}`;
    const { value, refusal } = this.#presets.load(
      `${path}&rules=${encodeURIComponent(JSON.stringify(rules))}`,
    );
    return refusal ? this.#plainPresets.load(path).value : value;
  }

  /** The rules in words, or the reason that they cannot be played. */
  describe(rules: RulesSource, size: TableSize) {
    return this.#description.load("descriptions", { body: { rules, ...size } });
  }

  /** The same, for the smallest table that the rules' pack is for. */
  describeForFewest(rules: RulesSource) {
    return this.#description.load("descriptions", { body: { rules } });
  }

  /** Resolves once the latest rules have been described or refused. */
  get described() {
    return this.#description.answered;
  }

  houseRuleFields() {
    return this.#fields.load("house-rules").value ?? [];
  }

  /** The switches that these house rules turn off, as sealed bids do the hook. */
  turnedOffBy(rules: Record<string, unknown>) {
    return this.houseRuleFields()
      .flatMap(({ path, control }) =>
        control.type === "choice" ? control.choices.filter(({ value }) => value === rules[path[0]]) : [],
      )
      .flatMap((choice) => choice.turns_off);
  }
}
