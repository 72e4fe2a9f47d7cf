import type { GameSummary, Group, GroupCommand, Links } from "../shared/api/types";
import { type Environment, linkedToken } from "../shared/controller";
import { HistoryController } from "../shared/history/controller";

const REFRESH_EVERY = 10_000;

export type GroupPanel = "menu" | "share" | "addGame" | "names" | "delete" | { game: GameSummary };

export interface GroupProps {
  page: GroupController;
  group: Group;
}

export class GroupController extends HistoryController<GroupPanel> {
  #token: string;
  #group = this.resource<Group>((group) => this.#remember(group));
  #links = this.resource<Links>();

  constructor(
    environment: Environment,
    private code: string,
  ) {
    super(environment);
    this.#token = linkedToken(this.address) ?? this.storage.get("groups")[code]?.token ?? "";
    const refresh = () => this.#group.refresh();
    setInterval(() => globalThis.document?.hidden || refresh(), REFRESH_EVERY);
    this.transport.watchNetwork((reachable) => reachable && refresh());
  }

  get isOnThisDevice() {
    return this.code in this.storage.get("groups");
  }

  override restored() {
    super.restored();
    this.#group.refresh();
  }

  group() {
    return this.#group.load(`groups/${this.code}`, { token: this.#token });
  }

  links() {
    return this.#links.load(`groups/${this.code}/links`, { token: this.#token });
  }

  /** Resolves to whether the command was accepted. */
  send(command: GroupCommand) {
    return this.attempt(async () => {
      this.#group.value = await this.sendToGroup(this.code, this.#token, command);
      this.clearFlash();
    });
  }

  async takeOut({ code }: GameSummary) {
    if (await this.send({ type: "gather", code, included: false })) this.closePanel();
  }

  removeFromDevice() {
    this.storage.forget("groups", this.code);
    this.address.open("/games");
  }

  async deleteForEverybody() {
    if (await this.send({ type: "delete" })) this.removeFromDevice();
  }

  #remember({ name }: Group) {
    // A token stays in the address only if the browser cannot save it.
    if (this.storage.saveGroup(this.code, this.#token, name)) this.address.replaceFragment("");
  }
}
