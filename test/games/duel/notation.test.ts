import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { duelRulebook } from "../../../src/games/duel/text/rulebook.ts";
import { effectiveEntries } from "../../../src/match/history.ts";
import { LANGUAGES } from "../../../src/text/language.ts";
import { describeEntry } from "../../../src/text/log.ts";
import { completeLine } from "../../../src/text/script/read.ts";
import { writeScript } from "../../../src/text/script/write.ts";
import { eventfulDuels } from "../../support/duels.ts";
import { duelOpening, matchOf, refusalOf } from "../../support/script.ts";

const movesOf = (match) => effectiveEntries(match).map(({ move }) => move);

test.each(LANGUAGES)("a random duel survives record → script → record → script, in %s", (language) => {
  fc.assert(
    fc.property(eventfulDuels, (match) => {
      const read = matchOf(writeScript(match, language));
      expect(read.state).toEqual(match.state);
      expect(movesOf(read)).toEqual(movesOf(match));
      const script = writeScript(read, language);
      expect(writeScript(matchOf(script), language)).toBe(script);
    }),
    { numRuns: 100 },
  );
});

test("every log line has words in both languages, and links to a section of the rules", () => {
  const sections = LANGUAGES.map((language) => duelRulebook[language].map(({ id }) => id));
  expect(sections[1]).toEqual(sections[0]);
  const linked = new Set();
  fc.assert(
    fc.property(eventfulDuels, fc.constantFrom(...LANGUAGES), (match, language) => {
      for (const line of match.record.entries.flatMap((_, index) => describeEntry(match, index, language))) {
        expect(`${line.text} ${line.working ?? ""}`).not.toMatch(/undefined|NaN|null|\[object/);
        if (line.rule) linked.add(line.rule);
      }
    }),
  );
  expect(linked.size).toBeGreaterThan(4);
  expect(sections[0]).toEqual(expect.arrayContaining([...linked]));
});

describe("typed as people type", () => {
  const clean = matchOf("ルール: 決闘\n対戦者: アオイ、レン\nHP: 20、30\nアオイ 先攻判定 [7,0]");

  test.each([
    "\uFEFF【模擬戦】アオイvsレン\r\n\r\nルール：決闘\r\n対戦者：アオイ，レン\r\nＨＰ：２０，３０\r\nアオイ　先攻判定［７，１０］",
    "RULES = Duel\nfighters: アオイ vs レン\nhp 20/30\nアオイ INITIATIVE (7, 0)",
    "対戦者\tアオイ\tレン\nルール\t決闘\nHP\t20\t30\nアオイ\t先攻判定\t[7,0]",
    "ルール:決闘\n対戦者:アオイ・レン\nHP20 30\nｱｵｲ:先攻判定 [青0 赤7] ＃ 先手",
    "ルール: 決闘\n対戦者2: レン\n対戦者1: アオイ\nHP: 20、30\nアオイ [70]",
  ])("%j", (script) => expect(matchOf(script).record).toEqual(clean.record));

  test("names are shown as typed, and the longest that fits is taken", () => {
    const { state } = matchOf(
      "ルール: 決闘\n対戦者: Ａｏｉ、Ａｏｉ　Ｍｋ２\naoi mk2 先攻判定 [9,9]\nAOI 先攻判定 [1,1]",
    );
    expect(state.settings.fighters.map(({ name }) => name)).toEqual(["Ａｏｉ", "Ａｏｉ　Ｍｋ２"]);
    expect(state.first).toBe(1);
  });
});

describe("a bad line gets its number, its cause and what was expected", () => {
  const opening = duelOpening();
  test.each([
    ["", 1, "missing-rules", "Rules: duel"],
    ["ルール: 将棋", 1, "unknown-rules", '"将棋"'],
    ["ルール: 決闘\nHP: 20", 1, "two-fighters", "Fighters: Aoi, Ren"],
    ["ルール: 決闘\n対戦者: A、B、C", 2, "two-fighters", "two fighters"],
    ["ルール: 決闘\n対戦者: A、ａ", 2, "same-names", "different names"],
    ["ルール: 決闘\n対戦者: A、B\nHP: 1,000", 3, "bad-number", "1 to 999"],
    ["ルール: 決闘\n対戦者: A、B\nHP: 20\nHP: 30", 4, "repeated-setting", "HP: 30"],
    ["ルール: 決闘\n対戦者: A、B\nMP: 20", 3, "unknown-setting", "Ability lock"],
    ["ルール: 決闘\nルール版: 2\n対戦者: A、B", 2, "newer-rules", "Update"],
    [`${opening}C 攻撃 [1,2]`, 7, "unreadable", "Expected: A, B"],
    [`${opening}A 突撃 [1,2]`, 7, "unreadable", "attack, heal"],
    [`${opening}A 攻撃 [1,2] です`, 7, "extra-text", '"です"'],
    [`${opening}A 攻撃 [1,2,3,4]`, 7, "bad-dice", "one roll"],
    [`${opening}A 攻撃\nB 攻撃 [1,2]`, 8, "missing-roll", "A's attack"],
    [`${opening}B 攻撃 [1,2]`, 7, "not-awaited", "A's action"],
    [`${opening}A 凌駕 [1,1]`, 7, "unneeded-roll", "A's action"],
    [`${opening}A 攻撃 「${"長".repeat(81)}」 [1,2]`, 7, "too-long", "80"],
    [`${opening}HP: 20`, 7, "unreadable", "Expected: A, B"],
  ])("%j", (script, line, code, says) => {
    const refusal = refusalOf(script);
    expect(refusal).toMatchObject({ line, code });
    expect(refusal.message.en).toContain(says);
  });
});

test("a half-typed line is completed", () => {
  const words = (typed, language = "ja") =>
    completeLine(matchOf(duelOpening()), typed, language).map(({ word }) => word);
  expect(words("")).toEqual(["A", "B", "引き分け"]);
  expect(words("A 回")).toEqual(["回復"]);
  expect(words("A att", "en")).toEqual(["attack"]);
  expect(words("A 攻撃 s")).toEqual(["SPD"]);
});
