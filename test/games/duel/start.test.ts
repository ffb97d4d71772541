import { expect, test } from "vitest";
import { simulate } from "../../../src/analysis/lab.ts";
import { finish } from "../../../src/analysis/work.ts";
import { boldBot, casualBot, perfectBot } from "../../../src/games/duel/analysis/bots.ts";
import { analyzeDuel } from "../../../src/games/duel/analysis/position.ts";
import { reviewDuel } from "../../../src/games/duel/analysis/review.ts";
import { presetOf, withPreset } from "../../../src/games/duel/engine/presets.ts";
import { duel } from "../../../src/games/duel/index.ts";
import { RULE_SETS } from "../../../src/games/index.ts";
import { startMatch } from "../../../src/match/match.ts";
import { pendingRequests } from "../../../src/match/requests.ts";
import { unwrap } from "../../../src/rules/result.ts";
import { packLink, unpackLink } from "../../../src/text/link.ts";
import { writeThreads } from "../../../src/text/post.ts";
import { readMatch } from "../../../src/text/read-match.ts";
import { writeScript } from "../../../src/text/script/write.ts";
import { randomMatch } from "../../support/play.ts";
import { matchOf, refusalOf } from "../../support/script.ts";

const script = (...lines) => ["ルール: 決闘", "対戦者: A、B", ...lines].join("\n");
const awaited = (match) => pendingRequests(match).map(({ fighter, kind }) => `${fighter} ${kind}`);

const RULES = { fighters: ["A", "B"].map((name) => ({ name, hp: 9 })), healLimit: 1, survivalLimit: 1, turnCap: 6 };

test("any turn that a duel reaches can be started from, with the same state, chances and script", () => {
  const turnStarts = Array.from({ length: 12 }, (_, seed) => randomMatch(duel, RULES, `start ${seed}`)).flatMap(
    ({ states }) => states.filter(({ turn }, at) => turn > (states[at - 1]?.turn ?? 1)),
  );
  expect(turnStarts.length).toBeGreaterThan(15);
  const stateOf = ({ initiative: _initiative, damage: _damage, healing: _healing, ...kept }) => kept;
  for (const state of turnStarts) {
    const start = { turn: state.turn, first: state.first, fighters: state.fighters.map(stateOf) };
    const match = unwrap(startMatch(duel, { ...RULES, start }));
    expect([match.state.phase, match.state.fighters.map(stateOf)]).toEqual([state.phase, start.fighters]);
    const [here, there] = [match.state, state].map((each) => finish(analyzeDuel(each)));
    expect(here.method).toBe("exact");
    expect(here.scores[0].value).toBeCloseTo(there.scores[0].value, 6);
    for (const language of ["ja", "en"]) expect(matchOf(writeScript(match, language)).record).toEqual(match.record);
  }
});

test("what is not given is rolled or declared", () => {
  expect(awaited(matchOf(script("開始ターン: 4")))).toEqual(["0 initiative", "1 initiative"]);
  expect(awaited(matchOf(script("先攻: B")))).toEqual(["1 ability"]);
  const rolled = script("開始ターン: 4", "開始状態: A WIZ", "A 先攻判定 [7,2]", "B 先攻判定 [3,0]");
  expect(awaited(matchOf(rolled))).toEqual(["1 ability"]);
  expect(matchOf(`${rolled}\nB 能力 SPD\nA 攻撃 POW [1,2]`).state).toMatchObject({ turn: 4, first: 0 });
});

test("a start that says nothing leaves no trace", () => {
  const plain = JSON.stringify(unwrap(startMatch(duel, RULES)).record);
  expect(plain).not.toContain("start");
  expect(JSON.stringify(unwrap(startMatch(duel, { ...RULES, start: { fighters: [{}] } })).record)).toBe(plain);
});

test("it is read as people type it, and reaches links, exports, the opening post and presets", () => {
  const match = matchOf(
    script("開始ターン：５", "先攻　Ｂ", "開始状態：Ａ　ＨＰ：１２、ｐｏｗ、固定６", "開始状態: A 回復済1"),
  );
  const start = { turn: 5, first: 1, fighters: [{ hp: 12, ability: "POW", lockedThrough: 6, healsUsed: 1 }] };
  expect(match.state.settings.start).toEqual(start);
  expect(unwrap(unpackLink(RULE_SETS, unwrap(packLink({ match, colours: [] })))).match.record).toEqual(match.record);
  expect(unwrap(readMatch(RULE_SETS, JSON.stringify(match.record))).match.state).toEqual(match.state);
  expect(writeThreads(match).referee.post).toContain("開始ターン：5\n先攻：B\n開始状態：A HP12 POW 固定6 回復済1");
  const short = withPreset(match.state.settings, "short");
  expect([short.start, presetOf(short)]).toEqual([start, "short"]);
});

test("names that could be misread are kept apart", () => {
  expect(awaited(matchOf("ルール: 決闘\n対戦者: 先攻、後攻\n先攻 [7,2]"))).toEqual(["1 initiative"]);
  const fighters = [{ name: "A" }, { name: "A POW" }];
  const match = unwrap(startMatch(duel, { fighters, start: { first: 0, fighters: [{ ability: "POW" }] } }));
  expect(matchOf(writeScript(match, "ja")).record).toEqual(match.record);
});

test.each([
  [["開始状態: A HP36"], "start-above-maximum", "最大値（35）"],
  [["開始状態: B POW", "開始状態: B HP0"], "start-fallen", "Bの開始状態"],
  [["ターン上限: 4", "開始ターン: 5"], "start-after-last-turn", "最後のターン（4）"],
  [["回復回数: 1", "開始状態: A 回復済2"], "start-over-limit", "1回まで"],
  [["凌駕回数: 0", "開始状態: A 凌駕済1"], "start-over-limit", "凌駕"],
  [["開始ターン: 5", "開始状態: A 固定8"], "start-bad-lock", "第7ターンまで"],
  [["開始状態: A 固定1"], "start-bad-lock", "第2ターンまで"],
  [["開始状態: A HP99999"], "bad-number", "9999以下"],
  [["開始ターン: 0"], "bad-number", "1〜999"],
  [["開始状態: A HP5 HP6"], "repeated-setting", "2回"],
  [["先攻: A", "先攻: B"], "repeated-setting", "先攻: B"],
  [["先攻: C"], "unreadable", "A、B"],
  [["開始状態: A 毒"], "unreadable", "POW"],
])("%j is refused at its last line, with the cause", (lines, code, words) => {
  const refusal = refusalOf(script(...lines));
  expect([refusal.line, refusal.code]).toEqual([lines.length + 2, code]);
  expect(refusal.message.ja).toContain(words);
});

test("the bots, the lab and the review work from the middle, under the longest lock too", () => {
  const fighters = [{ hp: 3, ability: "POW", lockedThrough: 502, healsUsed: 1 }];
  const setup = { ...RULES, turnCap: 503, start: { turn: 500, fighters } };
  const match = randomMatch(duel, setup, "review");
  const { curve, method } = finish(reviewDuel(match));
  expect([method, curve[0].turn]).toEqual(["exact", 500]);
  for (const bot of [casualBot, boldBot, perfectBot]) {
    const { settings } = match.state;
    const report = finish(simulate(duel, { settings, bots: [bot], seed: "s", matches: 400, maxTurns: 4 }));
    expect([report.unfinished.count, report.unprepared]).toEqual([0, []]);
    expect(report.turns.mean.value).toBeLessThan(4);
    const score = report.sides[0].wins.share.value + report.draws.share.value / 2;
    if (bot === perfectBot) expect(Math.abs(score - curve[0].score.value)).toBeLessThan(0.06);
  }
});
