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
  transport.replies = { groups: { code: "G", token: "key" }, "groups/G/commands": {} };
  const games = new GamesController(environment);
  expect([games.panel, address.fragment()]).toEqual([{ addToGroup: "ABCDE" }, ""]);
  await games.startGroup("Fridays ", "ABCDE");
  expect(transport.bodiesSentTo("groups/G/commands")).toMatchObject([{ type: "gather", code: "ABCDE" }]);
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
  transport.replies["groups/G"] = { name: "Fridays" };
  await pass(3000);
  page.group();
  await pass();
  expect([storage.get("groups"), address.fragment()]).toEqual([{ G: { token: "key", name: "Fridays" } }, ""]);
  expect(transport.requests).toHaveLength(2);
});
