import { describe, expect, it } from "vitest";
import { FIELDS } from "../../../../src/games/tactics/engine/board/fields.ts";
import { sheetFlags } from "../../../../src/games/tactics/text/sheet/flags.ts";
import { readSheets } from "../../../../src/games/tactics/text/sheet/read.ts";
import { unwrap } from "../../../../src/rules/result.ts";

const read = (text) => unwrap(readSheets(`キャラ: アオイ\nHP1000 AP200 物攻200 命中60\n${text}`))[0];
const skill = (effects) => read(`スキル: 技 物近単：AP0：${effects}`).sheet.skills[0];

describe("a skill", () => {
  it.each([
    "スキル: 霞斬り 物近単：AP30：命中+5、物攻+80、【出血】【弱点】",
    "スキル：霞斬り　物近：ＡＰ３０：命中＋５　物攻＋８０　出血　弱点",
    "スキル: 霞斬り：物R1単:ap 30:命中+5,物理攻撃力+80,[出血],[弱点]",
    "【スキル】\n・霞斬り\t物近単\t消費AP30\t命中+5／物攻+80／【出血・弱点】",
    "【霞斬り】物近単：AP30：命中+5物攻+80【出血】【弱点】",
    "スキル1: 霞斬り（物・近・単） AP:30 命中+5 物攻+80 【出血】 【弱点】",
    "スキル: 霞斬り\n物近単：AP30：命中+5、物攻+80、【出血】【弱点】",
    "霞斬り\n物近単\nAP30\n命中+5、物攻+80\n【出血】【弱点】",
    "スキル: 霞斬り 物近単：AP30：命中+5、\n物攻+80\n効果：出血、弱点",
    "Skill: 霞斬り Physical R1 single: AP 30: Accuracy +5, Physical +80, [Bleed] [Weak point]",
  ])("reads %j", (text) => {
    const { sheet, unread } = read(text);
    expect(unread).toEqual([]);
    expect(sheet.stats).toMatchObject({ ap: 200, physical: 200, accuracy: 60 });
    expect(sheet.skills).toEqual([
      {
        ...{ name: "霞斬り", kind: "physical", range: 1, area: "single", ap: 30 },
        ...{ modifiers: { accuracy: 5, physical: 80 }, statuses: ["bleed"], keywords: ["weak-point"] },
        ...{ traits: [], byHand: [] },
      },
    ]);
  });

  it.each([
    ["神超遠域", { kind: "mystic", range: 4, area: "burst" }],
    ["神超貫", { range: 4, area: "pierce" }],
    ["物遠扇", { range: 3, area: "fan" }],
    ["物自範", { range: "self", area: "cell" }],
    ["物R6特", { range: 6, area: "special" }],
    ["物至", { range: 0, area: "single" }],
  ])("reads the kind %s", (kind, expected) => {
    expect(read(`スキル: 技 ${kind}：AP0`).sheet.skills[0]).toMatchObject(expected);
  });

  it.each([
    [
      "【溜1】反動30、反応+5、【反】",
      { charge: 1, recoil: 30, modifiers: { reaction: 5 }, traits: [{ id: "counter" }] },
    ],
    ["HP回復1,500、AP回復20、BS回復50", { restoreHp: 1500, restoreAp: 20, cure: 50, ap: 0, modifiers: {} }],
    ["【自付与】再生50、毒耐性、飛行", { keywords: ["self-buff"], statuses: [], traits: { length: 3 } }],
    [
      "【飛】【無】【防無】【死毒】",
      { keywords: ["knockback", "no-damage", "ignore-defense"], statuses: ["deadly-poison"] },
    ],
    ["命中・回避ー10、CT+5", { modifiers: { accuracy: -10, evasion: -10, critical: 5 } }],
  ])("reads the effects %s", (effects, expected) => {
    expect(skill(effects)).toMatchObject({ ...expected, byHand: [] });
  });

  it.each([
    "【謎の効果】",
    "対象の命中-10",
    "物攻+10%",
    "HP100",
    "毒無効",
    "【毒】状態の敵に威力2倍",
    "HP50%以下で【必殺】",
    "HPが半分以下の時、物攻+100",
    "命中+10 (対象が飛行中のみ)",
    "AP回復",
  ])("leaves %s to the players, whole", (effect) => {
    const expected = { byHand: [effect], modifiers: {}, statuses: ["bleed"], keywords: [], traits: [] };
    expect(skill(`【出血】、${effect}`)).toEqual(expect.objectContaining(expected));
  });

  it("says how it read a line that could be a stat or an effect", () => {
    const { sheet, notices } = read("スキル: 技 物近単：AP0：【毒】\n回避-5");
    expect([sheet.stats.evasion, sheet.skills[0].modifiers, notices[0].code]).toEqual([
      0,
      { evasion: -5 },
      "joined-line",
    ]);
  });

  it.each([
    ["スキル: 物近単：AP30", "bad-name"],
    ["スキル: 技 物近単：AP0\nスキル: 技 神近単：AP0", "same-skill-names"],
    ["スキル: 技 物近単：AP0：溜0", "bad-effects"],
  ])("refuses %j", (text, code) => {
    expect(read(text).problems.map((problem) => problem.code)).toEqual([code]);
  });
});

describe("where effects come from", () => {
  it.each([
    "装備: 大剣：物攻+80、命中-5、棘",
    "装備: 大剣 物攻+80 命中-5 【棘】",
    "装備: 大剣（物攻+80、命中-5、棘）",
    "■装備\n・大剣：物攻+80、命中-5、棘",
    "装備: 大剣\n物攻+80、命中-5、棘",
  ])("reads %j, and adds nothing to the totals", (text) => {
    const { sheet } = read(text);
    expect(sheet.stats).toMatchObject({ physical: 200, accuracy: 60 });
    const modifiers = { physical: 80, accuracy: -5 };
    expect(sheet.sources).toEqual([
      { kind: "equipment", name: "大剣", modifiers, traits: [{ id: "thorns" }], byHand: [] },
    ]);
  });

  it.each(["特性: 飛行、充填10", "非戦: 飛行 充填10", "種族: 鳥人：【飛行】【充填10】", "非戦: 飛行：充填10"])(
    "finds the traits in %j",
    (text) => {
      expect(read(text).sheet.sources[0].traits).toEqual([{ id: "flight" }, { id: "recharge", amount: 10 }]);
    },
  );

  it("flags what is by hand, what is role-play only, and equipment left unstated", () => {
    const { sheet } = read("種族: 石人：毒耐性、再生10\nスキル: 癒し 神近単：AP0：HP回復50、【毒】、光る");
    expect(
      sheetFlags(sheet, FIELDS.blood).map(({ code, message }) => [code, message.ja.match(/「(.*?)」/)[1]]),
    ).toEqual([
      ["by-hand", "【毒】、光る"],
      ["role-play-only", "毒耐性"],
      ["equipment-unstated", "装備: 名前：補正"],
    ]);
    expect(sheetFlags(read("装備: なし").sheet, FIELDS.blood)).toEqual([]);
  });
});
