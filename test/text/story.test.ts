import { describe, expect, it } from "vitest";
import { RULE_SETS } from "../../src/games/index.ts";
import { tactics } from "../../src/games/tactics/index.ts";
import { CHARACTERS } from "../../src/games/tactics/text/sheet/characters.ts";
import { effectiveEntries } from "../../src/match/history.ts";
import { play } from "../../src/match/match.ts";
import { unwrap } from "../../src/rules/result.ts";
import { packLink, unpackLink } from "../../src/text/link.ts";
import { readScript } from "../../src/text/script/read.ts";
import { readTag, writeTag } from "../../src/text/script/tag.ts";
import { writeScript } from "../../src/text/script/write.ts";
import { cardOf } from "../../src/text/story/card.ts";
import { recordedPosts, scenesOf } from "../../src/text/story/scenes.ts";
import { runsOf } from "../../src/text/story/speech.ts";
import { randomMatch } from "../support/play.ts";

const read = (script) => unwrap(readScript(RULE_SETS, script)).match;
const DUEL = read(`ルール: 決闘
対戦者: 甲、乙
HP: 10
甲 先攻判定 [9,0]
乙 先攻判定 [1,0]
甲 能力 POW
乙 能力 SPD
甲 RP@2 （構える）行くぞ
甲 攻撃 [5,5]
乙 攻撃 [9,3]
乙 RP まだだ
乙 凌駕 [4,4]`);
const outline = (match, options) =>
  scenesOf(match, recordedPosts(match), options).map(({ post, beat }) => [
    post?.text,
    beat && cardOf(match, beat, "ja").rolls.map(({ dice }) => dice.join("")),
  ]);

describe("a match as scenes", () => {
  it("sets each post beside its own fighter's dice, in order", () => {
    expect(outline(DUEL).slice(-3)).toEqual([
      ["（構える）行くぞ", ["55"]],
      [undefined, ["93"]],
      ["まだだ", ["44"]],
    ]);
  });

  it("has HP as it stood then, and the moments", () => {
    const cards = scenesOf(DUEL)
      .slice(-3)
      .map(({ beat }) => cardOf(DUEL, beat, "ja"));
    expect(cards.map(({ hp }) => hp.map(({ value }) => value).join())).toEqual(["10,10", "7,0", "7,1"]);
    expect(cards.flatMap(({ moments }) => moments)).toEqual([
      { kind: "critical", fighter: 0 },
      { kind: "survival", fighter: 1 },
    ]);
  });

  it("leaves out what was undone, unless asked", () => {
    const rewound = unwrap(play(DUEL, { type: "rewind", to: DUEL.record.entries.length - 2 }));
    expect(outline(rewound).at(-1)).toEqual([undefined, ["93"]]);
    expect(outline(rewound, { undone: true }).slice(-2)).toEqual([
      ["まだだ", ["44"]],
      [undefined, []],
    ]);
  });

  it("shows every die of a tactics match once, in order", () => {
    const fighters = CHARACTERS.slice(0, 3).map(({ sheet }) => sheet.ja);
    const match = randomMatch(tactics, { fighters, field: "indoor", turnCap: 5 }, 2);
    const rolled = effectiveEntries(match).flatMap(({ move, index }) => (move.dice ? index : []));
    expect(rolled.length).toBeGreaterThan(20);
    expect(scenesOf(match).flatMap(({ beat }) => cardOf(match, beat, "ja").rolls.map(({ index }) => index))).toEqual(
      rolled,
    );
  });
});

it("sets actions apart from speech", () => {
  expect(runsOf("（一礼（深く）して）どうぞ(笑\nでは").map(({ kind, text }) => `${kind}:${text}`)).toEqual([
    "action:（一礼（深く）して）",
    "speech:どうぞ",
    "action:(笑",
    "speech:\nでは",
  ]);
});

describe("portraits", () => {
  const image = (tail) => `data:image/png;base64,iVBORw0KGg${tail.repeat(2500)}`;
  const usual = { colour: "#aa3366", title: "紅の 剣士", icon: image("A"), credit: "絵: 架空 # 1" };
  const tag = { looks: [{ ...usual, portraits: [{ image: image("B") }, { image: image("C"), credit: "別" }] }] };

  it("and a post's pick survive a script", () => {
    expect(readTag(writeTag(tag))).toEqual(tag);
    expect(recordedPosts(read(writeScript(DUEL))).map(({ portrait }) => portrait)).toEqual([1, undefined]);
  });

  it("go into a link as the usual one, with its credit", () => {
    expect(unwrap(unpackLink(RULE_SETS, unwrap(packLink({ match: DUEL, tag })))).tag.looks).toEqual([usual]);
  });
});
