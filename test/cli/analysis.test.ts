import { spawn } from "node:child_process";
import { once } from "node:events";
import { describe, expect, test } from "vitest";
import { mogisen } from "../support/cli.ts";

const opened = (rules) => `ルール: 決闘
対戦者: アオイ、レン
${rules}
アオイ 先攻判定 [7,2]
レン 先攻判定 [3,0]
アオイ 能力 POW
レン 能力 SPD`;

const stats = (hp, reaction) =>
  `HP${hp} AP200 物攻200 神攻0 命中10 回避10 防技0 抵抗0 EXA0 EXF0 CT0 FB0 反応${reaction} 機動力4`;
const tacticsAt = (cell) => `ルール: 実戦形式
省略した出目: 50
キャラ: アオイ
${stats(1000, 20)}
通常レンジ: 1
スキル: 霞斬り 物近単：AP30：物攻+80、【出血】
キャラ: レン
${stats(300, 10)}
アオイ 配置 A0
レン 配置 ${cell}`;

const json = (args, input) => JSON.parse(mogisen([...args, "--json"], { input }).stdout);

describe("analyze", () => {
  test("adds each side's expected score to the referee's JSON", () => {
    const { scores, choices, ...rest } = json(["analyze"], opened(""));
    expect(Math.abs(scores.アオイ - 0.500759)).toBeLessThan(1e-6);
    expect(scores.アオイ + scores.レン).toBeCloseTo(1, 12);
    expect(Math.max(...choices.map(({ score }) => score))).toBe(scores.アオイ);
    expect(rest).toMatchObject({
      turn: 1,
      finished: false,
      next: "アオイ",
      method: "exact",
      endless: null,
      review: null,
    });
  });

  test("a finished duel has its result as the score, and a review", () => {
    const { scores, review } = json(["analyze", "examples/duel.txt"]);
    expect(scores).toEqual({ アオイ: 1, レン: 0 });
    expect(review.accounts.レン.decisions).toBeLessThan(-0.5);
    expect(review.curve).toHaveLength(review.swings.length + 1);
  });

  test("past the budget it says that it simulated, in words and in JSON", () => {
    const args = ["analyze", "--budget", "１，０００"];
    const { method, scores, simulation } = json(args, opened("HP: 5"));
    expect([method, simulation.reason]).toEqual(["simulation", "too-large"]);
    expect(simulation.intervals.アオイ).toEqual([
      expect.closeTo(scores.アオイ - 0.01, 2),
      expect.closeTo(scores.アオイ + 0.01, 2),
    ]);
    expect(mogisen(args, { input: opened("HP: 5") }).stdout).toMatch(/シミュレーション.*1,000通り超/s);
  });

  test("a bad script is an error with its line", () => {
    const { status, stdout } = mogisen(["analyze", "--json"], { input: `${opened("")}\nレン 攻撃 [1,1]` });
    expect([status, JSON.parse(stdout).error.line]).toEqual([1, 8]);
  });

  test("in tactics it gives the odds of each attack in reach, the most damaging first", () => {
    const { attacks } = json(["analyze"], tacticsAt("A1"));
    expect(attacks.map(({ line }) => line)).toEqual([
      "アオイ 全力攻撃 レン 霞斬り",
      "アオイ 攻撃 レン 霞斬り",
      "アオイ 全力攻撃 レン",
      "アオイ 攻撃 レン",
    ]);
    expect(attacks[0].targets).toMatchObject([{ name: "レン", statuses: [{ chance: expect.any(Number) }] }]);
    expect(mogisen(["analyze"], { input: tacticsAt("A1") }).stdout).toContain(
      `命中 ${(attacks[0].targets[0].hit * 100).toFixed(1)}%`,
    );
    expect(mogisen(["analyze"], { input: tacticsAt("E4") }).stdout).toContain("いま宣言できる攻撃はありません");
  });
});

describe("simulate", () => {
  test("the seed that it prints gives the same report again", () => {
    const first = json(["simulate", "-n", "50"]);
    expect(json(["simulate", "-n", "50", "--seed", first.seed])).toEqual(first);
    expect(json(["simulate", "-n", "50"]).seed).not.toBe(first.seed);
  });

  test("a preset, rules and a script are three ways to the same house rules", () => {
    const run = (args, input) => json(["simulate", "--seed", "1", "-n", "50", ...args], input);
    const preset = run(["--preset", "short", "--bots", "bold,casual"]);
    expect(run(["--rule", "ＨＰ：２０", "--rule", "Heals: 1", "--bots", "強気、Casual"])).toEqual(preset);
    expect(run(["-", "--bots", "bold casual"], "ルール: 決闘\n対戦者: A、B\nHP: 20\n回復回数: 1")).toEqual(preset);
  });

  test("it plays two parties on a field", () => {
    const { rules, sides } = json(
      ["simulate", "-", "-n", "10", "--seed", "1", "--bots", "tactician,random"],
      tacticsAt("A1"),
    );
    expect(rules).toBe("tactics");
    expect(sides).toMatchObject([
      { name: "アオイ", bot: "tactician", wins: { count: 10 } },
      { name: "レン", bot: "random" },
    ]);
  });

  test("it compares two scripts, and links to an exact answer", () => {
    const args = ["simulate", "--seed", "1", "-n", "200", "--rule", "HP: 10", "--compare", "-"];
    const { comparison } = json(args, "ルール: 決闘\n対戦者: A、B");
    expect(comparison).toMatchObject({ before: ["HP：35"], after: ["HP：10"] });
    const input = "ルール: 攻防\n対戦者: A、B\nHP: 5、4";
    expect(json(args, input).error.code).toBe("compare-other-rules");
    const { stdout } = mogisen(["simulate", "-", "--post", "--link", "https://example.com"], { input });
    expect(stdout).toMatch(/Aが.*有利です.*厳密値.*\nhttps:\/\/example.com\/#\/lab\/opposed\/1\./s);
  });

  test("it names rules that may never end, and a bot that could not solve them", () => {
    expect(mogisen(["simulate", "-n", "1", "--rule", "回復量: 30、30"]).stderr).toContain("回復し続ければ倒れません");
    const { stdout, stderr } = mogisen(["simulate", "-n", "1", "--rule", "HP: 200", "--bots", "perfect"]);
    expect(stderr).toContain("決着しないことがあります");
    expect(stdout).toContain("「最善」は簡単な作戦で");
  });

  test.each([
    [["--bots", "tactician"], "unknown-bot"],
    [["--bots", "bold,bold,bold"], "bot-count"],
    [["-n", "0"], "bad-number"],
    [["-n", "1000001"], "bad-number"],
    [["--max-turns", "many"], "bad-number"],
    [["--rule", "HP: 0"], "bad-number"],
    [["examples/duel.txt", "--preset", "short"], "file-or-options"],
  ])("%j is refused as %s", (args, code) => {
    expect(json(["simulate", ...args]).error.code).toBe(code);
  });

  test("Ctrl+C stops it with a message", async () => {
    // The notice about these rules is printed just before the work begins.
    const args = ["simulate", "--lang", "en", "-n", "1000000", "--rule", "回復量: 30、30", "--rule", "HP: 999"];
    const child = spawn(process.execPath, ["dist/cli/main.js", ...args]);
    const closed = once(child, "close");
    child.stderr.once("data", () => child.kill("SIGINT"));
    let said = "";
    child.stderr.on("data", (text) => {
      said += text;
    });
    expect((await closed)[0]).toBe(130);
    expect(said).toMatch(/Cancelled\.\n$/);
  });
});
