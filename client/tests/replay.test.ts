import { expect, test } from "vitest";
import { ReplayController } from "../replay/controller";
import { fakeEnvironment, pass } from "./fakes";

const PATH = "tables/ABCDE/games/1";

async function open(fragment: string) {
  const environment = fakeEnvironment({ fragment });
  environment.transport.replies = {
    [PATH]: { bots: [true, false, true], moves: [Array(6), Array(9)] },
    [`${PATH}/review?seen=0`]: { done: 0, review: null },
  };
  const replay = new ReplayController(environment, "ABCDE", "1");
  replay.game();
  await pass();
  return { ...environment, replay };
}

test.each([
  ["", { player: 1, round: 0, step: 0 }],
  ["round=99&step=99&player=x", { player: 0, round: 2, step: 9 }],
])("the fragment %j gives a position inside the game", async (fragment, position) => {
  expect((await open(fragment)).replay.position).toEqual(position);
});

test("stepping crosses rounds and stops at the end, and only leaving the review enters the history", async () => {
  const { replay, address } = await open("");
  replay.goTo({ round: 1, step: 6 });
  replay.stepByMove(1);
  expect(replay.position).toMatchObject({ round: 2, step: 0 });
  replay.stepByMove(-1);
  expect(replay.position).toMatchObject({ round: 1, step: 6 });
  replay.stepByRound(1);
  replay.stepByRound(1);
  replay.stepByMove(1);
  expect(replay.position).toMatchObject({ round: 2, step: 9 });
  expect(address.pushFragment).toHaveBeenCalledOnce();
});

test("the review is asked for until it is ready, and is shown as it grows", async () => {
  const { replay, transport } = await open("");
  const soFar = { moves: [], players: [{}, {}, {}] };
  transport.replies[`${PATH}/review?seen=0`] = { done: 1, review: null, so_far: soFar };
  transport.replies[`${PATH}/review?seen=1`] = { done: 1, review: null, so_far: null };
  await pass(3000);
  expect(replay.review).toBe(soFar);
  transport.replies[`${PATH}/review?seen=1`] = { done: 2, review: { moves: [], players: [] } };
  await pass(1000);
  const asked = transport.requests.length;
  await pass(10000);
  expect(replay.progress.done).toBe(2);
  expect(transport.requests).toHaveLength(asked);
});
