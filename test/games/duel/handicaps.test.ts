import { expect, test } from "vitest";
import { choiceOdds } from "../../../src/games/duel/analysis/odds.ts";
import { presetOf } from "../../../src/games/duel/engine/presets.ts";
import { duel } from "../../../src/games/duel/index.ts";
import { RULE_SETS } from "../../../src/games/index.ts";
import { readScript } from "../../../src/text/script/read.ts";
import { duelFrom } from "./analysis/duels.ts";

const OPENING = ["A 能力 WIZ", "B 能力 POW"];
const under = (...rules) => duelFrom(rules, ...OPENING).state;

test.each([
  ["命中補正: 1、0", "[4,6]", 6, "命中 赤4+1 ≧ 5、威力 青6"],
  ["命中補正: 0、1", "[4,6]", 0, "命中 赤4 ＜ 5"],
  ["命中補正: 1、0", "[2,3]", 0, "命中 赤2+1 ＜ 5"],
  ["命中補正: -9、0", "[2,2]", 2, "ゾロ目で命中、威力2"],
  ["ダメージ補正: -2、0", "[1,1]", 28, "ゾロ目で命中、威力1 → クリティカルで30 → 補正-2で28"],
  ["ダメージ補正: -2、0", "[9,1]", 0, "命中 赤9 ≧ 5、威力 青1 → 補正-2で0"],
  ["ダメージ補正: 3、0", "[1,9]", 0, "命中 赤1 ＜ 5"],
])("under %s, WIZ %s deals %i", (rule, dice, damage, working) => {
  const { record, state } = duelFrom([rule], ...OPENING, `A 攻撃 ${dice}`);
  expect(state.fighters[1].damage).toBe(damage);
  expect(duel.text.words.ja.event(record.entries.at(-1).events[0], state).working).toBe(working);
});

test.each(["命中補正：＋１，－２", "命中補正 1 −2", "命中補正：A +1、B -2", "hit modifier: +1, -2"])(
  "%s is read",
  (line) => expect(under(line).settings.hitModifier).toEqual([1, -2]),
);

test("a handicap of nothing is not stored, and one past its limit is refused", () => {
  expect(JSON.stringify(under("命中補正: ±0、0").settings)).toBe(JSON.stringify(under().settings));
  expect(readScript(RULE_SETS, "ルール: 決闘\n対戦者: A、B\n命中補正: 10、0").refusal).toMatchObject({
    code: "bad-number",
    line: 3,
  });
});

test.each(["ja", "en"])("the opening post in %s reads back", (language) => {
  const { settings } = under("命中補正: 1、0", "ダメージ補正: 0、-2");
  const [, ...lines] = duel.text.words[language].opening(settings);
  expect(readScript(RULE_SETS, ["ルール: 決闘", ...lines].join("\n")).value.match.state.settings).toEqual(settings);
  expect(presetOf(settings)).toBeUndefined();
});

test("the odds are each fighter's own, and a hit for no damage is a hit", () => {
  const state = under("命中補正: 1、0", "ダメージ補正: -30、0");
  expect(choiceOdds(state, 0, { type: "attack" })).toMatchObject({ hit: 0.73, meanDamage: 0 });
  expect(choiceOdds(state, 1, { type: "attack" })).toMatchObject({ hit: 0.4, meanDamage: expect.closeTo(3.7) });
});
