import { expect, test } from "vitest";
import { GamesController } from "../games/controller";
import { GroupController } from "../group/controller";
import { fakeEnvironment, pass, refusal } from "./fakes";

test("deleting a table tries each seat of a shared device until the host's works", async () => {
  const environment = fakeEnvironment({ stored: { tables: { ABCDE: ["guest", "host"] } } });
  environment.transport.replies["tables/ABCDE/commands"] = ({ token }) =>
    token === "host" ? {} : refusal("not_host");
  const games = new GamesController(environment);
  await games.deleteForEverybody({ code: "ABCDE", kind: "online" });
  expect([environment.storage.get("tables"), games.flash]).toEqual([{}, null]);
});

test("a link from a finished game offers to add it to a group, and a new group starts with it", async () => {
  const environment = fakeEnvironment({ fragment: "ABCDE" });
  const { transport, storage, address } = environment;
  transport.replies = { groups: { code: "G", token: "key" }, "groups/G/commands?games=20": {} };
  const games = new GamesController(environment);
  expect([games.panel, address.fragment()]).toEqual([{ addToGroup: "ABCDE" }, ""]);
  await games.startGroup("Fridays ", "ABCDE");
  expect(transport.bodiesSentTo("groups/G/commands?games=20")).toMatchObject([
    { type: "gather", code: "ABCDE" },
  ]);
  expect(storage.get("groups")).toEqual({ G: { token: "key", name: "Fridays" } });
  expect(address.open).toHaveBeenCalledWith("/g/G");
});

test("a group's link is saved only once the server, asked again after an outage, accepts it", async () => {
  const environment = fakeEnvironment({ fragment: "seat=key" });
  const { transport, storage, address } = environment;
  const page = new GroupController(environment, "G");
  page.group();
  await pass();
  expect([page.group().problem, storage.get("groups")]).toEqual(["unreachable", {}]);
  transport.replies["groups/G?games=20"] = { name: "Fridays" };
  await pass(3000);
  page.group();
  await pass();
  expect([storage.get("groups"), address.fragment()]).toEqual([{ G: { token: "key", name: "Fridays" } }, ""]);
  expect(transport.requests).toHaveLength(2);
});

/** A device with 600 tables and 300 scorepads. Each has one game, and the later its code, the later the game. */
function crowded() {
  const codes = (letter, count) => Array.from({ length: count }, (_, n) => letter + n);
  const [tables, pads] = [codes("T", 600), codes("P", 300)];
  const byCode = (all) => Object.fromEntries(all.map((code) => [code, []]));
  const environment = fakeEnvironment({ stored: { tables: byCode(tables), pads: byCode(pads) } });
  const games = new GamesController(environment);
  const codesIn = (query) => new URLSearchParams(query).getAll("code");
  const gameAt = (code) => ({ code, id: code, at: Number(code.slice(1)), rounds_played: 1 });
  const { replies } = environment.transport;
  for (const query of games.ownGames.queries) replies[`games?${query}`] = codesIn(query).map(gameAt);
  async function drawn() {
    for (const _ of games.ownGames.queries) {
      games.ownGames.load();
      await pass();
    }
    return games.ownGames.load();
  }
  return { ...environment, games, all: [...tables, ...pads].sort(), codesIn, drawn };
}

test("every game is listed and exported, in parts that a server takes", async () => {
  const { games, all, codesIn, drawn } = crowded();
  const { value, missing } = await drawn();
  expect([value.map(({ code }) => code).sort(), missing]).toEqual([all, ""]);
  expect([value[0].at, value.at(-1).at]).toEqual([599, 0]);
  const exported = games.ownGames.exportQueries.map(codesIn);
  expect(exported.map((part) => part.length)).toEqual([500, 300, 100]);
  expect(exported.flat().sort()).toEqual(all);
});

test("while the server holds the oldest games back, the list says so", async () => {
  const { games, transport, drawn } = crowded();
  const path = `games?${games.ownGames.queries[2]}`;
  const oldest = transport.replies[path];
  transport.replies[path] = refusal("too_many_games");
  const { value, problem, missing } = await drawn();
  expect([value.length, problem, missing]).toEqual([800, "too_many_games", expect.stringMatching("older")]);
  transport.replies[path] = oldest;
  await pass(3000);
  expect(await drawn()).toMatchObject({ value: { length: 900 }, problem: "", missing: "" });
});

test("an old game is listed once beside its copy, and its file does not open it a second time", async () => {
  const { games, transport, codesIn, drawn } = crowded();
  const oldest = transport.replies[`games?${games.ownGames.queries[2]}`];
  Object.assign(oldest[0], { id: "T599", rounds_played: 2 });
  const { value } = await drawn();
  expect(value.filter(({ id }) => id === "T599")).toEqual([oldest[0]]);
  await games.openRecord(new Blob(['{"id": "T0"}']));
  expect(codesIn(transport.requests.at(-1).path.split("?")[1])).toContain("T0");
});
