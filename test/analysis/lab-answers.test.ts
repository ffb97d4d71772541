import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { balanceOf } from "../../src/analysis/balance.ts";
import { investigate } from "../../src/analysis/findings.ts";
import { simulate } from "../../src/analysis/lab.ts";
import { labRunOf, MAX_KEPT_RUNS, withRun } from "../../src/analysis/lab-run.ts";
import { findBot } from "../../src/analysis/rule-analysis.ts";
import { difference, share } from "../../src/analysis/statistics.ts";
import { finish } from "../../src/analysis/work.ts";
import { RULE_SETS } from "../../src/games/index.ts";
import { exactOutlook } from "../../src/games/opposed/analysis/exact/outlook.ts";
import { tactics } from "../../src/games/tactics/index.ts";
import { compareRuns } from "../../src/text/analysis/comparison.ts";
import { labLink, unpackLabRun } from "../../src/text/analysis/lab-link.ts";
import { writeLabPost, writeLabReport } from "../../src/text/analysis/lab-report.ts";
import { verdictOf } from "../../src/text/analysis/verdict.ts";
import { readScript } from "../../src/text/script/read.ts";

function setUp(script) {
  const { rules, state } = readScript(RULE_SETS, script).value.match;
  return { rules, settings: state.settings };
}
const duel = (lines = "") => setUp(`ルール: 決闘\n対戦者: アオイ、レン\n${lines}`);
const opposed = (lines = "", names = "アオイ、レン") => setUp(`ルール: 攻防\n対戦者: ${names}\n${lines}`);
const defence = (hp) => ({
  rules: tactics,
  settings: tactics.settingsSchema.parse({
    field: "defense",
    fighters: [
      { name: "アオイ", side: "破壊者", stats: { hp, ap: 10 } },
      { name: "レン", side: "守護者", stats: { hp: 100, ap: 10 } },
    ],
  }),
});

function run({ rules, settings }, more) {
  const order = { settings, seed: "1", matches: 300, maxTurns: 200, ...more };
  const findings = finish(investigate(rules, { ...order, bots: [findBot(rules)] }));
  return labRunOf(rules, { ...order, bots: findings.wins.map(() => findBot(rules).id) }, findings);
}
const verdict = (setup, more) => verdictOf(setup.rules, run(setup, more), "ja");
const post = (setup, more) => writeLabPost(setup.rules, run(setup, more), "ja");
const compared = (before, after) =>
  compareRuns(
    RULE_SETS.find(({ id }) => id === after.rules.id),
    before,
    after,
    "ja",
  );
const judged = ({ rows }) => Object.fromEntries(rows.map((row) => [row.label, row.judged]));

describe("the verdict", () => {
  test("names the side with more HP", () => {
    expect(verdict(duel("HP: 20、40"))[0]).toMatch(/^レンが大きく有利です。/);
    expect(verdict(opposed("HP: 5、5、1", "甲、乙、丙"))[0]).toMatch(/^丙が不利です。/);
  });

  test("calls equal sides even only on enough matches, and says when the order decides", () => {
    expect(verdict(duel("HP: 10"), { matches: 10 })[0]).toContain("分かりません");
    expect(verdict(opposed("HP: 1"))).toEqual([
      "互角です。ただし、先攻を取ると有利です（+16.4ポイント）。",
      "引き分けにはなりません。",
      "1試合は平均で約6投稿（1.3ターン）です。",
    ]);
  });

  test("seldom finds a favourite among twelve equals", () => {
    const twelve = opposed("HP: 1\n防御: なし", [..."ABCDEFGHIJKL"].join("、"));
    const found = Array.from({ length: 20 }, (_, seed) => run(twelve, { seed: `${seed}`, matches: 100 }).findings);
    expect(found.filter((findings) => "side" in balanceOf(findings)).length).toBeLessThan(4);
  });

  test("gives a length that was cut off as a lower bound, with the share that never ended", () => {
    const cut = run(duel(), { maxTurns: 8 });
    const never = `${(cut.findings.unfinished.value * 100).toFixed(1)}%の試合は、8ターンたっても決着しません。`;
    expect(verdictOf(duel().rules, cut, "ja")[2]).toMatch(new RegExp(`少なくとも\\d+投稿.*${never}`));
    expect(writeLabReport(duel().rules, cut, "en")).toMatch(/Mean at least .*\n {2}The median is 8 or more/);
  });
});

test("the text to paste names the rules, the method and the notes that were left out", () => {
  expect(post(opposed("HP: 7\n特記: 範囲攻撃あり"))).toMatch(
    /攻防.*HP：7.*厳密値.*特記「範囲攻撃あり」は、この結果に反映されていません/s,
  );
  expect(post(opposed("", "甲、乙、丙"))).toContain("シミュレーション：300試合");
  expect(post(duel(), { matches: 5 })).not.toContain("特記");
  expect(post(defence(100), { matches: 2 })).toMatch(/破壊者（戦術家）の勝ち\n.*守護者（戦術家）の勝ち/);
});

test("played posts agree with the exact count", () => {
  const { rules, settings } = opposed("同値: 振り直し\nダメージ: 出目\nHP: 80\n復活: 60~100");
  const { posts } = finish(simulate(rules, { settings, bots: [findBot(rules)], seed: "1", matches: 2_000 }));
  expect(Math.abs(posts.value - exactOutlook(settings).meanPosts)).toBeLessThan(posts.high - posts.low);
});

test("what was found so far is what a run of that many matches finds", () => {
  const { rules, settings } = duel();
  let soFar;
  const work = investigate(rules, { settings, bots: [findBot(rules)], seed: "1", maxTurns: 200 }, (ask) => {
    soFar = ask;
  });
  for (let slice = 0; slice < 500; slice++) work.next();
  expect(soFar()).toEqual(run(duel(), { matches: soFar().played }).findings);
});

test("an experiment is kept once, as far as it got, and the oldest give way", () => {
  const whole = run(duel(), { matches: 4 });
  const begun = { ...whole, findings: { ...whole.findings, played: 2 } };
  expect([withRun([whole], begun), withRun([begun], whole)]).toEqual([[whole], [whole]]);
  const many = Array.from({ length: 20 }, (_, seed) => ({ ...whole, order: { ...whole.order, seed: `${seed}` } }));
  expect(many.reduce(withRun, [])).toEqual(many.slice(-MAX_KEPT_RUNS).reverse());
});

describe("two runs", () => {
  test("show what differs, and which changes are beyond chance", () => {
    const comparison = compared(run(duel("HP: 20")), run(duel("HP: 30、20")));
    expect(comparison).toMatchObject({ before: ["HP：20"], after: ["HP：アオイ 30、レン 20"] });
    expect(judged(comparison)).toMatchObject({ アオイの勝ち: "beyond", 先攻の有利さ: "within" });
    expect(judged(compared(run(opposed()), run(opposed("HP: 6"))))).toMatchObject({
      アオイの勝ち: "same",
      平均投稿数: "exact",
    });
  });

  test("show a change to a sheet under its owner's name", () => {
    const { before, after } = compared(run(defence(100), { matches: 1 }), run(defence(150), { matches: 1 }));
    expect([before, after]).toEqual([
      [expect.stringMatching(/^アオイ：.*100/)],
      [expect.stringMatching(/^アオイ：.*150/)],
    ]);
  });

  test("are not ranked by a length that was cut off", () => {
    expect(judged(compared(run(duel(), { maxTurns: 3 }), run(duel("HP: 20")))).平均ターン数).toBe("unknown");
  });

  test("have Newcombe's interval, as in his worked example", () => {
    const { low, high } = difference(share(48, 80), share(56, 70));
    expect([low, high]).toEqual([expect.closeTo(0.0524, 4), expect.closeTo(0.3339, 4)]);
  });
});

test("a link gives the run back, and a damaged one says so", () => {
  const packedOf = (sent) => labLink(sent, "https://example.com/app/#/lab").value.split("/").at(-1);
  for (const sent of [run(opposed("特記: <b>")), run(defence(100), { matches: 1 })]) {
    expect(unpackLabRun(RULE_SETS, `${packedOf(sent)}。`).value.run).toEqual(sent);
    const lacking = { ...sent, findings: { ...sent.findings, wins: [] } };
    for (const bad of [packedOf(sent).slice(0, -9), packedOf(lacking)])
      expect(unpackLabRun(RULE_SETS, bad).refusal.code).toBe("damaged-link");
  }
});

test("a link of format 1 keeps opening", () => {
  const packed = readFileSync("test/fixtures/lab-link-1.txt", "utf8").trim().split("/").at(-1);
  const { order, findings } = unpackLabRun(RULE_SETS, packed).value.run;
  expect(order.settings).toMatchObject({ fighters: [{ hp: 5 }, { hp: 4 }], notes: ["範囲攻撃"] });
  expect(findings.wins[0].value).toBeCloseTo(0.691, 3);
});
