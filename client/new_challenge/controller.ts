import type { ChallengeGrant, RegularGame, RulesSource } from "../shared/api/types";
import { type Environment, PageController } from "../shared/controller";
import { RulesDraft } from "../shared/rules/draft";

// Any pack can deal these to any table.
const SHORT_LADDER = [2, 3, 5, 4, 3];

/** Chooses a challenge's rules. One that is set from a group starts with that group's. */
export class NewChallengeController extends PageController {
  readonly draft: RulesDraft = new RulesDraft(this, this.storage.get("rules"));
  readonly groupCode = this.address.fragment().match(/^group=(\w+)$/)?.[1] ?? "";
  readonly group = this.storage.get("groups")[this.groupCode];
  players = 4;
  isShort = true;

  constructor(environment: Environment) {
    super(environment);
    if (!this.group) return;
    const regular = this.resource<RegularGame>(({ usual }) => usual.rules && this.draft.follow(usual.rules));
    regular.load(`groups/${this.groupCode}/standing-game`, { token: this.group.token });
  }

  choose(choices: Partial<Pick<NewChallengeController, "players" | "isShort">>) {
    Object.assign(this, choices);
    this.changed();
  }

  open() {
    const { source } = this.draft;
    const whole = typeof source === "string" ? { preset: source } : source;
    const rules: RulesSource = this.isShort ? { ...whole, ladder: SHORT_LADDER } : whole;
    const path = this.group ? `groups/${this.groupCode}/challenges` : "challenges";
    const request = { body: { rules, players: this.players }, token: this.group?.token };
    return this.leaveFor(
      async () => `/c/${(await this.transport.request<ChallengeGrant>(path, request)).code}`,
    );
  }
}
