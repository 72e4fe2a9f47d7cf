import { expect, test } from "vitest";
import { NewScorepadController } from "../new_scorepad/controller";
import { fakeEnvironment } from "./fakes";

function open(padNames: string[]) {
  const environment = fakeEnvironment({ stored: { padNames } });
  return { ...environment, setup: new NewScorepadController(environment) };
}

test("there is always an empty line to type on, up to twelve players", () => {
  const { setup } = open(["Ada", "Bram"]);
  expect(setup.lines).toEqual(["Ada", "Bram", "", ""]);
  setup.typeName(3, "Dov");
  expect([setup.lines.length, setup.names]).toEqual([5, ["Ada", "Bram", "Dov"]]);
  setup.typeName(11, "Liv");
  expect(setup.lines).toHaveLength(12);
});

test("starting needs two names, and then opens the scorepad and remembers them", async () => {
  const { setup, transport, storage, address } = open(["Ada"]);
  transport.replies.pads = { code: "ABCDEF", token: "pen" };
  await setup.start();
  expect(transport.requests).toEqual([]);
  setup.typeName(1, " Bram ");
  setup.choose({ dealer: 1 });
  await setup.start();
  expect(transport.bodiesSentTo("pads")).toMatchObject([{ names: ["Ada", "Bram"], dealer: 1 }]);
  expect([storage.get("padNames"), storage.pad("ABCDEF").token]).toEqual([["Ada", "Bram"], "pen"]);
  expect(address.open).toHaveBeenCalledWith("/p/ABCDEF");
});

test("the printed card serves every table size, unless tonight's is larger than those", () => {
  const { setup } = open([..."ABCDEFGHIJ"]);
  setup.draft.set({ packs: 3 });
  expect(setup.cardQuery).toEqual({ rules: '{"preset":"classic","packs":3}' });
  setup.typeName(10, "K");
  expect(setup.cardQuery).toMatchObject({ players: 11, packs: 3 });
});

test("an imported sheet with warnings waits until they have been read", async () => {
  const { setup, transport, address } = open([]);
  transport.replies[`pads/imports?rules=${encodeURIComponent('{"preset":"classic"}')}`] = {
    code: "ABCDEF",
    token: "pen",
    warnings: ["Line 2."],
  };
  await setup.importSheet(new Blob());
  expect(setup.imported.warnings).toEqual(["Line 2."]);
  expect(address.open).not.toHaveBeenCalled();
});
