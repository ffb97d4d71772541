import { describe, expect, test } from "vitest";
import { RULE_SETS } from "../../src/games/index.ts";
import { play, playLines, readMatch, summarize, writeReport, writeScript } from "../../src/index.ts";
import { correctRoll } from "../../src/match/correction.ts";
import { effectiveEntries } from "../../src/match/history.ts";
import { unwrap } from "../../src/rules/result.ts";
import { briefsOf } from "../../src/text/forum/news.ts";
import { packLink } from "../../src/text/link.ts";

const matchOf = (script) => unwrap(readMatch(script)).match;
const DUEL = matchOf(
  "ルール: 決闘\n対戦者: アオイ、レン\nアオイ 先攻判定 [7,2]\nレン 先攻判定 [3,0]\nアオイ 能力 WIZ\nレン 能力 SPD",
);
const tacticsWith = (sheet = "") =>
  matchOf(`ルール: 実戦形式
省略した出目: 50
キャラ: アオイ
HP1000 AP200 物攻200 命中60 反応20
キャラ: レン
HP1000 AP100 反応10
${sheet}
アオイ 配置 A0
レン 配置 A0
アオイ 開始`);
const TACTICS = tacticsWith();

const after = (match, ...lines) => unwrap(playLines(match, lines.join("\n")));
const hp = ({ state }) => state.fighters.map((fighter) => fighter.hp);
const lastBriefs = (match) => briefsOf(match, effectiveEntries(match).at(-1), "ja").map(({ text }) => text);

describe("a signed adjustment", () => {
  test.each(["HP -5", "ＨＰ－５", "hp−5", "HPー5", "HP: - 5", "HP -8、HP ＋3"])(
    "%s takes 5 in either rule set",
    (change) => {
      expect(hp(after(DUEL, `レン 裁定 ${change}`))).toEqual([35, 30]);
      expect(hp(after(TACTICS, `レン 裁定 ${change}`))).toEqual([1000, 995]);
    },
  );

  test("stops at 0 and at the maximum", () => {
    expect(hp(after(DUEL, "アオイ 裁定 HP -99", "レン 裁定 HP -1、HP +5"))).toEqual([0, 35]);
    expect(after(TACTICS, "レン 裁定 AP -1,200、HP +1").state.fighters[1]).toMatchObject({ hp: 1000, ap: 0 });
  });

  test("is reported with the values before and after", () => {
    expect(lastBriefs(after(DUEL, "レン 裁定 HP 30", "レン 裁定 HP -5"))).toEqual(["レン 裁定 HP 30→25"]);
    expect(lastBriefs(after(TACTICS, "レン 裁定 HP -100、AP -20"))).toEqual([
      "レン 裁定 HP 1000→900",
      "レン 裁定 AP 100→80",
    ]);
  });

  test.each(RULE_SETS)("has a name for each gauge of $id", ({ gauges, text }) => {
    expect(Object.keys(text.notation.gauges)).toEqual(Object.keys(gauges));
  });
});

describe("a batch", () => {
  const batched = after(TACTICS, "レン 裁定 HP -100、AP 80、毒 付与、アオイ HP +50 2ターン、HP +20 「罠、落石」");

  test("is one entry, which one rewind undoes", () => {
    const to = TACTICS.record.entries.length;
    expect(batched.record.entries).toHaveLength(to + 1);
    expect(summarize(batched).fighters).toMatchObject([{ hp: 1020 }, { hp: 900, ap: 80, statuses: ["毒"] }]);
    expect(unwrap(play(batched, { type: "rewind", to })).state).toEqual(TACTICS.state);
  });

  test("comes back from a script in either language, a link and a record", () => {
    const link = `#/link/${unwrap(packLink({ match: batched, colours: [] }))}`;
    for (const text of [writeScript(batched), writeScript(batched, "en"), link, JSON.stringify(batched.record)]) {
      expect(matchOf(text).record.entries.at(-1)).toEqual(batched.record.entries.at(-1));
    }
  });

  test.each([
    ["レン 裁定 HP -5、HP 36", "hp-above-maximum"],
    ["レン 裁定 HP -5、AP -20", "unreadable"],
    ["レン 裁定 能力 -1", "unreadable"],
    ["レン 裁定 HP -1000000", "bad-value"],
    [`レン 裁定 ${"HP -0、".repeat(101)}`, "too-many-adjustments"],
  ])("is refused whole (%#)", (line, code) => expect(playLines(DUEL, line).refusal.code).toBe(code));

  test("is judged only after its last change", () => {
    expect(summarize(after(TACTICS, "レン 裁定 HP 0、アオイ HP 0"))).toMatchObject({ finished: true, winners: [] });
    expect(summarize(after(TACTICS, "レン 裁定 HP -1000、AP -20")).winners).toEqual(["アオイ"]);
    const oneFell = after(
      DUEL,
      "アオイ 裁定 HP 0、レン HP 0",
      "アオイ 攻撃 [1,2]",
      "レン 攻撃 [1,2]",
      "アオイ 凌駕 [1,2]",
    );
    expect(summarize(after(oneFell, "レン 裁定 HP +3、アオイ HP +3"))).toMatchObject({ finished: false, turn: 2 });
  });
});

describe("correcting a die before an adjustment, so that レン takes 7 more", () => {
  const corrected = (line, kept) => {
    const match = after(DUEL, "アオイ 攻撃 [6,2]", "レン 攻撃 [1,2]", line);
    expect(hp(match)[1]).toBe(28);
    return unwrap(correctRoll(match, 5, [6, 9], kept));
  };

  test.each(["HP -5", "HP 28", "HP 30、HP 28", "HP -1、HP 28"])("leaves 7 less HP after %s", (change) => {
    expect(hp(corrected(`レン 裁定 ${change}`).replayed)[1]).toBe(21);
  });

  test("names a value that was set, which the players may keep instead", () => {
    const { replayed, overwrites } = corrected("レン 裁定 HP 28", "value");
    expect(hp(replayed)[1]).toBe(28);
    expect(overwrites).toMatchObject([{ adjustment: { value: 28 }, shift: { fighter: 1, field: "hp", by: -5 } }]);
  });

  test("leaves alone a value that the die did not touch", () => {
    const { replayed, overwrites } = corrected("アオイ 裁定 HP 9\nレン 裁定 HP -5");
    expect([overwrites, replayed.record.entries.at(-2).move.type]).toEqual([[], "adjust"]);
  });
});

describe("a paused hit's damage", () => {
  const HIT = "アオイ 攻撃 レン 一時停止\nアオイ 命中 [50]\nレン 回避 [50]\nアオイ 命中度 [50]\nレン 防技 [1]";
  const paused = after(TACTICS, HIT);

  test.each([
    ["", 800],
    ["レン 裁定 ダメージ 50", 950],
    ["レン 裁定 ダメージ -50", 850],
    ["アオイ 裁定 damage +50、ダメージ +1", 749],
    ["レン 裁定 ダメージ -999", 1000],
  ])("after %j, leaves HP %i", (line, left) => {
    const landed = after(paused, line, "アオイ 続行");
    expect(hp(landed)).toEqual([1000, left]);
    expect(matchOf(writeScript(landed)).state).toEqual(landed.state);
  });

  test("shows in the log and in the working, under the defender's name", () => {
    const landed = after(paused, "アオイ 裁定 ダメージ -50 「かすった」", "アオイ 続行");
    expect(writeReport(landed)).toContain("【裁定】レンへのダメージ 200→150（かすった）");
    expect(writeReport(landed)).toContain("HP 1000→850（物攻 200×100%=200、裁定で150）");
    expect(writeReport(landed, "en")).toContain("=200; adjusted to 150");
  });

  test("is what 恍惚 doubles and 棘 sends back", () => {
    const thorny = after(tacticsWith("特性: 棘"), HIT, "レン 裁定 ダメージ 100、恍惚 付与", "アオイ 続行");
    const plain = after(tacticsWith("特性: 棘"), HIT, "アオイ 続行");
    expect(hp(thorny)[1]).toBe(800);
    expect(hp(plain)[0]).toBeLessThan(1000);
    expect(1000 - hp(thorny)[0]).toBe((1000 - hp(plain)[0]) / 2);
  });

  test("cannot be changed at any other time", () => {
    expect(playLines(TACTICS, "レン 裁定 ダメージ -5").refusal.code).toBe("no-paused-hit");
  });
});
