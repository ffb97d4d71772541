import { describe, expect, test } from "vitest";
import { CHARACTERS, play, playLines, startMatch, tactics } from "../../../../src/index.ts";
import { entryCount, stateAt } from "../../../../src/match/moments.ts";
import { unwrap } from "../../../../src/rules/result.ts";
import { composePost } from "../../../../src/text/forum/compose.ts";
import { stockTemplate } from "../../../../src/text/forum/template.ts";
import { LANGUAGES } from "../../../../src/text/language.ts";
import { writeLines } from "../../../../src/text/script/write.ts";
import { readAnswer } from "../../../../src/text/thread/answer.ts";
import { randomMatch } from "../../../support/play.ts";

const [KAGARI, MINAMO] = [0, 1];
const sheets = (language, ...ids) => ids.map((id) => CHARACTERS.find((each) => each.id === id).sheet[language]);
const fresh = (language = "ja") => unwrap(startMatch(tactics, { fighters: sheets(language, "kagari", "minamo") }));
const after = (match, ...lines) => unwrap(playLines(match, lines.join("\n")));
const post = (match, since, poster = KAGARI, language = "ja") =>
  composePost(match, { language, template: stockTemplate("short", language), since, poster, roleplay: "" }).text;

const OPENING = ["カガリ 反応 [88]", "ミナモ 反応 [86]", "カガリ 配置 B2", "ミナモ 配置 D2", "カガリ EXA [12]"];
const declared = after(fresh(), ...OPENING, "カガリ 移動 C2", "カガリ 攻撃 ミナモ");
const HIT = ["カガリ 命中 [80]", "ミナモ 回避 [20]", "カガリ 命中度 [60]", "ミナモ 防技 [80]"];

describe("a plain attack", () => {
  test("is declared with all that the first turn has settled, and the roll that it needs", () => {
    expect(post(declared, 0).split("\n")).toEqual([
      "【カガリ 反応88+20=108、ミナモ 反応86+15=101、カガリ→ミナモの順、カガリ 配置B2、ミナモ 配置D2、カガリ EXA12＜80→失敗】【HP1500】",
      "【1ターン目・移動 C2】【攻撃 ミナモ】【命中判定 +52】",
    ]);
    expect(post(declared, 0).length).toBeLessThanOrEqual(120);
  });

  test("is reported with every die, what it was held against, and the sum of the damage", () => {
    expect(post(after(declared, ...HIT), entryCount(declared)).split("\n")[0]).toBe(
      "【カガリ 命中80+52=132、ミナモ 回避20+22=42→被弾、命中度60+差90→ハード、ミナモ 防技80≧75→成功、ミナモ 300×150%-90=360ダメ→HP1190】【HP1500】",
    );
  });

  test("is reported in 120 characters, whatever the dice", () => {
    const FACES = [1, 20, 60, 90, 100];
    const results = (match) => {
      const [request] = tactics.requests(match.state);
      if (!match.state.attack) return [match];
      const { fighter, kind } = request;
      return FACES.flatMap((die) => results(unwrap(play(match, { type: "roll", fighter, kind, dice: [die] }))));
    };
    const posts = results(declared).map((match) => {
      const ended = unwrap(play(match, { type: "command", fighter: KAGARI, command: { type: "end" } }));
      return post(ended, entryCount(declared));
    });
    expect(posts.filter((text) => text.includes("ダメ→HP")).length).toBeGreaterThan(100);
    expect(posts.filter((text) => text.length > 120 || !text.endsWith("\n【パス】"))).toEqual([]);
  });

  test("reads the same in English", () => {
    const inEnglish = (lines) => lines.map((line) => line.replace("カガリ", "Kagari").replace("ミナモ", "Minamo"));
    const attack = after(fresh("en"), ...inEnglish([...OPENING, "カガリ 移動 C2", "カガリ 攻撃 ミナモ"]));
    expect(post(attack, entryCount(attack) - 3, KAGARI, "en")).toBe(
      "[Kagari EXA 12 under 80→fail][HP1500]\n[Turn 1: move C2][attack Minamo][accuracy roll +52]",
    );
  });
});

test("the defender's post tells the other side's moves, and says what their own roll needs", () => {
  const graded = after(declared, ...HIT.slice(0, 3));
  expect(post(graded, entryCount(declared) - 2, MINAMO).split("\n")).toEqual([
    "【カガリ 移動B2→C2、カガリ 攻撃→ミナモ、カガリ 命中80+52=132、ミナモ 回避20+22=42→被弾、命中度60+差90→ハード】【HP1550】",
    "【1ターン目・防技判定 75以上】",
  ]);
});

test.each([
  ["the poster has still to roll", ["ミナモ 反応 [30]"], false],
  ["the poster goes first", ["ミナモ 反応 [30]", "カガリ 反応 [70]"], false],
  ["the other side goes first", ["ミナモ 反応 [70]", "カガリ 反応 [30]"], true],
  ["the other side has placed", ["ミナモ 反応 [70]", "カガリ 反応 [30]", "ミナモ 配置 A0"], false],
  ["the poster has placed", ["ミナモ 反応 [30]", "カガリ 反応 [70]", "カガリ 配置 A0"], true],
])("a post that starts with the other side's 反応 passes only if they are next: %s", (_, lines, passes) => {
  const text = post(after(fresh(), ...lines), 0);
  expect(text).toMatch(/^【ミナモ 反応/);
  expect(text.endsWith("【パス】")).toBe(passes);
});

describe("a pasted post that goes on past a check", () => {
  const placed = after(fresh(), ...OPENING.slice(0, -1));
  const graded = after(declared, ...HIT.slice(0, 3));
  const read = (match, text, poster) => unwrap(readAnswer(match, text, poster));

  test("leaves it unrolled if it is the poster's own, and may be left out", () => {
    const { match } = read(placed, "【移動 C2】【攻撃 ミナモ】【命中判定】\n80", KAGARI);
    expect(match.state).toEqual(after(placed, "カガリ EXA [-]", "カガリ 移動 C2", "カガリ 攻撃 ミナモ", HIT[0]).state);
    const lines = writeLines(match, "ja", entryCount(placed)).map(({ text }) => text);
    expect(lines.slice(0, 2)).toEqual(["カガリ 開始", "カガリ EXA [-]"]);
  });

  test.each([
    ["is the other side's", graded],
    ["must be rolled", declared],
  ])("plays nothing if it %s", (_, match) => {
    const answer = read(match, "【手番終了】", KAGARI);
    expect([entryCount(answer.match), answer.failure?.code]).toEqual([entryCount(match), "not-awaited"]);
  });
});

test("adjustments and the result are told, and the claim has the AP once spent and the statuses", () => {
  const adjusted = after(
    declared,
    ...HIT,
    "カガリ 終了",
    "カガリ 裁定 AP 100",
    "カガリ 裁定 毒 付与",
    "ミナモ 裁定 HP 0",
  );
  expect(post(adjusted, entryCount(adjusted) - 3)).toBe(
    "【カガリ 裁定 AP 240→100、カガリ 裁定 毒→付与、ミナモ 裁定 HP 1190→0、ミナモ 戦闘不能、決着→カガリの勝利】【HP1500 AP100 毒】",
  );
});

test.each(LANGUAGES)("in %s every die is told, and a result can be told from a declaration", (language) => {
  const words = tactics.text.forum[language];
  const told = new Set();
  for (const field of ["indoor", "sea", "defense", "storm"]) {
    const fighters = CHARACTERS.map(({ sheet }, index) => ({
      ...sheet[language],
      side: ["破壊者", "守護者"][index % 2],
    }));
    const isResult = (text) => text.includes("→") || fighters.some(({ name }) => text.startsWith(name));
    const match = randomMatch(tactics, { field, fighters }, field, 350);
    for (const [index, { move, events }] of match.record.entries.entries()) {
      const state = stateAt(match, index + 1);
      const briefs = events.flatMap((event) => {
        const brief = words.brief(event, state);
        if (brief) told.add(event.type);
        return brief?.text ?? [];
      });
      expect(briefs.filter((text) => !isResult(text) || /undefined|null|NaN|false/.test(text))).toEqual([]);
      if (move.dice) expect(briefs[0]).toContain(String(move.dice[0]));
      if (move.type !== "command") continue;
      const commands = [{ command: move.command, state: stateAt(match, index) }];
      const roll = tactics.requests(state).find(({ type }) => type === "roll");
      expect(words.declare({ commands, roll }, move.fighter, state).filter(isResult)).toEqual([]);
    }
  }
  expect(told.size).toBeGreaterThan(25);
});
