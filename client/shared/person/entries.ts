// What a person holds, as the entries that a server keeps. Each seat, pen, group and set of rules is an entry
// of its own, so that two devices can both add to them. Servers store these names, so they are a format.

import { DEFAULTS, type DeviceStorage, joinedGroups, type NamedRules, type Stored } from "../storage";

export type Entries = Record<string, string>;
/** Null removes an entry. */
export type Edits = Record<string, string | null>;

const SETTINGS = [
  "face",
  "rules",
  "quickPlay",
  "daily",
  "tournament",
  "sound",
  "vibration",
  "forcedCards",
  "oneTap",
  "fourColours",
  "largePrint",
  "handOrder",
  "theme",
  "paper",
  "padNames",
  "padGame",
] as const;

/** Each of their values is an entry of its own. */
const RECORDS = ["puzzles", "mistakes"] as const;

/** By the start of an entry's name, the key that it comes from. */
const SOURCES: Record<string, keyof Stored> = {
  ...Object.fromEntries(SETTINGS.map((key) => [key, key])),
  name: "name",
  unfinished: "unfinished",
  seat: "tables",
  pad: "pads",
  pen: "pads",
  group: "groups",
  passedAround: "passedAround",
  company: "company",
  ourRules: "ourRules",
  puzzles: "puzzles",
  mistakes: "mistakes",
};

export const PERSONAL_KEYS = [...new Set(Object.values(SOURCES))];

export function sourceOf(name: string) {
  return SOURCES[name.split("/")[0]];
}

export function entriesOf(storage: DeviceStorage): Entries {
  const byCode = <K extends "tables" | "pads" | "groups" | "company">(key: K) =>
    Object.entries(storage.get(key)) as [string, Stored[K][string]][];
  const settings = SETTINGS.map((key) => [key, JSON.stringify(storage.get(key))] as const);
  return Object.fromEntries([
    ...Object.entries({ name: storage.get("name"), unfinished: storage.get("unfinished")?.code }).filter(
      ([, text]) => text,
    ),
    ...settings.filter(([key, text]) => text !== JSON.stringify(DEFAULTS[key])),
    ...byCode("tables").flatMap(([code, tokens]) => tokens.map((token) => [`seat/${code}/${token}`, ""])),
    ...byCode("pads").map(([code, { penId = "" }]) => [`pad/${code}`, penId]),
    ...byCode("pads").flatMap(([code, { token }]) => (token ? [[`pen/${code}/${token}`, ""]] : [])),
    ...byCode("groups").map(([code, { token, name }]) => [`group/${code}/${token}`, name]),
    ...byCode("company").map(([code, { muted }]) => [`company/${code}`, JSON.stringify(muted)]),
    ...storage.get("passedAround").map((code) => [`passedAround/${code}`, ""]),
    ...RECORDS.flatMap((key) =>
      Object.entries(storage.get(key)).map(([id, value]) => [`${key}/${id}`, JSON.stringify(value)]),
    ),
    // Two devices may give one name to different rules, and neither must be lost.
    ...storage.get("ourRules").map(({ name, rules }) => [`ourRules/${JSON.stringify({ name, rules })}`, ""]),
  ]);
}

/** Makes the storage hold these entries. What belongs to this device alone, such as an outbox, stays. */
export function storeEntries(storage: DeviceStorage, entries: Entries) {
  const named = (kind: string) =>
    Object.entries(entries).flatMap(([name, text]) => {
      const [first, code, token] = name.split("/");
      return first === kind ? [{ code, token, text, rest: name.slice(kind.length + 1) }] : [];
    });
  const tables: Stored["tables"] = {};
  for (const { code, token } of named("seat")) tables[code] = [...(tables[code] ?? []), token];
  const pens = new Map(named("pen").map(({ code, token }) => [code, token]));
  const pads = named("pad").map(({ code, text }) => [
    code,
    { ...storage.pad(code), token: pens.get(code) ?? null, penId: text || undefined },
  ]);
  const unsent = Object.entries(storage.get("pads")).filter(
    ([, pad]) => pad.outbox.length || pad.conflicts?.length,
  );
  const company = named("company").map(({ code, text }) => [
    code,
    { ...storage.chatState(code), muted: JSON.parse(text) },
  ]);
  storage.set("name", entries.name ?? "");
  // Only the offline app shows the round that was noted.
  const { unfinished: code } = entries;
  if (code !== storage.get("unfinished")?.code || !code)
    storage.set("unfinished", code ? { code, round: 0, rounds: 0 } : null);
  for (const key of SETTINGS) storage.set(key, key in entries ? JSON.parse(entries[key]) : DEFAULTS[key]);
  for (const key of RECORDS)
    storage.set(key, Object.fromEntries(named(key).map(({ rest, text }) => [rest, JSON.parse(text)])));
  // This comes before the seats, so that no other tab shows a hand that should be covered.
  storage.set(
    "passedAround",
    named("passedAround").map(({ code }) => code),
  );
  storage.set("tables", inOrderOf(storage.get("tables"), tables));
  storage.set("pads", inOrderOf(storage.get("pads"), Object.fromEntries([...unsent, ...pads])));
  storage.set(
    "groups",
    joinedGroups(named("group").map(({ code, token, text }) => [code, { token, name: text }])),
  );
  storage.set("company", inOrderOf(storage.get("company"), Object.fromEntries(company)));
  storage.set("ourRules", withDistinctNames(named("ourRules").map(({ rest }) => JSON.parse(rest))));
}

export function editsBetween(before: Entries, after: Entries): Edits {
  return Object.fromEntries([
    ...Object.keys(before).flatMap((name) => (name in after ? [] : [[name, null]])),
    ...Object.entries(after).filter(([name, text]) => before[name] !== text),
  ]);
}

export function withEdits(entries: Entries, edits: Edits) {
  return Object.fromEntries(
    Object.entries({ ...entries, ...edits }).filter(([, text]) => text !== null),
  ) as Entries;
}

/** A device lists its games in the order in which it used them, and another's come after those. */
function inOrderOf<T>(known: Record<string, unknown>, wanted: Record<string, T>) {
  const kept = Object.keys(known).flatMap((code) => (code in wanted ? [[code, wanted[code]] as const] : []));
  return { ...Object.fromEntries(kept), ...wanted };
}

function withDistinctNames(all: NamedRules[]) {
  const taken = new Set<string>();
  return all.map(({ name, rules }) => {
    let distinct = name;
    for (let number = 2; taken.has(distinct); number++) distinct = `${name} (${number})`;
    taken.add(distinct);
    return { name: distinct, rules };
  });
}
