import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { STANDARD_DUEL } from "../../src/games/duel/engine/settings.ts";
import { duel } from "../../src/games/duel/index.ts";
import { RULE_SETS } from "../../src/games/index.ts";
import { startMatch } from "../../src/match/match.ts";
import { unwrap } from "../../src/rules/result.ts";
import { LANGUAGES } from "../../src/text/language.ts";
import { writeThreads } from "../../src/text/post.ts";
import { writeScript } from "../../src/text/script/write.ts";
import { summarize } from "../../src/text/summary.ts";
import { readAnswer } from "../../src/text/thread/answer.ts";
import { openThread } from "../../src/text/thread/open-thread.ts";
import { MAX_THREAD_LENGTH } from "../../src/text/thread/posts.ts";
import { refereeThread } from "../../src/text/thread/referee-thread.ts";
import { EMPTY_DRAFT, withText } from "../../src/web/companion/thread/draft.ts";
import { matchOf } from "../support/script.ts";
import { essenceOf, playOnForum, thread } from "../support/threads.ts";

const HEADER = "ルール: 決闘\n対戦者: アオイ、レン\n";
const EXAMPLE = readFileSync("examples/duel-thread.txt", "utf8");
const POSTS = [
  ["アオイ", "【先攻判定】【POW】\n72"],
  ["レン", "【先攻判定】\n30"],
  ["アオイ", "【攻撃】\n44"],
  ["レン", "【攻撃/SPD】\n95"],
];

const both = (values) => fc.tuple(fc.constantFrom(...values), fc.constantFrom(...values));

function read(text, options) {
  const { start, posts } = unwrap(openThread(RULE_SETS, text));
  return refereeThread(start, posts, options);
}
const hp = (text, options) => summarize(read(text, options).match).fighters.map((one) => `${one.name} ${one.hp}`);
const refusal = (text) => openThread(RULE_SETS, text).refusal;

test("with no settings, the fighters are those who post actions, and a wrong claim is found", () => {
  const talk = thread(...Array(9).fill(["ユウ", "見てるよ"]));
  expect(hp(talk + EXAMPLE)).toEqual(["アオイ 30", "レン 27"]);
  expect(read(EXAMPLE).disputes).toMatchObject([{ line: 19, fighter: 1, value: 31, computed: 35 }]);
});

test.each([
  "NAME　２０１９年３月２３日（土） ２１：０５",
  "12 : NAME\t2019/03/23 21:05:03.12 ID:aB3x",
  "【称号】NAME(p3p000000)[2018-05-21 18:12:12]",
  "槍使い NAME・カンザキ 2019.3.23",
  "NAME, March 23, 2019 9:05 PM",
  "NAME\n2019-03-23T21:05:00+09:00",
])("a post starts at %j", (byline) => {
  const posts = POSTS.map(([name, body]) => `${byline.replace("NAME", name)}\n\n${body}\n`).join("");
  expect(hp(`\uFEFF模擬戦スレ\n${HEADER}${posts}`.replaceAll("\n", "\r\n"))).toEqual(["アオイ 30", "レン 27"]);
});

test.each([
  "CCB<=50 槍で突く (1D100<=50) ＞ 44 ＞ 成功",
  "Cthulhu : (1D100) → 44",
  "さっきのは (1D100) ＞ 99 だった\n44",
  "44\nさっきのは (1D100) ＞ 99 だった",
])("a bot's line is the die with its comment or its system's name, and not in a sentence: %j", (line) => {
  expect(hp(HEADER + thread(...POSTS.with(2, ["アオイ", `【攻撃】\n${line}`])))).toEqual(["アオイ 30", "レン 27"]);
});

test.each(["【攻撃→レン】", "【レンに攻撃】", "【アオイ→レン 攻撃】", "【レンさんを攻撃】", "【攻撃⇒レン殿】"])(
  "%s is an attack in a duel too",
  (tag) => {
    expect(hp(HEADER + thread(...POSTS.with(2, ["アオイ", `${tag}\n44`])))).toEqual(["アオイ 30", "レン 27"]);
  },
);

test.each([
  ["【HP-8】", []],
  ["【HP －8】", []],
  ["【HP-8→26】", [26]],
  ["【HP6→-2】", [-2]],
])("a change of HP is no stated HP: %s", (tag, wrong) => {
  const { disputes } = read(HEADER + thread(...POSTS.with(3, ["レン", `${tag}【攻撃/SPD】\n95`])));
  expect(disputes.map(({ value }) => value)).toEqual(wrong);
});

test("a date in a sentence starts no post, and a like name is another poster", () => {
  const posts = POSTS.with(2, ["アオイ", "約束は2019年3月23日\n「いいね。 2019/3/23\n【攻撃】\n44"]);
  expect(hp(HEADER + thread(...posts, ["レン・二世", "【攻撃】\n00"]))).toEqual(["アオイ 30", "レン 27"]);
});

test("a thread that Mogisen's own opening post opens is read under that post's settings", () => {
  const uses = fc.constantFrom(null, 0, 1, 5);
  const setups = fc.record({
    fighters: fc
      .tuple(
        fc.shuffledSubarray(["アオイ", "Ren 2", "A、B", "#1, Jr."], { minLength: 2, maxLength: 2 }),
        both([20, 35]),
      )
      .map(([names, hps]) => names.map((name, at) => ({ name, hp: hps[at] }))),
    abilityLock: fc.constantFrom(null, 1, 2, 3),
    healAmount: fc.constantFrom(1, 5, 7),
    criticalHealAmount: fc.constantFrom(5, 10),
    healLimit: uses,
    survivalLimit: uses,
    criticals: fc.boolean(),
    hitThreshold: fc.constantFrom(1, 5, 10),
    turnCap: fc.constantFrom(null, 9),
    notes: fc.subarray(["場外は負け #2", "締切 2026/12/31"]),
    start: fc.constantFrom(undefined, { turn: 4, first: 1, fighters: [{ hp: 9, ability: "POW" }] }),
  });
  const times = fc.constantFrom("", "21時", "2026-12-26 21:00");
  const readsBack = (setup, language, startsAt) => {
    const match = unwrap(startMatch(duel, setup));
    const { post } = writeThreads(match, language, { startsAt }).referee;
    const posts = thread(["ミオ", `立てたよ。\n${post}\nよろしく！\n58`], ["ユウ", "見てるよ"]);
    for (const text of [posts, `${post}\n${thread(["ユウ", "見てるよ"])}`]) {
      const { start, notices } = unwrap(openThread(RULE_SETS, text));
      // The post leaves out an amount of healing that cannot occur.
      const { healAmount, criticalHealAmount } = STANDARD_DUEL;
      const unsaid =
        setup.healLimit === 0 ? { healAmount, criticalHealAmount } : setup.criticals || { criticalHealAmount };
      expect([start.state.settings, notices], text).toEqual([{ ...match.state.settings, ...unsaid }, []]);
    }
  };
  fc.assert(fc.property(setups, fc.constantFrom(...LANGUAGES), times, readsBack), { numRuns: 60 });
});

test("a tactics opening post with a start time reads as a script", () => {
  const match = matchOf("ルール: 実戦形式\nキャラ: アオイ\nHP10\nキャラ: レン\nHP10");
  const { post } = writeThreads(match, "ja", { startsAt: "21時" }).referee;
  expect(matchOf(post).state).toEqual(match.state);
});

test("a house rule in other words is pointed out", () => {
  const { notices } = unwrap(openThread(RULE_SETS, thread(["ミオ", `${HEADER}回復：ほどほどに`], ...POSTS)));
  expect(notices).toMatchObject([{ code: "unread-setting", line: 4 }]);
});

test.each(["決闘", "攻防"])("an opening post of %s that names no fighters is for those who act", (rules) => {
  const opening = ["ミオ", `ルール：${rules}\nHP：20\nでは、どうぞ！\n41`];
  const { start, notices } = unwrap(openThread(RULE_SETS, thread(opening, ...POSTS)));
  expect(start.state).toEqual(matchOf(`ルール: ${rules}\n対戦者: アオイ、レン\nHP: 20`).state);
  expect(notices).toMatchObject([{ code: "posters-fight", line: 1 }]);
});

test.each([
  ["対戦者：レン、アオイ\nルール：決闘\nHP：20、40", [2, 3, 4]],
  ["HP：20\nルール：決闘", [2]],
])("the opening post %j drops no setting without a word", (text, lines) => {
  const { start, notices } = unwrap(openThread(RULE_SETS, thread(["ミオ", text], ...POSTS)));
  expect(start.state.settings).toEqual(matchOf(HEADER).state.settings);
  expect(notices.filter(({ code }) => code === "unread-setting").map(({ line }) => line)).toEqual(lines);
});

test("an opening post of unknown rules leaves the standard ones, and says what it did not read", () => {
  const { start, notices } = unwrap(openThread(RULE_SETS, thread(["ミオ", "ルール：いつもの\nHP：20"], ...POSTS)));
  expect([start.state.settings, notices.map(({ line }) => line)]).toEqual([matchOf(HEADER).state.settings, [2, 3]]);
});

test("an attack waits while the other side has named no ability, and fails if its own has not", () => {
  const waiting = read(HEADER + thread(...POSTS.slice(0, 3)));
  expect([summarize(waiting.match).next, waiting.notices]).toMatchObject([
    "レン",
    [{ code: "post-waiting", line: 12 }],
  ]);
  const { failure } = read(HEADER + thread(...POSTS.with(3, ["レン", "【攻撃】\n95"])));
  expect(failure).toMatchObject({ code: "ability-first", line: 16 });
});

describe("a post that breaks a rule", () => {
  const text = HEADER + thread(...POSTS, ["レン", "【WIZ】\nふっ。\n【攻撃】\n99"], ["アオイ", "【回復】\n12"]);

  test("stops the match at the line of its action's tag", () => {
    const { failure, rows, match } = read(text);
    expect([failure.line, failure.code, match.state.turn]).toEqual([22, "ability-locked", 2]);
    expect(rows.map(({ played }) => played !== undefined)).toEqual([true, true, true, true, false, false]);
  });

  test("can be corrected", () => {
    const corrections = { 19: { fighter: 1, declared: [["攻撃", "attack"]], dice: "赤6 青5", claims: [] } };
    expect(hp(text, { corrections })).toEqual(["アオイ 30", "レン 27"]);
    expect(read(text, { corrections }).match.state.turn).toBe(3);
  });
});

test.each([
  ["アオイ\n【攻撃】\n44", "no-posts"],
  [`${HEADER}アオイさん\n【攻撃】\n44`, "no-posts"],
  [thread(POSTS[0]), "two-fighters"],
  [`HP: 20\n${thread(...POSTS)}`, "missing-rules"],
  [`ルール: 実戦形式\nキャラ: アオイ\nHP10\nキャラ: レン\nHP10\n${thread(...POSTS)}`, "no-threads"],
  [thread(POSTS[0], ["長".repeat(41), "あ"]), "bad-name"],
  ["あ".repeat(MAX_THREAD_LENGTH + 1), "text-too-long"],
])("refusal %# names its cause", (text, code) => expect(refusal(text).code).toBe(code));

test("any text is read or refused, and what is read is a script that reads back", () => {
  const pieces = [
    "アオイ",
    "レン",
    " 2019/3/23\n",
    "\n",
    "【",
    "】",
    "[",
    "]",
    "攻撃",
    "先攻判定",
    "POW",
    "HP",
    "→",
    "72",
    "\0",
    "\uD83D",
    "#",
    "> ",
  ];
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 60, size: "max" });
  const readsBack = (noise) => {
    const { match } = read(`${HEADER}${thread(...POSTS)}${noise.join("")}`);
    expect(essenceOf(matchOf(writeScript(match)))).toEqual(essenceOf(match));
  };
  fc.assert(fc.property(texts, readsBack), { numRuns: 100 });
});

const DICE = [
  (dice) => dice.join(""),
  ([red, blue]) => `赤${red} 青${blue}`,
  (dice) => `(2B10) ＞ ${dice.map((face) => face || 10)}`,
];

test("a thread that Mogisen wrote for both sides reads back to its match, whole or from any point", () => {
  const forums = fc.record({
    seed: fc.nat(),
    templates: both(["short", "full", "board"]),
    languages: both(LANGUAGES),
    writeDice: fc.constantFrom(...DICE),
  });
  const names = fc.constantFrom("アオイ、レン", "A、Sir Turn", "【紅】レン、レン2");
  let finished = 0;
  const readsBack = (forum, fighters, cut) => {
    const header = `ルール: 決闘\n対戦者: ${fighters}\nHP: 9\n回復回数: 2\n`;
    const posts = playOnForum(matchOf(header), forum);
    const text = thread(...posts.map(({ name, body }) => [name, body]));
    const { after } = posts.at(-1);
    const { match, disputes, failure } = read(header + text);
    expect([failure, disputes, essenceOf(match)], text).toEqual([undefined, [], essenceOf(after)]);
    const caughtUp = unwrap(readAnswer(posts[cut % posts.length].after, text, 1));
    expect([caughtUp.failure, essenceOf(caughtUp.match)], text).toEqual([undefined, essenceOf(after)]);
    finished += Number(after.state.outcome !== null);
  };
  fc.assert(fc.property(forums, names, fc.nat(), readsBack), { numRuns: 30 });
  expect(finished).toBeGreaterThan(25);
});

test("corrections outlast added posts, and not a text whose lines have moved", () => {
  const draft = { ...EMPTY_DRAFT, text: EXAMPLE, adopted: [19] };
  const texts = [`${EXAMPLE}\n${thread(...POSTS)}`, EXAMPLE.replace("44", "45"), `\n${EXAMPLE}`, thread(...POSTS)];
  expect(texts.map((text) => withText(draft, text).adopted)).toEqual([[19], [19], [], []]);
});
