import fc from "fast-check";
import { expect, test } from "vitest";
import { RULE_SETS } from "../../src/games/index.ts";
import { play, playLines, readMatch, summarize, writeReport, writeScript } from "../../src/index.ts";
import { correctRoll } from "../../src/match/correction.ts";
import { MAX_ROLEPLAY_LENGTH, roleplaySchema } from "../../src/match/record.ts";
import { roleplayOf } from "../../src/match/roleplay.ts";
import { unwrap } from "../../src/rules/result.ts";
import { writeHtml } from "../../src/text/html.ts";
import { packLink, unpackLink } from "../../src/text/link.ts";
import { duelOpening, matchOf, refusalOf } from "../support/script.ts";

const story = (match) => roleplayOf(match).map(({ fighter, text }) => [fighter, text]);
const say = (match, fighter, text, replaces) => unwrap(play(match, { type: "roleplay", fighter, text, replaces }));

test("role-play is kept as typed, runs over lines, and changes nothing", () => {
  const match = matchOf(
    `${duelOpening()}Ａ　ＲＰ：行くよ！ #1の構え\n\n＞ (B 攻撃 [9,9])\n>\n> 　ふう。\nA 攻撃 [5,6]`,
  );
  expect(story(match)).toEqual([[0, "行くよ！ #1の構え\n(B 攻撃 [9,9])\n\n　ふう。"]]);
  expect(match.state).toEqual(matchOf(`${duelOpening()}A 攻撃 [5,6]`).state);
});

test("any role-play comes back from a script, a record, a page and a link", () => {
  const pieces = ["\n", " ", "　", "#", "\\#", ">", "：", "RP", "ルール: 決闘", "A 降参", "<b>&", "𠮷", "「あ」"];
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 8 }).map((parts) => `${parts.join("")}。`);
  const begun = matchOf("ルール: 決闘\n対戦者: A\\#1、>B");
  fc.assert(
    fc.property(texts, texts, (one, other) => {
      const spoken = say(say(begun, 0, one), 1, other);
      const match = unwrap(play(spoken, { type: "concede", fighter: 1 }));
      const link = unpackLink(RULE_SETS, unwrap(packLink({ match })));
      const files = [writeScript(match), JSON.stringify(match.record), writeHtml({ match })].map((text) =>
        readMatch(text),
      );
      for (const read of [link, ...files])
        expect(story(unwrap(read).match)).toEqual([
          [0, one],
          [1, other],
        ]);
    }),
    { numRuns: 60 },
  );
});

test("it can be written after the result, and shows in the report and the summary", () => {
  const match = matchOf(`${duelOpening()}B 降参\nA RP いい勝負だった。`);
  expect(writeReport(match)).toContain("A> いい勝負だった。");
  expect(summarize(match).roleplay).toEqual([{ name: "A", text: "いい勝負だった。" }]);
});

test("an edit keeps its place and outlives a rewind, and an empty one takes it out", () => {
  const match = matchOf(`${duelOpening()}A RP いくぞ\nA 攻撃 [5,6]\nB RP こい`);
  const edited = say(match, 0, "行くぞ！", 4);
  expect(story(edited)).toEqual([
    [0, "行くぞ！"],
    [1, "こい"],
  ]);
  expect(story(unwrap(play(edited, { type: "rewind", to: 5 })))).toEqual([[0, "行くぞ！"]]);
  expect(story(say(edited, 1, "", 7))).toEqual([[0, "行くぞ！"]]);
  expect(play(match, { type: "roleplay", fighter: 1, text: "横取り", replaces: 4 }).refusal.code).toBe(
    "no-such-roleplay",
  );
});

test("correcting a die keeps all that was written after it", () => {
  const lines = "A 攻撃 [1,2]\nB RP 一\nB 攻撃 [1,2]\nB RP 二\nB 攻撃 [1,2]\nA RP 三";
  const match = matchOf(duelOpening("POW POW", "HP: 10") + lines);
  for (const dice of [
    [5, 6],
    [9, 9],
  ])
    expect(story(unwrap(correctRoll(match, 5, dice)).replayed)).toEqual(story(match));
});

test("role-play past its limit is refused at its line", () => {
  const text = "あ".repeat(MAX_ROLEPLAY_LENGTH);
  expect(roleplaySchema.safeParse({ type: "roleplay", fighter: 0, text }).success).toBe(true);
  expect(refusalOf(`${duelOpening()}A RP ${text}\n> あ`)).toMatchObject({ code: "bad-roleplay", line: 7 });
});

test("a roll that a device made is marked, in the script too", () => {
  const match = unwrap(playLines(matchOf(duelOpening()), "A 攻撃 [5,6] 端末のダイス\nB 攻撃 [1,2]"));
  expect(writeReport(match).match(/端末のダイス/g)).toHaveLength(1);
  for (const language of ["ja", "en"]) expect(matchOf(writeScript(match, language)).record).toEqual(match.record);
});
