import { expect, test } from "vitest";
import { simulate } from "../../../src/analysis/lab.ts";
import { botsFor } from "../../../src/analysis/rule-analysis.ts";
import { finish } from "../../../src/analysis/work.ts";
import { seededRandom } from "../../../src/dice/random.ts";
import { FIELD_IDS } from "../../../src/games/tactics/engine/board/fields.ts";
import { startsWithout } from "../../../src/games/tactics/engine/model/start.ts";
import { tactics } from "../../../src/games/tactics/index.ts";
import { startMatch } from "../../../src/match/match.ts";
import { pendingRequests } from "../../../src/match/requests.ts";
import { unwrap } from "../../../src/rules/result.ts";
import { writeHouseRules, writeThreads } from "../../../src/text/post.ts";
import { writeScript } from "../../../src/text/script/write.ts";
import { randomMatch } from "../../support/play.ts";
import { matchOf, refusalOf } from "../../support/script.ts";
import { randomSetup } from "./random-parties.ts";

const SHEETS = [
  "キャラ: A",
  "陣営: 破壊者",
  "HP1000 AP200 物攻200 命中60 反応20 機動力4",
  "スキル: 構え 物自単：AP10：HP+200、【自付】",
  "スキル: 大技 物近単：AP10：【溜1】",
  "キャラ: B",
  "陣営: 守護者",
  "HP1000 AP100 物攻100 命中60 反応10 機動力4",
];
const script = (...lines) => ["ルール: 実戦形式", ...SHEETS, ...lines].join("\n");
const awaited = (match) => pendingRequests(match).map(({ fighter, kind }) => `${fighter} ${kind}`);

const startFrom = ({ turn, objective, fighters, holds, covers }) => ({
  turn,
  destroyed: objective?.destroyed,
  fighters: fighters.map(({ hp, ap, cell, statuses, buffs, modifiers, charge, slotsSubmerged }, id) => ({
    ...{ hp, ap, cell, buffs, modifiers, slotsSubmerged, charge: charge ?? undefined },
    statuses: statuses.map(({ status, checks, source }) => ({ status, checks, source: source ?? undefined })),
    blocks: holds
      .filter(({ holder }) => holder === id)
      .map(({ target, exit }) => ({ target, exit: exit ?? undefined })),
    covers: covers.filter(({ coverer }) => coverer === id).map(({ target }) => target),
  })),
});

test("any turn that a match reaches can be started from, and survives a script in both languages", () => {
  const seen = { ja: new Set(), en: new Set() };
  for (const field of FIELD_IDS) {
    const setup = randomSetup(field, 4, seededRandom(`start ${field}`));
    const { states } = randomMatch(tactics, setup, field, 500);
    for (const state of states.filter(({ turn }, at) => turn > (states[at - 1]?.turn ?? 1)).slice(0, 8)) {
      const started = startMatch(tactics, { ...setup, start: startFrom(state) });
      expect(started.refusal?.issues[0].params).toBeUndefined();
      const match = unwrap(started);
      expect([startFrom(match.state), awaited(match)]).toEqual([
        startFrom(state),
        tactics.requests(state).map(({ fighter, kind }) => `${fighter} ${kind}`),
      ]);
      const { start } = match.state.settings;
      const language = state.turn % 2 ? "ja" : "en";
      expect(matchOf(writeScript(match, language)).state.settings.start).toEqual(start);
      for (const part of start.fighters.flatMap(Object.keys)) seen[language].add(part);
    }
  }
  for (const parts of Object.values(seen))
    expect([...parts]).toEqual(expect.arrayContaining(["statuses", "buffs", "charge", "blocks"]));
});

test("a guardian may start out covering the target, with some already destroyed", () => {
  const match = matchOf(script("戦場: 防衛戦", "開始ターン: 4", "破壊数: 2", "開始状態: B C2 かばう ターゲット"));
  expect(match.state).toMatchObject({ covers: [{ coverer: 1, target: "objective" }], objective: { destroyed: 2 } });
  expect(matchOf(writeScript(match, "en")).record).toEqual(match.record);
});

test("only a fighter with no cell is placed, and the rolls that ordered that order the turn", () => {
  const rolled = script("開始ターン: 4", "開始状態: A E4", "A 反応 [10]", "B 反応 [90]");
  expect(awaited(matchOf(rolled))).toEqual(["1 place"]);
  const placed = matchOf(`${rolled}\nB 配置 A0`);
  expect([placed.state.turn, placed.state.order, awaited(placed)]).toEqual([4, [1, 0], ["1 open"]]);
});

test("a buff raises the maximum, and the summary and the opening post state the position", () => {
  const lines = ["開始ターン: 6", "開始状態: A HP1100 B2 怒り 命中−10 2ターン 付与 A 構え 3ターン 溜め 大技 発動6"];
  const match = matchOf(script(...lines));
  expect(match.state.fighters[0]).toMatchObject({ hp: 1100, statuses: [{ source: 1 }], charge: { skill: 1, turn: 6 } });
  expect(writeHouseRules(match, "en")).toContain("- Starting state: A buff A 構え 3 turns");
  expect(matchOf(writeThreads(match).referee.post).record).toEqual(match.record);
});

test.each([
  [["開始状態: A HP1001"], "start-above-maximum", "HP1001"],
  [["開始状態: A E4", "開始状態: B AP101"], "start-above-maximum", "Bの開始状態"],
  [["開始状態: A K0"], "start-off-field", "A0〜J9"],
  [["開始状態: A B2@1"], "start-off-field", "高度0~0"],
  [["開始状態: A HP0"], "start-needs-cell", "マス"],
  [["開始状態: A HP0 B2"], "start-already-over", "陣営"],
  [["開始状態: A 毒(4)"], "start-bad-status", "3まで"],
  [["開始状態: A 怒り 付与者 A"], "start-bad-status", "敵"],
  [["開始状態: A 毒 毒(1)"], "start-repeated", "重なりません"],
  [["開始状態: B 付与 A 大技 2ターン"], "start-not-a-buff", "大技"],
  [["開始状態: A 付与 A 構え 9ターン"], "start-long-buff", "8ターン"],
  [["開始状態: A 溜め 構え 発動2"], "start-bad-charge", "構え"],
  [["開始状態: A 封印 溜め 大技 発動2"], "start-bad-charge", "封印"],
  [["戦場: 血戦場", "開始状態: A 溜め 大技 発動2"], "start-skills-banned", "スキル"],
  [["開始状態: A 潜水1"], "start-not-submerged", "潜れません"],
  [["開始状態: B B3", "開始状態: A B2 ブロック B"], "start-bad-block", "同じマス"],
  [["開始状態: B B2", "開始状態: A B2 ブロック B 出口 D2"], "start-bad-block", "D2"],
  [["開始状態: A かばう B"], "start-bad-cover", "味方"],
  [["破壊数: 1"], "start-bad-destroyed", "ターゲットはない"],
  [["戦場: 防衛戦", "開始ターン: 3", "破壊数: 3"], "start-bad-destroyed", "2まで"],
  [["戦場: 防衛戦", "開始ターン: 11"], "start-after-last-turn", "（10）"],
  [["開始状態: A 命中+10"], "incomplete-line", "3ターンなど"],
])("%j is refused at its last line, with the cause", (lines, code, words) => {
  const refusal = refusalOf(script(...lines));
  expect([refusal.line, refusal.code]).toEqual([1 + SHEETS.length + lines.length, code]);
  expect(refusal.message.ja).toContain(words);
});

test.each([[[{}, {}, { hp: 1 }]], [[{ covers: [5] }]], [[{ buffs: [{ caster: 7, skill: 0, turns: 1 }] }]]])(
  "the library refuses %j, which names nobody",
  (fighters) => {
    const { refusal } = startMatch(tactics, { ...matchOf(script()).state.settings, start: { fighters } });
    expect(refusal.issues.map(({ message }) => message)).toEqual(["start-no-such-fighter"]);
  },
);

test("when a fighter leaves the list, the others keep their own states", () => {
  const buffs = [0, 2].map((caster) => ({ caster, skill: 0, turns: 1 }));
  expect(startsWithout([{ hp: 1 }, { hp: 2, buffs, covers: [2, "objective"] }], 0)).toEqual([
    { hp: 2, buffs: [{ caster: 1, skill: 0, turns: 1 }], covers: [1, "objective"] },
  ]);
});

test("every bot plays on from a late turn", () => {
  const { settings } = matchOf(script("開始ターン: 200", "開始状態: A HP300 E4 毒(1)", "開始状態: B HP200")).state;
  const bots = botsFor(tactics);
  expect(bots.length).toBeGreaterThan(1);
  for (const bot of bots) {
    const { turns } = finish(simulate(tactics, { settings, bots: [bot], seed: "s", matches: 2, maxTurns: 20 }));
    expect(turns.mean.value).toBeGreaterThanOrEqual(1);
    expect(turns.mean.value).toBeLessThanOrEqual(20);
  }
});
