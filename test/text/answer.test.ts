import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { tactics } from "../../src/games/tactics/index.ts";
import { startMatch } from "../../src/match/match.ts";
import { roleplayOf } from "../../src/match/roleplay.ts";
import { playUntilAsked } from "../../src/match/unasked.ts";
import { unwrap } from "../../src/rules/result.ts";
import { LANGUAGES } from "../../src/text/language.ts";
import { playLines } from "../../src/text/script/read.ts";
import { writeLines } from "../../src/text/script/write.ts";
import { readAnswer } from "../../src/text/thread/answer.ts";
import { describeDispute, writeQuery } from "../../src/text/thread/claims.ts";
import { TWO_V_TWO } from "../support/rooms.ts";
import { matchOf } from "../support/script.ts";
import { essenceOf, playOnForum, thread } from "../support/threads.ts";

const HEADER = "ルール: 決闘\n対戦者: アオイ、レン\n";
const OPENED = `${HEADER}アオイ 先攻判定 [7,2]\nレン 先攻判定 [3,0]\nアオイ 能力 POW\nレン 能力 SPD\n`;
/** レン is to move, with 8 damage due. */
const struck = matchOf(`${OPENED}アオイ 攻撃 [4,4]`);
/** レン is to move on turn 3, and may change ability. */
const turn3 = unwrap(playLines(struck, "レン 攻撃 [1,2]\nレン 攻撃 [1,2]\nアオイ 攻撃 [1,2]\nアオイ 攻撃 [1,2]"));

const answer = (match, text, options) => unwrap(readAnswer(match, text, 1, options));
const added = (match, text, options) =>
  writeLines(answer(match, text, options).match, "ja", match.record.entries.length)
    .map((line) => line.text)
    .join("\n");
const disputes = (match, text) => answer(match, text).posts.flatMap((post) => post.disputes);

describe("a duel post", () => {
  test("gives its action, ability, dice and role-play, and its report is no action", () => {
    const post = `【紅の槍】 レン (p3p000000) [2018-05-21 18:12:12]
【アオイ POW 1,2→外れ】【HP27】
甘いね。(槍の柄で刃を外へ流す)
今度はこっちの番だ！
【3ターン目・攻撃 WIZ「紅蓮→回復」】
95`;
    expect(added(turn3, post)).toBe(
      "レン RP 甘いね。(槍の柄で刃を外へ流す)\n> 今度はこっちの番だ！\nレン 攻撃 WIZ 「紅蓮→回復」 [9,5]",
    );
    expect(answer(turn3, post).posts[0]).toMatchObject({ reading: { claims: [{ value: 27 }] }, disputes: [] });
  });

  test.each([
    "【後攻・攻撃/WIZ】\n95",
    "［ｗｉｚ］\r\n\r\n【攻撃】\r\n９５\r\n",
    "【SPD→WIZ】【レンの攻撃】 赤9 青5",
    "【WIZに変更して攻撃】\n9\n5",
    "【攻撃：紅蓮一閃／WIZ】\n2d10 (2D10) ＞ 14[9,5] ＞ 14",
    "【アオイ 回復】【回復 5回復 成功】[Turn 3: attack WIZ][Pass]\n[9,5]",
    "レン\n2019/3/23(土) 21:04\n【攻撃 WIZ】\n95",
  ])("%j", (post) => expect(added(turn3, post)).toBe("レン 攻撃 WIZ [9,5]"));

  test("with no action is role-play, and its number is no roll", () => {
    expect(added(struck, "【攻撃力アップ】【レン流】の構え。\n88")).toBe("レン RP 【攻撃力アップ】【レン流】の構え。");
  });

  test("with no die leaves the match waiting for it, which may then be pasted alone", () => {
    const { match } = answer(struck, "【回復】");
    expect(added(struck, "【回復】")).toBe("レン 回復");
    expect([added(match, "33"), added(match, "【回復】\n33"), added(match, "まだ？\n33")]).toEqual([
      "レン [3,3]",
      "レン [3,3]",
      "レン RP まだ？",
    ]);
  });

  test.each([
    ["ふん。\n【攻撃 WIZ】\n95", 2, "ability-locked"],
    ["【攻撃】\n(2D6) ＞ 9[6,3] ＞ 9", 1, "bad-dice"],
    ["【攻撃】\n5", 1, "bad-dice"],
    ["【凌駕】", 1, "not-awaited"],
  ])("%j plays nothing, and says why", (post, line, code) => {
    expect(answer(struck, post)).toMatchObject({ match: struck, failure: { line, code } });
  });

  test("keeps an ability that it names too early for later", () => {
    const first = answer(matchOf(HEADER), "【先攻判定】【SPD】\n30");
    const ready = unwrap(playLines(first.match, "アオイ 先攻判定 [7,2]\nアオイ 能力 POW"));
    expect([first.later, added(ready, first.later), answer(ready, first.later).later]).toEqual([
      "【SPD】\n",
      "レン 能力 SPD",
      "",
    ]);
  });

  test("under another name is the opponent's, and says so", () => {
    expect(answer(struck, thread(["ミオ", "【攻撃】\n95"]))).toMatchObject({ stranger: "ミオ", posts: { length: 1 } });
    expect(readAnswer(struck, thread(["ミオ", "あ"], ["ユウ", "い"]), 1).refusal.message.en).toContain("ミオ, ユウ");
  });

  test("longer than a passage is kept whole", () => {
    const text = "😀あ".repeat(1_500);
    expect(
      roleplayOf(answer(struck, text).match)
        .map((passage) => passage.text)
        .join(""),
    ).toBe(text);
  });
});

describe("a stated HP", () => {
  test.each(["【HP35】", "【残りHP：27/35】", "【HP35-8=27】", "【レン HP 35→27】", "【残りHP】アオイ 35、レン 27"])(
    "%s is right, and is read",
    (tag) =>
      expect([tag, tag.replace(/(27|35(?=】))/, "26")].map((each) => disputes(struck, each).length)).toEqual([0, 1]),
  );

  test("of the other fighter is no claim", () => expect(disputes(struck, "【アオイのHP3】")).toEqual([]));

  test("may be 0 or less where the fighter is about to roll 凌駕", () => {
    const felled = matchOf(`${OPENED}レン 裁定 HP 5\nアオイ 攻撃 [4,4]\nレン 攻撃 [1,2]`);
    const found = [5, 0, -3, 1].map((hp) =>
      disputes(felled, `【HP${hp}】【凌駕】\n11`).map(({ computed }) => computed),
    );
    expect(found).toEqual([[], [], [], [5]]);
  });

  test("that is wrong is put into words, and can be adopted", () => {
    const post = "【攻撃】\n【HP29】\n12";
    const [dispute] = disputes(struck, post);
    expect(describeDispute(dispute, struck.state, "ja")).toBe(
      "レンの申告はHP29、計算では35（このターンのダメージ込みで27）です。",
    );
    expect(writeQuery(dispute, struck.state, "en")).toContain("35 (27 with this turn's damage) rather than 29");
    const hp = (text, adopted) => answer(struck, text, { adopted }).match.state.fighters[1].hp;
    expect([hp(post, []), hp(post, [2]), hp(post.replace("29", "20"), [2])]).toEqual([27, 29, 20]);
  });
});

test("a tactics post gives its commands, its die and its figures", () => {
  const match = matchOf(`ルール: 実戦形式
キャラ: アオイ
HP1000 反応10
キャラ: レン
HP1200 AP100 物攻200 反応20 機動力4
スキル: 霞斬り 物近単：AP30：物攻+80
アオイ 反応 [10]
レン 反応 [90]
レン 配置 A2
アオイ 配置 A0
レン EXA [-]`);
  const post = "【HP1,200 AP70】【移動 A1】【攻撃 アオイ 霞斬り】\n【出血】を狙う。\n(1D100+60) ＞ 30[30]+60 ＞ 90";
  expect(added(match, post)).toBe("レン RP 【出血】を狙う。\nレン 移動 A1\nレン 攻撃 アオイ 霞斬り\nレン 命中 [30]");
  expect(disputes(match, post)).toEqual([]);
  const wrong = post.replace("AP70", "AP60");
  expect(disputes(match, wrong)).toMatchObject([{ stat: "AP", value: 60, computed: 100 }]);
});

describe("several posts", () => {
  const posts = [
    ["アオイ", "【先攻判定】【POW】\n72"],
    ["レン", "【先攻判定】【SPD】\n30"],
    ["アオイ", "行くよ。【攻撃】\n44"],
    ["ミオ", "【攻撃】\n99"],
    ["レン", "お返しだ。【攻撃】\n95"],
    ["レン", "【回復】\n12"],
  ];
  const NEW = "レン RP お返しだ。\nレン 攻撃 [9,5]\nレン 回復 [1,2]";

  test.each([0, 1, 2, 3])("from post %i on add only what is new", (from) => {
    expect(added(struck, thread(...posts.slice(from)))).toBe(NEW);
  });

  test("add nothing a second time, nor does an older copy of the thread", () => {
    const { match } = answer(struck, thread(...posts));
    const again = [posts, posts.slice(0, 3), posts.slice(4, 5), posts.slice(5)];
    expect(again.map((some) => answer(match, thread(...some)))).toMatchObject(
      again.map(() => ({ match, posts: [], hasContent: true })),
    );
  });

  test("bring the die of the player's own post, and its role-play only once", () => {
    const posted = matchOf(`${OPENED}アオイ RP 行くよ。\nアオイ 攻撃`);
    expect(added(posted, thread(...posts))).toBe(`アオイ [4,4]\n${NEW}`);
  });

  test("may have the initiative rolls in another order than they were entered in", () => {
    const half = matchOf(`${HEADER}レン 先攻判定 [3,0]`);
    expect(answer(half, thread(...posts)).match.state).toEqual(answer(struck, thread(...posts)).match.state);
  });

  test("name the first roll that the match has otherwise", () => {
    const mistyped = unwrap(playLines(struck, "レン 攻撃 [9,6]\nレン 回復 [1,2]"));
    const { line, message } = readAnswer(mistyped, thread(...posts), 1).refusal;
    expect([line, message.en]).toEqual([18, expect.stringContaining("[9,5], but the match has [9,6]")]);
  });

  test("a lone post with the same dice as the last is new", () => {
    const { match } = answer(struck, "【攻撃】\n95");
    expect(added(match, "【攻撃】\n95")).toBe("レン 攻撃 [9,5]");
  });
});

const pairOf = (values) => fc.tuple(...Array(4).fill(fc.constantFrom(...values)));
const forums = fc.record({
  seed: fc.nat(),
  templates: pairOf(["short", "full", "board"]),
  languages: pairOf(LANGUAGES),
});

test.each([
  ["duel", matchOf(`${HEADER}HP: 12`), (dice) => dice.join(""), 12],
  ["tactics", unwrap(startMatch(tactics, TWO_V_TWO)), ([die]) => `(1D100) ＞ ${die}`, 4],
])("each %s post that Mogisen writes, pasted alone, plays what its writer played", (_, start, writeDice, numRuns) => {
  const readsBack = (forum) => {
    for (const { fighter, body, before, after } of playOnForum(start, { ...forum, writeDice, most: 40 })) {
      const { match, failure, posts } = unwrap(readAnswer(before, body, fighter));
      expect([body, failure, posts.flatMap((post) => post.disputes)]).toEqual([body, undefined, []]);
      expect(essenceOf(playUntilAsked(match, { skipMoot: true })), body).toEqual(essenceOf(after));
    }
  };
  fc.assert(fc.property(forums, readsBack), { numRuns });
});
