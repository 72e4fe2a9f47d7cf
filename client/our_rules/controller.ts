import type { Links } from "../shared/api/types";
import type { Environment } from "../shared/controller";
import { t } from "../shared/i18n";
import { RulesDraft } from "../shared/rules/draft";
import { holdsDraft, linkedRules, rulesFragment, saveDraft } from "../shared/rules/link";
import type { NamedRules } from "../shared/storage";
import { TableOpener } from "../shared/table_opener";

/** Keeps, shares and uses a family's rules. */
export class OurRulesController extends TableOpener {
  readonly draft: RulesDraft = new RulesDraft(
    this,
    this.storage.get("ourRules").at(-1)?.rules ?? this.storage.get("rules"),
    () => this.#edited(),
  );
  players = 4;
  level = "strong";
  /** The rules that a link brought, until they are changed. */
  linked: NamedRules | null = null;
  linkProblem = "";
  #links = this.resource<Links>();

  constructor(environment: Environment) {
    super(environment);
    this.followAddress();
  }

  get name() {
    return this.draft.ours?.name ?? this.linked?.name ?? "";
  }

  get description() {
    return this.draft.rulebook.describe(this.draft.source, { players: this.players });
  }

  get padUrl() {
    return `/pad#${rulesFragment(this.draft.source)}`;
  }

  links() {
    return this.#links.load("rules-links", { body: { name: this.name, rules: this.draft.source } });
  }

  refreshLinks() {
    this.#links.refresh();
  }

  followAddress() {
    const linked = linkedRules(this.address);
    this.linkProblem = linked === "damaged" ? t("This link is cut short or damaged. Ask for it again.") : "";
    const whole = linked === "damaged" ? null : linked;
    this.linked = holdsDraft(this.address) ? null : whole;
    if (whole) this.draft.follow(whole.rules);
    this.changed();
  }

  choose(choices: { players: number } | { level: string }) {
    Object.assign(this, choices);
    this.changed();
  }

  playAgainstBots() {
    return this.playBots(this.players, this.level, this.draft.source);
  }

  /** They stay in the form, where they can be kept again. */
  forget(rules: NamedRules) {
    this.showNews(t("“{name}” is no longer kept on this device. Keep brings it back.", { name: rules.name }));
    this.saveSetting(
      "ourRules",
      this.storage.get("ourRules").filter(({ name }) => name !== rules.name),
    );
  }

  #edited() {
    this.linked = null;
    this.linkProblem = "";
    saveDraft(this.address, this.draft.source);
  }
}
