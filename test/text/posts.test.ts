import { expect, test } from "vitest";
import { unwrap } from "../../src/rules/result.ts";
import { writeHouseRules, writePost, writeThreads } from "../../src/text/post.ts";
import { answerWithTyped, firstFor } from "../../src/text/typed-dice.ts";
import { duelOpening, matchOf } from "../support/script.ts";

test("a post asks for the roll that is wanted next, and passes only to the other side", () => {
  expect(
    writePost(matchOf(`${duelOpening()}A 攻撃`))
      .split("\n")
      .at(-1),
  ).toBe("【次】Aの攻撃（小さい方が5以上かゾロ目で命中。0は10）");
  const attacked = matchOf(`${duelOpening()}A 攻撃 [5,6]`);
  expect(writePost(attacked, { language: "en" }).split("\n")).toEqual([
    "A attacks, POW [5,6] → 6 damage (hit: red 5 ≥ 5, power: blue 6)",
    "[Damage] 6 to B",
    "[HP left] A 35/35, B 35/35 (29 at the turn's end)",
    "[Next] B: action",
    "[Pass]",
  ]);
  expect(writePost(attacked, { poster: 1 })).not.toContain("【パス】");
});

test("the threads have their titles, and the house rules a summary", () => {
  const match = matchOf(duelOpening("POW POW", "HP: 20、30", "回復: なし", "特記: 場外は負け"));
  const { referee, roleplay } = writeThreads(match);
  expect([referee.title, roleplay.title]).toEqual(["【模擬戦】AvsB【判定】", "【模擬戦】AvsB【ＲＰ】"]);
  expect(referee.post).toMatch(/^ルール：《威猛煮魁２》（決闘）\n対戦者：A、B\nHP：A 20、B 30\n/);
  expect(writeHouseRules(match, "ja")).toMatch(/・回復：なし\n.*・特記：場外は負け$/s);
});

test("several typed rolls go to the open requests in turn, and a roll too many is refused", () => {
  const start = matchOf("ルール: 決闘\n対戦者: A、B");
  expect(unwrap(answerWithTyped(start, "［７，２］［３，０］")).match.state.first).toBe(0);
  expect(unwrap(answerWithTyped(start, "72 30", { order: firstFor(1) })).match.state.first).toBe(1);
  expect(answerWithTyped(start, "72 30 11").refusal.code).toBe("too-many-dice");
});
