// The logs in IndexedDB. Its stores and their fields are a format: see `elevator/offline/store.py`.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";

interface Log {
  code: string;
  kind: string;
  version: number;
  /** Each checkpoint's number and version. */
  checkpoints: [number, number][];
}

interface Row {
  code: string;
  version: number;
  at: number;
  events: string;
  command: string | null;
  content: string | null;
}

interface Schema extends DBSchema {
  logs: { key: string; value: Log };
  changes: { key: [string, number]; value: Row; indexes: { command: [string, string] } };
}

type Database = IDBPDatabase<Schema>;

const FAILURES: Record<string, string> = { ConstraintError: "conflict", QuotaExceededError: "full" };

async function changes(database: Database, kind: string, code: string, first: number, last: number) {
  if ((await database.get("logs", code))?.kind !== kind) return [];
  return database.getAll("changes", IDBKeyRange.bound([code, first], [code, last]));
}

const METHODS = {
  /** The key and the index are unique, so another tab's change, or a command sent twice, is a conflict. */
  async append(database: Database, kind: string, row: Row, checkpoint: number | null, erases: boolean) {
    const { code, version } = row;
    const both = database.transaction(["logs", "changes"], "readwrite", { durability: "strict" });
    const [logs, changes] = [both.objectStore("logs"), both.objectStore("changes")];
    const write = async () => {
      const before = await logs.get(code);
      // A deleted log has no first row left to clash with.
      if ((before?.version ?? 0) >= version) throw new DOMException("", "ConstraintError");
      await changes.add(row);
      if (erases) await changes.delete(IDBKeyRange.bound([code, 0], [code, version - 1]));
      const checkpoints = erases ? [] : (before?.checkpoints ?? []);
      if (checkpoint !== null) checkpoints.push([checkpoint, version]);
      await logs.put({ code, kind, version, checkpoints });
    };
    await Promise.all([write(), both.done]);
  },

  changes,

  async sizes(...range: Parameters<typeof changes>) {
    const encoder = new TextEncoder();
    return (await changes(...range)).map(({ version, events }) => [version, encoder.encode(events).length]);
  },

  async logs(database: Database, codes: string[]) {
    const { store } = database.transaction("logs");
    return (await Promise.all(codes.map((code) => store.get(code)))).filter(Boolean);
  },

  sent: (database: Database, code: string, command: string) =>
    database.getFromIndex("changes", "command", [code, command]),
};

let opened: Database | null = null;

export async function call(method: keyof typeof METHODS, parameters: string) {
  try {
    opened ??= await open();
    return JSON.stringify({
      result: await Reflect.apply(METHODS[method], null, [opened, ...JSON.parse(parameters)]),
    });
  } catch (error) {
    const failure = FAILURES[(error as Error).name] ?? "refused";
    // Safari can drop the connection of a page that slept, so the next call makes a new one.
    if (failure === "refused") close();
    return JSON.stringify({ failure });
  }
}

function open() {
  return openDB<Schema>("elevator", 1, {
    upgrade(database) {
      database.createObjectStore("logs", { keyPath: "code" });
      const changes = database.createObjectStore("changes", { keyPath: ["code", "version"] });
      changes.createIndex("command", ["code", "command"], { unique: true });
    },
    blocking: close,
    terminated: close,
  });
}

function close() {
  opened?.close();
  opened = null;
}
