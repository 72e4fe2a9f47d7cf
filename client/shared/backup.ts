// Restores the file in which an earlier release saved all that a browser held.

import { t } from "./i18n";
import { DEFAULTS, type DeviceStorage, joinedGroups, type Stored } from "./storage";

const FORMAT = 1;
export const MOST_BYTES = 5_000_000;
// These belong to one browser.
const LEFT_OUT = ["lastPad", "synced", "wiping", "wiped", "unanswered"];
const KEYS = (Object.keys(DEFAULTS) as (keyof Stored)[]).filter((key) => !LEFT_OUT.includes(key));

/** Adds a backup to what is here, which wins wherever the two differ. Returns why not, or "". */
export function restore(storage: DeviceStorage, text: string) {
  const file = parsed(text);
  if (file?.elevator_backup > FORMAT) return t("This backup was made by a newer version of Elevator.");
  const backup: Stored = { ...DEFAULTS, ...file?.stored };
  if (file?.elevator_backup !== FORMAT || !isWellFormed(backup))
    return t("This file is not a backup from Elevator.");

  const [tables, pads, ourRules] = [storage.get("tables"), storage.get("pads"), storage.get("ourRules")];
  const withTokens = Object.entries(pads).map(([code, pad]) => [
    code,
    { ...pad, token: pad.token ?? backup.pads[code]?.token ?? null },
  ]);
  const withSeats = Object.entries(tables).map(([code, tokens]) => [
    code,
    [...new Set([...tokens, ...(backup.tables[code] ?? [])])],
  ]);
  const joined: Partial<Stored> = {
    tables: { ...backup.tables, ...Object.fromEntries(withSeats) },
    pads: { ...backup.pads, ...Object.fromEntries(withTokens) },
    passedAround: [...new Set([...backup.passedAround, ...storage.get("passedAround")])],
    company: { ...backup.company, ...storage.get("company") },
    groups: joinedGroups([backup.groups, storage.get("groups")].flatMap((groups) => Object.entries(groups))),
    ourRules: [
      ...ourRules,
      ...backup.ourRules.filter(({ name }) => !ourRules.some((each) => each.name === name)),
    ],
  };
  const isUnchosen = (key: keyof Stored) =>
    JSON.stringify(storage.get(key)) === JSON.stringify(DEFAULTS[key]);
  const saved = KEYS.map((key) =>
    storage.set(key, joined[key] ?? (isUnchosen(key) ? backup[key] : storage.get(key))),
  );
  return saved.every(Boolean) ? "" : t("This browser would not store the backup.");
}

function parsed(text: string) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

function isWellFormed(backup: Stored) {
  const shape = (value: unknown) => Object.prototype.toString.call(value);
  const mayDiffer = (key: keyof Stored) => DEFAULTS[key] === null || key === "rules";
  return (
    KEYS.every((key) => mayDiffer(key) || shape(backup[key]) === shape(DEFAULTS[key])) &&
    Object.values(backup.tables).every(Array.isArray) &&
    Object.values(backup.company).every((each) => Array.isArray(each?.names) && Array.isArray(each.muted)) &&
    Object.values(backup.pads).every((pad) => Array.isArray(pad?.outbox) && pad.typed) &&
    [...Object.values(backup.groups), ...backup.ourRules].every((each) => typeof each?.name === "string")
  );
}
