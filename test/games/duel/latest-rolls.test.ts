import { expect, test } from "vitest";
import { latestRolls } from "../../../src/games/duel/web/latest-rolls.ts";
import { duelFrom } from "./analysis/duels.ts";

test.each([
  ["initiative gives way to the first action", ["A 攻撃 [1,2]"], [["1,2"], ["1,0"]]],
  [
    "last in one turn and first in the next",
    ["A 攻撃 [1,2]", "B 攻撃 [1,3]", "B 回復 [1,4]"],
    [["1,2"], ["1,3", "1,4"]],
  ],
  [
    "a 凌駕 between them hides neither",
    ["A 攻撃 [1,2]", "B 攻撃 [0,0]", "A 凌駕 [3,3]", "B 攻撃 [1,4]"],
    [["3,3"], ["0,0", "1,4"]],
  ],
  [
    "an answered run is dropped at the next roll",
    ["A 攻撃 [1,2]", "B 攻撃 [1,3]", "B 攻撃 [1,4]", "A 攻撃 [2,3]", "A 攻撃 [2,4]", "B 攻撃 [3,4]"],
    [["2,3", "2,4"], ["3,4"]],
  ],
])("the stage's rolls: %s", (_name, actions, shown) => {
  const match = duelFrom(["HP: 10"], "A 能力 SPD", "B 能力 SPD", ...actions);
  expect([0, 1].map((fighter) => latestRolls(match, fighter).map(({ event }) => `${event.pair}`))).toEqual(shown);
});
