import { describe, expect, it } from "vitest";
import { RULE_SETS } from "../../../../src/games/index.ts";
import { PROFILE_KEYS } from "../../../../src/games/tactics/engine/model/profile.ts";
import { profileLabel } from "../../../../src/games/tactics/text/profile-labels.ts";
import { tacticsRulebook } from "../../../../src/games/tactics/text/rulebook.ts";
import { tacticsText } from "../../../../src/games/tactics/text/text.ts";
import { pendingRequests } from "../../../../src/match/requests.ts";
import { unwrap } from "../../../../src/rules/result.ts";
import { LANGUAGES } from "../../../../src/text/language.ts";
import { writeHouseRules, writePost, writeThreads } from "../../../../src/text/post.ts";
import { completeLine, readScript } from "../../../../src/text/script/read.ts";

const script = (actions, settings = "") => `ルール: 実戦形式
${settings}
キャラ: アオイ
愛称: 霞
HP1000 AP200 物攻200 命中60 反応20 機動力4
スキル: 霞斬り 物近単：AP30：物攻+80、【出血】、敵を引き寄せる
キャラ: レン
スクリーンショット: https://example.com/ren.png
HP900 回避10 防技39 機動力4
アオイ 反応 [50]
レン 反応 [50]
アオイ 配置 A0
レン 配置 A1
アオイ EXA [10]
${actions}`;
const matchOf = (...parts) => unwrap(readScript(RULE_SETS, script(...parts))).match;

const ATTACK = "アオイ 攻撃 レン 霞斬り\nアオイ 命中 [72]";
const HIT = `${ATTACK}\nレン 回避 [31]\nアオイ 命中度 [20]\nレン 防技 [61]\nレン 抵抗 [5]\nアオイ 終了`;

describe("a 判定 post", () => {
  it("shows each roll's working, the tallies and whose move it is", () => {
    expect(writePost(matchOf(HIT), { from: 6 }).split("\n")).toEqual([
      "アオイがレンに「霞斬り」 【手動で反映：敵を引き寄せる】（AP 200→170）",
      "アオイの命中 132（72+60=132）",
      "レンの回避 41 → 攻撃が命中（命中 72+60=132 > 回避 31+10=41）",
      "命中度 111 → クリーンヒット（差91+出目20=111）",
      "レンの防技判定 [61] → 成功（防技 39、61以上で成功）",
      "レンに196ダメージ HP 900→704（物攻 200+80[スキル]=280、280×100%=280、防技で30%軽減 280-84=196）",
      "レンの出血への抵抗 [5] → 失敗（抵抗 0、100以上で成功）",
      "レンに【出血】を付与",
      "アオイの手番終了",
      "【ダメージ】レンに196",
      "【残りHP】アオイ 1000/1000、レン 704/900",
      "【残りAP】アオイ 170/200",
      "【BS(経過ターン)】レン 出血(0)",
      "【次】レンの手番",
      "【パス】",
    ]);
  });

  it("counts the turns since a BS was inflicted", () => {
    const match = matchOf(`${HIT}\nレン 自然回復 [-]\nレン EXA [-]\nレン 終了`);
    expect(writePost(match)).toContain("【BS(経過ターン)】レン 出血(1)");
    expect(writePost(match, { language: "en" })).toContain("[Statuses (turns)] レン Bleed(1)");
  });
});

describe("what a roll needs", () => {
  it.each([
    ["アオイ 攻撃 レン 霞斬り", "命中", "出目+60、クリティカルは100以上"],
    [ATTACK, "回避", "出目+10、100以上で成功"],
    [`${ATTACK}\nレン 回避 [31]`, "命中度", "9以上でクリーンヒット、39以上でハードヒット、69以上でスマッシュヒット"],
    [`${ATTACK}\nレン 回避 [31]\nアオイ 命中度 [20]`, "防技", "61以上で成功"],
    [`${HIT}\nレン 開始`, "自然回復［出血］", "100以上で成功"],
  ])("after %j", (actions, name, needs) => {
    const match = matchOf(actions);
    expect(tacticsText.words.ja.request(pendingRequests(match)[0], match.state)).toEqual({ name, needs });
  });
});

describe("a refusal gives its facts", () => {
  it.each([
    ["アオイ 移動 C2\nアオイ 攻撃 レン 霞斬り", "out-of-range", "A1 is 3 away, and 霞斬り reaches 1."],
    ["アオイ 移動 C3", "too-far", "Reaching C3 costs 5, and this move has 4."],
    ["アオイ 移動 K0", "off-field", "K0 is off the field, which is A0~J9 at altitude 0."],
    ["アオイ 命中 [5]", "unneeded-roll", "This roll is not needed here. The match is waiting for アオイ's action."],
    ["アオイ 攻撃 レン 霧斬り", "unreadable", expect.stringMatching(/^Cannot read "霧斬り". Expected: 霞斬り/)],
    [
      "レン 裁定 麻痺 付与\nアオイ 終了\nレン BS判定 [99]\nレン 自然回復 [-]\nレン 移動 A2",
      "slot-over",
      "レン's slot is already over: a status took its actions.",
    ],
  ])("for %j", (actions, code, en) => {
    expect(readScript(RULE_SETS, script(actions)).refusal).toMatchObject({ code, message: { en } });
  });
});

it("opens the threads with nicknames, the edition, and each sheet or its link", () => {
  const { referee, roleplay } = writeThreads(matchOf(""));
  expect([referee.title, roleplay.title]).toEqual(["【模擬戦】霞vsレン【判定】", "【模擬戦】霞vsレン【ＲＰ】"]);
  expect(referee.post).toMatch(/^ルール：実戦形式第二版\n/);
  expect(referee.post).toContain("スキル: 霞斬り 物近単：AP30：物攻+80、【出血】、敵を引き寄せる");
  expect(referee.post).toMatch(/キャラ: レン\nスクリーンショット: https:\/\/example.com\/ren.png$/);
});

it("lists the terms, overrides included", () => {
  const terms = writeHouseRules(matchOf("", "戦場: 密林戦\n数値変更: poison.hp = 50"), "ja");
  expect(terms).toContain("・戦場：密林戦（A0〜J9、高度0）");
  expect(terms).toContain("・数値変更：毒のHP減少 100→50");
});

it("gives a script's notices with their lines", () => {
  const { notices } = unwrap(readScript(RULE_SETS, script("", "戦場: 自作\n広さ: 2x2\n効果: 装備無効")));
  expect(notices.slice(0, 3).map(({ line, code }) => `${line}:${code}`)).toEqual([
    "5:missing-stats",
    "5:by-hand",
    "5:equipment-unstated",
  ]);
  expect(notices[0].message.ja).toBe(
    "アオイ：書かれていない能力値は0とします：神攻、回避、防技、抵抗、EXA、EXF、CT、FB",
  );
});

it("completes verbs, names and skills", () => {
  const words = (typed) => completeLine(matchOf(""), typed, "ja").map(({ word }) => word);
  expect([words("アオイ 全力移"), words("アオイ 攻撃 レ"), words("アオイ 攻撃 レン 霞")]).toEqual([
    ["全力移動"],
    ["レン"],
    ["霞斬り"],
  ]);
});

it("writes a die as the forum shows it", () => {
  expect([[100], [0], [7]].map((dice) => tacticsText.notation.writeDice(dice))).toEqual(["00", "00", "07"]);
});

describe.each(LANGUAGES)("the rules page in %s", (language) => {
  it("has a label of its own for every entry of the profile", () => {
    const labels = PROFILE_KEYS.map((key) => profileLabel(key, language));
    expect(new Set(labels).size).toBe(PROFILE_KEYS.length);
    expect(labels.filter((label) => label.includes("."))).toEqual([]);
  });

  it("has no gaps in its text or its tables", () => {
    expect(JSON.stringify(tacticsRulebook[language])).not.toMatch(/undefined|NaN|null|""/);
  });
});
