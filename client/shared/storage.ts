import type { Face, PadCommand, PadView, RulesSource, Stamp, WithId } from "./api/types";

export interface StoredPad {
  /** The token that lets this device write on the scorepad. */
  token: string | null;
  /** Commands that were written here, and that the server has not yet answered. */
  outbox: WithId<PadCommand>[];
  /** Numbers that were entered but not yet written, by round and field. */
  typed: Record<string, number>;
  /** Entries that the server did not take, until somebody sends them again or drops them. */
  conflicts?: Conflict[];
  /** The ids of commands in the outbox that were cancelled, but may have reached the server. */
  cancelled?: string[];
  /** The view's `pen_id`, by which the pen is found again for a later game of the evening. */
  penId?: string;
}

export interface Conflict {
  command: WithId<PadCommand>;
  text: string;
  /** Whether it was refused for a reason of its own, and not for clashing with another pen. */
  refused?: boolean;
}

/** What this device remembers of a table's chat. */
export interface ChatState {
  /** Who sits on this device. */
  names: string[];
  /** The version of the last message that was read. */
  read: number;
  muted: string[];
}

export interface NamedRules {
  name: string;
  rules: RulesSource;
}

/** What Play now deals. `rules` is a preset's name, or `=` and a name from `ourRules`. */
export interface QuickPlay {
  rules: string;
  players: number;
  level: string;
}

/** How far somebody has got with one theme's puzzles. */
export interface PuzzleRecord {
  /** From 0, for easy. */
  difficulty: number;
  /** The answers in a row that were right or, below 0, wrong. */
  run: number;
  /** By difficulty. */
  answered: number[];
}

/** The day of an answer to one's own mistake, and whether it was right. */
export type Try = [string, boolean];

/** Browsers hold these from earlier releases, so a key or a shape can be added but never changed. */
export interface Stored {
  name: string;
  rules: RulesSource;
  ourRules: NamedRules[];
  sound: boolean;
  /** Null until it is chosen, and then it follows `sound`. */
  vibration: boolean | null;
  forcedCards: boolean;
  face: Face | null;
  quickPlay: QuickPlay;
  /** The game that this device last sat at, while it is unfinished. */
  unfinished: { code: string; round: number; rounds: number } | null;
  /** The table of the latest day's challenge that was entered on its own day. */
  daily: { day: string; code: string } | null;
  /** The latest tournament, with who this is in it, and the games that they went to from it. */
  tournament: { code: string; day: string; name: string | null; games: string[] } | null;
  /** By theme. */
  puzzles: Record<string, PuzzleRecord>;
  /** By the move's id. Null marks one whose game has gone. */
  mistakes: Record<string, Try[] | null>;
  oneTap: boolean;
  fourColours: boolean;
  /** Null until it has been offered. */
  largePrint: boolean | null;
  handOrder: "falling" | "rising" | "fallingToTrump" | "risingToTrump";
  theme: string;
  paper: string;
  padNames: string[];
  /** How the last scorepad was set up. */
  padGame: { rules: RulesSource; notesTrump: boolean };
  /** The scorepad that was last on the screen, which opens from this when there is no connection. */
  lastPad: PadView | null;
  /** What the server kept for this person when it last answered. */
  synced: { stamp: Stamp; entries: Record<string, string> } | null;
  /** Whether a tab is part way through taking a person out of this storage. */
  wiping: boolean;
  /** When a person last left this browser, and why. Its open pages then start afresh. */
  wiped: { at: number; why: "left" | "forgotten" | "replaced" } | null;
  /** Requests for a token whose replies never came, each with the key that makes it safe to repeat. */
  unanswered: { path: string; content: string; key: string }[];
  /** Seat tokens by table code, the latest table last. */
  tables: Record<string, string[]>;
  /** The codes of the tables at which this device goes from hand to hand, and so covers its cards. */
  passedAround: string[];
  /** By table code, the latest table last. */
  company: Record<string, ChatState>;
  /** Scorepads by code, the latest last. */
  pads: Record<string, StoredPad>;
  groups: Record<string, { token: string; name: string }>;
}

export const DEFAULTS: Stored = {
  name: "",
  rules: "classic",
  ourRules: [],
  sound: true,
  vibration: null,
  forcedCards: true,
  face: null,
  quickPlay: { rules: "classic", players: 4, level: "strong" },
  unfinished: null,
  daily: null,
  tournament: null,
  puzzles: {},
  mistakes: {},
  oneTap: false,
  fourColours: false,
  largePrint: null,
  handOrder: "falling",
  theme: "auto",
  paper: "",
  padNames: [],
  padGame: { rules: "classic", notesTrump: false },
  lastPad: null,
  synced: null,
  wiping: false,
  wiped: null,
  unanswered: [],
  tables: {},
  passedAround: [],
  company: {},
  pads: {},
  groups: {},
};

const CHATS_KEPT = 20;

type Backend = Pick<Storage, "getItem" | "setItem">;

/**
 * What this device remembers. If the browser refuses a value, it lasts as long as the page.
 * Each method that saves returns whether the value will outlast the page.
 */
export class DeviceStorage {
  /** It is called after each change that this page makes. */
  onChange: (key: keyof Stored) => void = () => {};
  #backend: Backend;
  #unsaved: Partial<Stored> = {};

  constructor(backend: Backend) {
    this.#backend = backend;
  }

  get<K extends keyof Stored>(key: K): Stored[K] {
    return this.#read(key) ?? DEFAULTS[key];
  }

  has(key: keyof Stored) {
    return this.#read(key) !== undefined;
  }

  set<K extends keyof Stored>(key: K, value: Stored[K]) {
    try {
      this.#backend.setItem(`elevator.${key}`, JSON.stringify(value));
      delete this.#unsaved[key];
    } catch {
      this.keepForNow(key, value);
    }
    this.onChange(key);
    return this.isSaved(key);
  }

  /** The value lasts only as long as the page. */
  keepForNow<K extends keyof Stored>(key: K, value: Stored[K]) {
    this.#unsaved[key] = value;
  }

  isSaved(key: keyof Stored) {
    return !(key in this.#unsaved);
  }

  get hasGames() {
    return Object.keys({ ...this.get("tables"), ...this.get("pads"), ...this.get("groups") }).length > 0;
  }

  seatTokens(code: string) {
    return this.get("tables")[code] ?? [];
  }

  saveSeatTokens(code: string, tokens: string[]) {
    const others = without(this.get("tables"), code);
    return this.set("tables", tokens.length ? { ...others, [code]: [...new Set(tokens)] } : others);
  }

  chatState(code: string): ChatState {
    return this.get("company")[code] ?? { names: [], read: 0, muted: [] };
  }

  saveChatState(code: string, changes: Partial<ChatState>) {
    const others = Object.entries(without(this.get("company"), code)).slice(1 - CHATS_KEPT);
    this.set("company", { ...Object.fromEntries(others), [code]: { ...this.chatState(code), ...changes } });
  }

  pad(code: string): StoredPad {
    return this.get("pads")[code] ?? { token: null, outbox: [], typed: {} };
  }

  savePad(code: string, changes: Partial<StoredPad>) {
    return this.set("pads", {
      ...without(this.get("pads"), code),
      [code]: { ...this.pad(code), ...changes },
    });
  }

  saveGroup(code: string, token: string, name: string) {
    return this.set("groups", { ...this.get("groups"), [code]: { token, name } });
  }

  forget<K extends "tables" | "pads" | "groups">(kind: K, code: string) {
    this.set(kind, without(this.get(kind), code));
  }

  #read<K extends keyof Stored>(key: K): Stored[K] | undefined {
    if (!this.isSaved(key)) return this.#unsaved[key];
    try {
      return JSON.parse(this.#backend.getItem(`elevator.${key}`) ?? "");
    } catch {
      return undefined;
    }
  }
}

function without<T extends object>(byCode: T, code: string) {
  return Object.fromEntries(Object.entries(byCode).filter(([key]) => key !== code)) as T;
}

export function isMembersToken(token: string) {
  return token.startsWith("member-");
}

/** Of two links to one group, the later is kept, unless that would make a member of an organiser. */
export function joinedGroups(groups: [string, Stored["groups"][string]][]) {
  const ofMembers = groups.filter(([, { token }]) => isMembersToken(token));
  const best = new Map([...ofMembers, ...groups.filter((group) => !ofMembers.includes(group))]);
  return Object.fromEntries(groups.map(([code, group]) => [code, best.get(code) ?? group]));
}
