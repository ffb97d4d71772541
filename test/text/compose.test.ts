import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../../src/dice/random.ts";
import { duel, play, playLines, startMatch, tactics, writePost, writeThreads } from "../../src/index.ts";
import { correctRoll } from "../../src/match/correction.ts";
import { effectiveEntries } from "../../src/match/history.ts";
import { entryCount } from "../../src/match/moments.ts";
import { pendingRequests } from "../../src/match/requests.ts";
import { playUntilAsked } from "../../src/match/unasked.ts";
import { randomInput } from "../../src/rules/random-play.ts";
import { unwrap } from "../../src/rules/result.ts";
import { composePost } from "../../src/text/forum/compose.ts";
import { briefsOf } from "../../src/text/forum/news.ts";
import { fillTemplate, stockTemplate, unknownParts } from "../../src/text/forum/template.ts";
import { DUEL, TWO_V_TWO } from "../support/rooms.ts";
import { duelOpening, matchOf } from "../support/script.ts";

const SHORT = stockTemplate("short", "ja");
const post = (match, since, more) =>
  composePost(match, { language: "ja", template: SHORT, since, poster: 0, roleplay: "", ...more }).text;

test("a post opens with what was settled, then the role-play, then the declaration", () => {
  const match = matchOf(`${duelOpening("POW SPD")}A 攻撃 [4,4]\nB 攻撃 [9,5]\nB 攻撃 [1,2]\nA 攻撃 「紅蓮」`);
  expect(post(match, 5, { roleplay: "甘いね。{HP}" }).split("\n")).toEqual([
    "【A 4,4→8ダメ、B 9,5→5ダメ】【B 1,2→外れ】【HP30】",
    "甘いね。{HP}",
    "【2ターン目・攻撃 POW「紅蓮」】",
  ]);
});

test("the first posts ask for the initiative, and then report it", () => {
  expect(post(matchOf("ルール: 決闘\n対戦者: A、B"), 0)).toBe("【HP35】\n【先攻判定】");
  const chosen = matchOf("ルール: 決闘\n対戦者: A、B\nA 先攻判定 [7,2]\nB 先攻判定 [3,0]\nA 能力 WIZ");
  expect(post(chosen, 0)).toBe("【A 7,2→72、B 3,0→30、A 先攻】【HP35】\n【能力 WIZ】【パス】");
  expect(writePost(chosen)).toContain("Aの先攻判定 [7,2] → 72");
});

test("after a correction the post withdraws the wrong result, and repeats nothing else", () => {
  const match = matchOf(`${duelOpening()}A 攻撃 [5,6]\nB 攻撃 [5,7]\nB 攻撃 [1,2]\nA 攻撃`);
  const { replayed } = unwrap(correctRoll(match, 7, [5, 9]));
  expect(post(replayed, entryCount(match))).toBe(
    "【訂正：B 5,7→7ダメ→取り消し】【B 5,9→9ダメ】【HP26】\n【2ターン目・攻撃 POW】",
  );
});

test("a post that starts where the player chose still withdraws what was corrected", () => {
  const match = matchOf(`${duelOpening()}A 攻撃 [5,6]\nB 攻撃 [5,7]`);
  const { replayed } = unwrap(correctRoll(match, 7, [5, 9]));
  expect(post(replayed, entryCount(match), { from: 5 })).toMatch(
    /^【訂正：B 5,7→7ダメ→取り消し】【A 5,6→6ダメ、B 5,9→9ダメ】/,
  );
});

test("in the full working each turn has its own damage, above the next turn's heading", () => {
  const match = matchOf(`${duelOpening()}A 攻撃 [5,6]\nB 攻撃 [5,7]\nB 攻撃 [5,8]`);
  for (const text of [writePost(match, { from: 4 }), post(match, 4, { template: stockTemplate("full", "ja") })]) {
    expect(text.split("\n").filter((line) => /^(?:■|【ダメージ】)/.test(line))).toEqual([
      "【ダメージ】Aに7、Bに6",
      "■第2ターン（先攻：B）",
      "【ダメージ】Aに8",
    ]);
  }
});

describe("a tactics post", () => {
  const sheets = "ルール: 実戦形式\nキャラ: A\nHP100 反応20\nキャラ: B\nHP100\n";
  const opened = matchOf(`${sheets}B 反応 [10]\nA 反応 [50]`);

  test("that starts with the other side's roll passes exactly when the other side is next", () => {
    const placed = unwrap(playLines(opened, "A 配置 A0"));
    for (const write of [(match) => writePost(match, { from: 0 }), (match) => post(match, 0)]) {
      expect([opened, placed].map((match) => write(match).endsWith("【パス】"))).toEqual([false, true]);
    }
  });

  test("keeps its role-play for the other thread, unless asked not to", () => {
    const composition = { language: "ja", template: SHORT, since: 0, poster: 0, roleplay: "参る。" };
    expect(composePost(opened, composition)).toEqual({ text: expect.not.stringContaining("参る"), roleplay: "参る。" });
    expect(composePost(opened, { ...composition, together: true })).toEqual({
      text: expect.stringContaining("参る"),
      roleplay: "",
    });
  });
});

test("a template's parts may be typed in any width, case or language, and a line of empty parts goes", () => {
  const parts = { name: "A", roleplay: "", claim: "【HP3】" };
  const template = "｛ＮＡＭＥ｝の番\r\n「{ rp }」\n----\n{hp}{顔文字}";
  expect(fillTemplate(template, parts)).toBe("Aの番\n----\n【HP3】{顔文字}");
  expect(unknownParts(template)).toEqual(["顔文字"]);
});

test("the opening post can carry the agreed start time", () => {
  const { post: opening } = writeThreads(matchOf(duelOpening()), "ja", { startsAt: "12/26 21:00" }).referee;
  expect(opening.split("\n").slice(0, 2)).toEqual(["ルール：《威猛煮魁２》（決闘）", "開始時刻：12/26 21:00"]);
});

/** What a reader who adds up the posts has been told: each result, less each that was withdrawn. */
function tell(told, text) {
  for (const [, tag] of text.matchAll(/【((?:[^【】]|【[^】]*】)*)】/g)) {
    const withdrawn = /^訂正：(.*)→取り消し$/.exec(tag)?.[1];
    for (const result of (withdrawn ?? tag).split("、"))
      told.set(result, (told.get(result) ?? 0) + (withdrawn ? -1 : 1));
  }
}

test.each([
  ["duel", duel, DUEL],
  ["tactics", tactics, TWO_V_TWO],
])("whenever a player copies, their %s posts together report every result exactly once", (_, rules, settings) => {
  const seen = { posts: 0, corrections: 0 };
  const walk = (seed) => {
    const random = seededRandom(seed);
    let [match, since] = [unwrap(startMatch(rules, settings)), 0];
    const told = new Map();
    const copy = () => {
      const text = post(match, since, { template: "{結果}", poster: null });
      tell(told, text);
      since = entryCount(match);
      seen.posts++;
      if (text.includes("訂正")) seen.corrections++;
    };
    for (let step = 0; step < 60 && !match.state.outcome; step++) {
      const rolls = effectiveEntries(match).filter(({ move }) => move.dice);
      const wrong = random(12) === 0 && rolls.length > 0 && rolls[random(rolls.length)];
      if (wrong)
        match = unwrap(
          correctRoll(
            match,
            wrong.index,
            wrong.move.dice.map(() => 1 + random(9)),
          ),
        ).replayed;
      else if (step > 0 && random(20) === 0)
        match = unwrap(play(match, { type: "rewind", to: random(entryCount(match)) }));
      else match = unwrap(play(match, randomInput(rules, match.state, random)));
      if (random(3) === 0) copy();
    }
    copy();
    const results = new Map();
    for (const entry of effectiveEntries(match))
      for (const { text } of briefsOf(match, entry, "ja")) tell(results, `【${text}】`);
    expect(new Map([...told].filter(([, times]) => times !== 0))).toEqual(results);
  };
  fc.assert(fc.property(fc.nat(), walk), { numRuns: 15 });
  expect(Math.min(seen.posts, seen.corrections)).toBeGreaterThan(10);
});

test("a duel's attack or heal is posted in 60 characters, with no result left out or told twice", () => {
  const lengths = [];
  for (let seed = 0; seed < 40; seed++) {
    const random = seededRandom(seed);
    let [match, since] = [unwrap(startMatch(duel, DUEL)), 0];
    const told = new Map();
    const copy = () => {
      const text = post(match, since);
      tell(told, text);
      since = entryCount(match);
      return text;
    };
    while (!match.state.outcome && match.state.turn < 10) {
      match = playUntilAsked(unwrap(play(match, randomInput(duel, match.state, random))), { skipMoot: true });
      if (!pendingRequests(match).some(({ type, fighter }) => type === "roll" && fighter === 0)) continue;
      const text = copy();
      if (match.state.turn > 1 && !text.includes("凌駕")) lengths.push(text.replaceAll("\n", "").length);
    }
    copy();
    const strikes = effectiveEntries(match).filter(({ move }) => move.kind === "attack" || move.kind === "heal");
    const reported = [...told].filter(([result]) => /→(?:\d+ダメ|外れ|\d+回復)$/.test(result));
    expect(reported.reduce((sum, [, times]) => sum + times, 0)).toBe(strikes.length);
  }
  expect(lengths.length).toBeGreaterThan(200);
  expect(Math.max(...lengths)).toBeLessThanOrEqual(60);
});
