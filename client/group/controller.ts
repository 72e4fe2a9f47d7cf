import { unansweredAt } from "../shared/api/lost_replies";
import { refusalOf } from "../shared/api/transport";
import type {
  GameSummary,
  Group,
  GroupCommand,
  GroupGrant,
  Links,
  NewGroupGame,
  RegularGame,
  Role,
  Season,
  StartedGame,
} from "../shared/api/types";
import { type Environment, linkedToken } from "../shared/controller";
import { GAMES_AT_A_TIME, HistoryController } from "../shared/history/controller";
import { pathOf } from "../shared/history/open_game";
import { t } from "../shared/i18n";
import { isMembersToken } from "../shared/storage";

const REFRESH_EVERY = 10_000;

export type GroupPanel =
  | "start"
  | "menu"
  | "share"
  | "organisers"
  | "addGame"
  | "names"
  | "season"
  | "delete"
  | { game: GameSummary }
  | { past: Season }
  | { replace: Role };

export interface GroupProps {
  page: GroupController;
  group: Group;
}

export class GroupController extends HistoryController<GroupPanel> {
  #token: string;
  /** A members' link that was opened in an organiser's browser. It is used if theirs has been replaced. */
  #spareToken: string | undefined;
  #group = this.resource<Group>((group) => this.#remember(group));
  #allGames = this.resource<Group>();
  #regularGame = this.resource<RegularGame>((game) => this.#recoverStart(game));
  #links = { member: this.resource<Links>(), organiser: this.resource<Links>() };

  constructor(
    environment: Environment,
    private code: string,
  ) {
    super(environment);
    const [linked, saved] = [linkedToken(this.address), this.storage.get("groups")[code]?.token];
    const keepsSaved = linked && saved && isMembersToken(linked) && !isMembersToken(saved);
    this.#token = (keepsSaved ? saved : (linked ?? saved)) ?? "";
    this.#spareToken = keepsSaved ? linked : undefined;
    const unanswered = unansweredAt<{ role: Role }>(this.storage, this.#tokensPath);
    if (unanswered?.role === "organiser") this.#replace("organiser").catch(refusalOf);
    setInterval(() => globalThis.document?.hidden || this.#refresh(), REFRESH_EVERY);
    this.transport.watchNetwork((reachable) => reachable && this.#refresh());
  }

  get isInOwnList() {
    return this.code in this.storage.get("groups");
  }

  /** Another tab, or another of this person's devices, may have replaced the link. */
  override catchUp() {
    if (!linkedToken(this.address)) this.#token = this.storage.get("groups")[this.code]?.token ?? this.#token;
    super.catchUp();
  }

  override restored() {
    super.restored();
    this.#refresh();
  }

  group() {
    if (this.#spareToken && this.#group.refusal?.code === "bad_token") {
      [this.#token, this.#spareToken, this.#group.refusal] = [this.#spareToken, undefined, null];
    }
    // After a restart, the server has to read all of a group's games again.
    return this.#group.load(`groups/${this.code}?games=${this.gamesListed}`, {
      token: this.#token,
      slow: true,
    });
  }

  /** The page lists only the latest. */
  allGames() {
    return this.#allGames.load(`groups/${this.code}`, { token: this.#token, slow: true });
  }

  listMoreGames() {
    this.gamesListed += 5 * GAMES_AT_A_TIME;
    this.changed();
  }

  regularGame() {
    return this.#regularGame.load(`groups/${this.code}/standing-game`, { token: this.#token });
  }

  /** If another member has just started one, this leads to theirs. */
  start(wish: NewGroupGame) {
    return this.leaveFor(async () => {
      const body = { ...wish, seen: this.#regularGame.value?.open?.code ?? null };
      if (wish.name) this.storage.set("name", wish.name.trim());
      return this.#start(body);
    });
  }

  links(role: Role) {
    const path = `groups/${this.code}/links?for_members=${role === "member"}`;
    return this.#links[role].load(path, { token: this.#token });
  }

  refreshLinks() {
    for (const links of Object.values(this.#links)) links.refresh();
  }

  async replaceLink(role: Role) {
    if (!(await this.attempt(() => this.#replace(role)))) return;
    this.openPanel(role === "member" ? "share" : "organisers");
    this.showNews(t("The old link no longer works."));
  }

  async sendAndClose(command: GroupCommand) {
    if (await this.send(command)) this.closePanel();
  }

  /** Resolves to whether the command was accepted. */
  send(command: GroupCommand) {
    return this.attempt(async () => this.#show(await this.sendToGroup(this.code, this.#token, command)));
  }

  add({ code }: GameSummary) {
    return this.gather(this.code, this.#token, code, (group) => {
      this.#show(group);
      if (this.panel) this.openPanel("addGame");
    });
  }

  removeFromList() {
    this.storage.forget("groups", this.code);
    this.address.open("/games");
  }

  async deleteForEverybody() {
    if (await this.send({ type: "delete" })) this.removeFromList();
  }

  /** Resolves to the game's address. */
  async #start(body: NewGroupGame) {
    const game = await this.transport.request<StartedGame>(this.#startPath, { body, token: this.#token });
    const { code, kind, token } = game;
    if (!token) return pathOf(game);
    return kind === "table" ? this.saveSeat({ code, token }) : this.savePad({ code, token });
  }

  /** The open game may be one that was started here, whose reply with the token was lost. */
  #recoverStart({ open }: RegularGame) {
    const asked = unansweredAt<NewGroupGame>(this.storage, this.#startPath);
    if (open && asked && asked.seen !== open.code) this.#start(asked).then(this.changed, refusalOf);
  }

  async #replace(role: Role) {
    const { token } = await this.transport.request<GroupGrant>(this.#tokensPath, {
      body: { role },
      token: this.#token,
    });
    if (role === "organiser") {
      this.#token = token;
      const name = this.storage.get("groups")[this.code]?.name ?? "";
      if (!this.storage.saveGroup(this.code, token, name)) this.address.replaceFragment(`seat=${token}`);
    }
    this.#links[role].value = null;
    this.refreshLinks();
  }

  get #tokensPath() {
    return `groups/${this.code}/tokens`;
  }

  get #startPath() {
    return `groups/${this.code}/games`;
  }

  #show(group: Group) {
    this.#group.value = group;
    this.#allGames.refresh();
    this.#regularGame.refresh();
    this.clearFlash();
  }

  #refresh() {
    this.#group.refresh();
    this.#regularGame.refresh();
  }

  #remember({ name }: Group) {
    // A token stays in the address only if the browser cannot save it.
    if (this.storage.saveGroup(this.code, this.#token, name)) this.address.replaceFragment("");
  }
}
