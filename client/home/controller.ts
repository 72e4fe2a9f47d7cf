import type { OpenGame, PadView, TableView } from "../shared/api/types";
import { LEVELS_ON_OFFER } from "../shared/bot_levels";
import type { Environment } from "../shared/controller";
import { secretIn } from "../shared/person/link";
import { Rulebook } from "../shared/rules/rulebook";
import { DEFAULTS, type QuickPlay } from "../shared/storage";
import { TableOpener } from "../shared/table_opener";
import { today } from "../shared/today";
import { HAS_SERVER } from "../shared/venue";
import { type OwnTable, ownTable } from "./own_tables";

const GAMES_LISTED = 5;
const ASK_AGAIN_EVERY = 30_000;
// A scorepad's join code, and its own.
const PAD_CODE_LENGTHS = [6, 15];
// Punctuation at the end belongs to the message that the link came in.
const OUR_LINK = /(?<!\/)\/([tpgcn]\/\w+|our-rules|rules|pad|games|me)\b(\S*[^\s.,;!?)>"»”])?/;
/** It tells the name of a family's own rules from a preset's. */
export const OURS = "=";

export class HomeController extends TableOpener {
  /** The latest tables that are not shown above, and the latest unfinished scorepads. */
  tables: OwnTable[] = [];
  pads: PadView[] = [];
  /** The tables at which somebody is waiting for this person: for a move, or for a seat. */
  calling: OwnTable[] = [];
  /** The game that this device last sat at, once it is known how that stands. */
  unfinished: OwnTable | null = null;
  /** What this device's groups have open, and it has not joined. */
  openGames: (OpenGame & { group: string })[] = [];
  hasDoneToday = false;
  problem = "";

  #rulebook = new Rulebook(this);

  constructor(
    environment: Environment,
    /** By name, each preset's title and the numbers of players that can play it. */
    readonly presets: Record<string, [string, number[]]>,
  ) {
    super(environment);
    this.#listGames();
    if (!HAS_SERVER) return;
    // This goes on in a hidden tab, whose title is how a move is noticed.
    setInterval(() => this.#mayChange && this.#listGames(), ASK_AGAIN_EVERY);
    this.transport.watchNetwork((reachable) => reachable && this.#mayChange && this.#listGames());
  }

  /** What Play now will deal. Rules of our own that are no longer kept give way to the usual ones. */
  get quick() {
    const chosen = this.storage.get("quickPlay");
    const ours = this.storage.get("ourRules").find(({ name }) => OURS + name === chosen.rules);
    const isGone = !ours && chosen.rules.startsWith(OURS);
    const rules = isGone ? DEFAULTS.quickPlay.rules : chosen.rules;
    const level = chosen.level in LEVELS_ON_OFFER ? chosen.level : DEFAULTS.quickPlay.level;
    const described = ours && this.#rulebook.describeForFewest(ours.rules).value;
    const sizes = described?.table_sizes ?? this.presets[rules]?.[1] ?? [];
    const players = sizes.find((size) => size >= chosen.players) ?? sizes.at(-1) ?? chosen.players;
    return { players, sizes, level, rules, source: ours?.rules ?? rules };
  }

  chooseQuick(choice: Partial<QuickPlay>) {
    this.problem = "";
    this.saveSetting("quickPlay", { ...this.storage.get("quickPlay"), ...choice });
  }

  quickPlay() {
    const { players, level, source } = this.quick;
    return this.playBots(players, this.playableLevel(level), source);
  }

  learn() {
    return this.leaveFor(async () => this.saveSeat(await this.newTable({ guided: true, rules: "quick" })));
  }

  /** Takes a table's or a scorepad's code, or any of our links, which a home-screen app cannot be sent to. */
  join(typed: string) {
    const secret = secretIn(typed);
    if (secret) return this.leaveFor(async () => `/me#link=${secret}`);
    const link = typed.match(OUR_LINK)?.[0];
    const invited = link?.match(/^\/[tp]\/(\w+)\/?(\?[^#]*)?$/)?.[1];
    if (link && !invited) return this.leaveFor(async () => link);
    const code = (invited ?? typed).replace(/[^\p{L}\p{N}]/gu, "");
    const [kind, page] = PAD_CODE_LENGTHS.includes(code.length) ? ["pads", "p"] : ["tables", "t"];
    return this.leaveFor(async () => {
      const view = await this.transport.request<TableView | PadView>(
        `${kind}/${encodeURIComponent(code || "-")}`,
      );
      return `/${page}/${view.code}`;
    });
  }

  /** On this page, a refusal stays up until the next try. */
  override showProblem(text: string) {
    this.problem = text;
    this.changed();
  }

  override leaveFor(findUrl: () => Promise<string>) {
    this.showProblem("");
    return super.leaveFor(findUrl);
  }

  override catchUp() {
    super.catchUp();
    this.#listGames();
  }

  /** Somebody can ask for a seat even at a table of bots. */
  get #mayChange() {
    return (
      Object.keys({ ...this.storage.get("tables"), ...this.storage.get("groups") }).length +
        this.pads.length >
      0
    );
  }

  async #listGames() {
    const { storage, transport } = this;
    const latest = (kind: "tables" | "pads") =>
      Object.keys(storage.get(kind)).reverse().slice(0, GAMES_LISTED);
    const codes = new Set([...latest("tables"), ...Object.keys(storage.get("company"))]);
    const last = storage.get("unfinished")?.code;
    const daily = storage.get("daily");
    const todays = daily?.day === today() ? daily.code : undefined;
    for (const code of [last, todays]) if (code) codes.add(code);
    const ask = async (code: string) =>
      [code, await ownTable(transport, code, storage.seatTokens(code))] as const;
    const [found, pads, openGames] = await Promise.all([
      answered([...codes].map(ask)),
      answered(latest("pads").map((code) => transport.request<PadView>(`pads/${code}`))),
      this.#findOpenGames(),
    ]);
    const tables = found.flatMap(([, table]) => table ?? []);
    this.unfinished =
      tables.find(({ view }) => view.code === last && isInPlay(view) && view.seat !== null) ?? null;
    if (!this.unfinished && found.some(([code]) => code === last)) storage.set("unfinished", null);
    this.hasDoneToday = tables.some(({ view }) => view.code === todays && view.challenge && !isInPlay(view));
    this.calling = tables.filter((each) => each.request || (each.isOwnMove && each.hasCompany));
    const goesOn = (view: TableView) =>
      latest("tables").includes(view.code) || (view.waits && isInPlay(view));
    // Friends may want a rematch at a finished table, but bots do not wait for one.
    this.tables = tables
      .filter((each) => each !== this.unfinished && !this.calling.includes(each))
      .filter(({ view }) => goesOn(view) && !(view.alone && view.phase === "finished"));
    this.pads = pads.filter((pad) => pad.round);
    const joined = { ...storage.get("tables"), ...storage.get("pads") };
    this.openGames = openGames.filter(({ code }) => !(code in joined));
    this.changed();
  }

  async #findOpenGames() {
    const asked = Object.entries(this.storage.get("groups")).map(async ([code, { token, name }]) => {
      const games = await this.transport.request<OpenGame[]>(`groups/${code}/open-games`, { token });
      return games.map((game) => ({ ...game, group: name }));
    });
    return (await answered(asked)).flat();
  }
}

function isInPlay({ game, phase }: TableView) {
  return game !== null && phase !== "finished";
}

async function answered<Reply>(requests: Promise<Reply>[]) {
  return (await Promise.allSettled(requests)).flatMap((reply) =>
    reply.status === "fulfilled" ? [reply.value] : [],
  );
}
