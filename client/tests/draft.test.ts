import { expect, test } from "vitest";
import { PageController } from "../shared/controller";
import { RulesDraft } from "../shared/rules/draft";
import { fakeEnvironment, pass } from "./fakes";

const CLASSIC = {
  preset: "classic",
  hook: true,
  joker: false,
  must_trump: false,
  scoring: { bonus: 10, per_bid: 1 },
};
const PODRIDA = { ...CLASSIC, preset: "podrida", must_trump: true, scoring: { bonus: 10, per_bid: 3 } };

async function draftOf(source) {
  const environment = fakeEnvironment();
  environment.transport.replies["presets?players=3"] = [{ rules: CLASSIC }, { rules: PODRIDA }];
  const choices = [{ value: "together", turns_off: ["hook"] }];
  environment.transport.replies["house-rules"] = [
    { path: ["bidding"], control: { type: "choice", choices } },
  ];
  const draft = new RulesDraft(new PageController(environment), source);
  draft.rulebook.allPresets();
  draft.rulebook.houseRuleFields();
  await pass();
  return { draft, storage: environment.storage };
}

test("only what differed from the old preset is laid over the new one", async () => {
  const { draft } = await draftOf({ ...CLASSIC, joker: true, scoring: { bonus: 5, per_bid: 1 } });
  draft.choosePreset("podrida");
  expect(draft.source).toEqual({ preset: "podrida", joker: true, scoring: { bonus: 5 } });
});

test("a house rule outlasts a preset that has it anyway", async () => {
  const { draft } = await draftOf("classic");
  draft.set({ must_trump: true });
  draft.choosePreset("podrida");
  expect(draft.hasHouseRules).toBe(false);
  draft.choosePreset("classic");
  expect(draft.value("must_trump")).toBe(true);
});

test("house rules that our rules replace can be brought back", async () => {
  const { draft } = await draftOf({ preset: "classic", joker: true });
  draft.chooseOurs({ name: "Ours", rules: "podrida" });
  expect(draft.source).toEqual({ preset: "podrida" });
  draft.bringBack();
  expect(draft.source).toEqual({ preset: "classic", joker: true });
});

test("kept rules are recognised however they are written, and a second name keeps both", async () => {
  const { draft, storage } = await draftOf({ preset: "classic", joker: true });
  draft.keepAs("Ours");
  draft.follow({ ...CLASSIC, joker: true });
  expect(draft.ours.name).toBe("Ours");
  draft.keepAs("Sunday");
  expect([draft.ours.name, storage.get("ourRules")[0].name]).toEqual(["Sunday", "Ours"]);
  expect(storage.get("ourRules").slice(1)).toEqual([
    { name: "Sunday", rules: { preset: "classic", joker: true } },
  ]);
});

test("a switch that another rule turns off shows as off, and asking for it is passed on", async () => {
  const { draft } = await draftOf({ preset: "classic", bidding: "together" });
  expect(draft.value("hook")).toBe(false);
  draft.set({ hook: true });
  expect(draft.source).toEqual({ preset: "classic", bidding: "together", hook: true });
  draft.set({ hook: false });
  draft.set({ bidding: "in-turn" });
  expect(draft.value("hook")).toBe(true);
});
