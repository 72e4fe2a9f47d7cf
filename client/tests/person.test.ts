import { expect, test } from "vitest";
import { repeatingLostReplies } from "../shared/api/lost_replies";
import { withEdits } from "../shared/person/entries";
import { PersonSync } from "../shared/person/sync";
import { DEFAULTS } from "../shared/storage";
import { fakeEnvironment, pass, refusal } from "./fakes";

const pad = (token, outbox = []) => ({ token, outbox, typed: {} });
const HELD = {
  name: "Ada",
  theme: "dark",
  face: "owl",
  tables: { FIRST: ["a", "b"], SECOND: ["c"] },
  passedAround: ["FIRST"],
  company: { SECOND: { names: [], read: 0, muted: ["Bram"] } },
  pads: { PAD: { ...pad("pen"), penId: "id" }, WATCHED: pad(null) },
  groups: { GROUP: { token: "g", name: "Friday/Saturday" } },
  ourRules: [{ name: "Ours/theirs", rules: { preset: "quick", top: 3 } }],
};

/** Answers as the server does, for one person. */
function fakeServer() {
  const server = { entries: {}, version: 0, answer: null };
  server.answer = ({ body: { edits, seen } }) => {
    const own = Object.entries(edits).filter(([name]) => seen || !(name in server.entries));
    server.entries = withEdits(server.entries, Object.fromEntries(own));
    server.version += Number(own.length > 0);
    return { stamp: server.version ? { id: "P", version: server.version } : null, entries: server.entries };
  };
  return server;
}

async function open(server, options = {}) {
  const environment = fakeEnvironment(options);
  environment.transport.replies = { me: (request) => server.answer(request), "me/departures": {} };
  const sync = new PersonSync(environment.transport, environment.storage, () => {});
  await sync.start(server.version ? { id: "P", version: server.version } : null);
  await pass(1000);
  return { ...environment, sync };
}

const heldIn = (storage) => Object.fromEntries(Object.keys(HELD).map((key) => [key, storage.get(key)]));

test.each([false, true])(
  "an empty browser gets all that another held (storage blocked: %s)",
  async (storageBlocked) => {
    const server = fakeServer();
    await open(server, { stored: HELD });
    expect(heldIn((await open(server, { storageBlocked })).storage)).toEqual(HELD);
    expect(server.version).toBe(1);
  },
);

test("somebody who has only watched a scorepad sends nothing", async () => {
  const { transport } = await open(fakeServer(), { stored: { pads: { WATCHED: pad(null) } } });
  expect(transport.requests).toEqual([]);
});

test("two devices both add and remove, and rules of one name are both kept", async () => {
  const server = fakeServer();
  const phone = await open(server, { stored: HELD });
  const laptop = await open(server, {
    stored: { name: "Guest", ourRules: [{ name: "Ours/theirs", rules: "quick" }] },
  });
  laptop.storage.saveSeatTokens("THIRD", ["d"]);
  laptop.storage.forget("groups", "GROUP");
  phone.storage.saveSeatTokens("FOURTH", ["e"]);
  await pass(1000);
  for (const { sync } of [phone, laptop]) await sync.exchange(true);
  expect(heldIn(phone.storage)).toEqual(heldIn(laptop.storage));
  expect(Object.keys(phone.storage.get("tables")).sort()).toEqual(["FIRST", "FOURTH", "SECOND", "THIRD"]);
  expect([phone.storage.get("name"), phone.storage.get("groups")]).toEqual(["Ada", {}]);
  expect(phone.storage.get("ourRules").map(({ name }) => name)).toEqual(["Ours/theirs", "Ours/theirs (2)"]);
});

test("what is added while a reply is on its way, or with no signal, is not lost", async () => {
  const server = fakeServer();
  const { storage, sync } = await open(server, { stored: HELD });
  const { answer } = server;
  server.answer = (request) => {
    storage.saveSeatTokens("LATE", ["f"]);
    server.answer = () => refusal("unreachable");
    return answer(request);
  };
  await sync.exchange(true);
  await pass(1000);
  server.answer = answer;
  await pass(20_000);
  expect([storage.seatTokens("LATE"), server.entries["seat/LATE/f"]]).toEqual([["f"], ""]);
});

test("storage that is erased in part removes nothing from the server", async () => {
  const server = fakeServer();
  const synced = (await open(server, { stored: HELD })).storage.get("synced");
  const { tables: _erased, ...rest } = HELD;
  expect(heldIn((await open(server, { stored: { ...rest, synced } })).storage)).toEqual(HELD);
});

test("a scorepad that another device removed stays while something on it is unsent", async () => {
  const server = fakeServer();
  const unsent = pad("pen", [{ id: "1", type: "bid" }]);
  const phone = await open(server, { stored: { pads: { PAD: unsent } } });
  (await open(server)).storage.forget("pads", "PAD");
  await pass(1000);
  await phone.sync.exchange(true);
  expect(phone.storage.pad("PAD")).toMatchObject(unsent);
});

test("a device whose person is forgotten erases its own copy, and then gives up the cookie", async () => {
  const server = fakeServer();
  const { storage, sync, transport } = await open(server, { stored: HELD });
  server.answer = () => refusal("forgotten");
  await sync.exchange(true);
  await pass(1000);
  expect(DEFAULTS).toMatchObject(heldIn(storage));
  expect(storage.get("wiped").why).toBe("replaced");
  expect(transport.requests.at(-1).path).toBe("me/departures");
});

test("a tab that has heard only part of another's wipe sends nothing of the person, and keeps nothing", async () => {
  const leaving = await open(fakeServer(), { stored: HELD });
  const synced = leaving.storage.get("synced");
  const changes = [];
  leaving.storage.onChange = (key) => changes.push([key, leaving.storage.get(key)]);
  leaving.sync.wipe();
  for (let heard = 1; heard <= changes.length; heard++) {
    const next = fakeServer();
    const stored = { ...HELD, synced, ...Object.fromEntries(changes.slice(0, heard)) };
    const { storage } = await open(next, { stored });
    expect(next.entries).toEqual({});
    expect(DEFAULTS).toMatchObject(heldIn(storage));
  }
});

test("a request for a token is repeated with one key, by itself and later by hand, until it is answered", async () => {
  const { transport, storage } = fakeEnvironment();
  const sitDown = () =>
    repeatingLostReplies(transport, storage).request("tables/A/seats", { body: { name: "Ada" } });
  const failure = sitDown().catch(({ code }) => code);
  await pass(5000);
  expect(await failure).toBe("unreachable");
  transport.replies = { "tables/A/seats": { token: "a" } };
  await sitDown();
  await sitDown();
  const keys = transport.requests.map(({ idempotencyKey }) => idempotencyKey);
  expect(keys.map((key) => key === keys[0])).toEqual([true, true, true, true, false]);
});
