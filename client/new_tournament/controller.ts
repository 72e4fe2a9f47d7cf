import type { Group, RegularGame, TournamentGrant } from "../shared/api/types";
import { type Environment, PageController } from "../shared/controller";
import { t } from "../shared/i18n";
import { RulesDraft } from "../shared/rules/draft";

/** Chooses who came, and what they play. It starts with the group's people and its usual rules. */
export class NewTournamentController extends PageController {
  readonly draft: RulesDraft = new RulesDraft(this, this.storage.get("rules"));
  readonly groupCode = this.address.fragment().match(/^group=(\w+)/)?.[1] ?? "";
  readonly came = new Set<string>();
  readonly remote = new Set<string>();
  stages = 3;
  size = 5;
  hasFinal = false;
  #added: string[];
  #token = this.storage.get("groups")[this.groupCode]?.token;
  #group = this.resource<Group>();

  constructor(environment: Environment) {
    super(environment);
    this.#added = new URLSearchParams(this.address.fragment()).getAll("came");
    for (const name of this.#added) this.came.add(name);
    // A group that has not played yet has no rules of its own.
    const regular = this.resource<RegularGame>(
      ({ usual }) => usual.people?.length && usual.rules && this.draft.follow(usual.rules),
    );
    regular.load(`groups/${this.groupCode}/standing-game`, { token: this.#token, slow: true });
  }

  group() {
    return this.#group.load(`groups/${this.groupCode || "-"}?games=0`, { token: this.#token, slow: true });
  }

  get people() {
    const members = this.#group.value?.members.map(({ name }) => name) ?? [];
    return [...new Set([...members.sort((a, b) => a.localeCompare(b)), ...this.#added])];
  }

  get names() {
    return this.people.filter((name) => this.came.has(name));
  }

  /** Takes one name, or a whole list. */
  add(typed: string) {
    for (const name of typed.split(/[,;\n]/).map((each) => each.trim())) {
      const known = this.people.find((each) => each.toLowerCase() === name.toLowerCase());
      if (known && this.came.has(known)) this.showProblem(t("{name} is here already.", { name: known }));
      if (name && !known) this.#added.push(name);
      if (name) this.came.add(known ?? name);
    }
    this.#keepNames();
  }

  tick(list: Set<string>, names: string[], isTicked: boolean) {
    for (const name of names) {
      if (isTicked) list.add(name);
      else list.delete(name);
    }
    this.#keepNames();
  }

  choose(choices: Partial<Pick<NewTournamentController, "stages" | "size" | "hasFinal">>) {
    Object.assign(this, choices);
    this.changed();
  }

  open() {
    const { names, stages, size, hasFinal: final } = this;
    const remote = names.filter((name) => this.remote.has(name));
    const request = {
      body: { names, stages, size, final, remote, rules: this.draft.source },
      token: this.#token,
    };
    return this.leaveFor(async () => {
      const path = `groups/${this.groupCode}/tournaments`;
      return `/n/${(await this.transport.request<TournamentGrant>(path, request)).code}`;
    });
  }

  /** The address has them, so that a reload does not lose a long list. */
  #keepNames() {
    const fields = [["group", this.groupCode], ...this.names.map((name) => ["came", name])];
    this.address.replaceFragment(String(new URLSearchParams(fields)));
    this.changed();
  }
}
