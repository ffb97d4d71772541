import { describe, expect, it } from "vitest";
import { MAX_SHEET_LENGTH, readSheets } from "../../../../src/games/tactics/text/sheet/read.ts";
import { unwrap } from "../../../../src/rules/result.ts";

const read = (text) => unwrap(readSheets(`キャラ: アオイ\n${text}`))[0];
const codes = (remarks) => remarks.map(({ code, line }) => `${line}:${code}`);

describe("stats, however they are laid out", () => {
  it.each([
    "HP1200 AP200 回避-5 抵抗10",
    "HP1200AP200回避-5特殊抵抗10",
    "ＨＰ：１，２００　ＡＰ：２００　回避：－５　抵抗：１０",
    "抵抗=10;回避=−5;ap=200;hp=1,200",
    "HP1200／AP200／回避ー5／抵抗+10",
    "HP1,200,AP200,回避-5,抵抗10",
    "HP\n1200\nAP\n200\n回避\n-5\n特殊抵抗\n10",
    "HP\tAP\t回避\t特殊抵抗\n1200\t200\t-5\t10",
    "HP\tAP\n1200\t200\n回避\t抵抗\n-5\t10",
    "HP\nAP\n回避\n抵抗\n1200\n200\n-5\n10",
    "HP,AP,回避,抵抗\n1200,200,-5,10",
    "| HP | AP | 回避 | 抵抗 |\n|---|---|---|---|\n| 1200 | 200 | -5 | 10 |",
    "【ステータス】\n【HP】1200 【AP】200\n・回避 -5\n・特殊抵抗（抵抗） 10",
    "HP 1200/1200 AP 200/200 回避/抵抗 -5/10",
    "HP - 1200\nAP - 200\n回避 - -5\n抵抗 - 10",
    "Max HP 1200, AP 200, Evasion -5, Resistance 10%",
    "HP1200 AP200\nスキル: 癒し 神近単：AP30：HP回復150、抵抗+5\n回避-5 抵抗10",
    "癒し 神近単：AP30：HP回復150\nHP1200 AP200 回避-5 抵抗10",
  ])("reads %j", (text) => {
    const { sheet, unread, problems } = read(text);
    expect([...unread, ...problems]).toEqual([]);
    expect(sheet.stats).toMatchObject({ hp: 1200, ap: 200, evasion: -5, resistance: 10, accuracy: 0 });
  });

  it("lists what is missing", () => {
    expect(read("HP1 AP1 物攻1 神攻1 命中1 回避1 防技1 抵抗1 EXA1 EXF1 CT1 FB1").missing).toEqual([
      "reaction",
      "mobility",
    ]);
  });

  it("takes the maximum of a pair, and says so", () => {
    const { sheet, notices } = read("HP\tAP\n800/1,000\t50/200");
    expect(sheet.stats).toMatchObject({ hp: 1000, ap: 200 });
    expect(codes(notices)).toEqual(["3:took-maximum", "3:took-maximum"]);
  });

  it.each(["通常レンジ: 2", "通常レンジ R2", "通常レンジ：中", "通常レンジ\n中距離"])(
    "reads the range in %j",
    (text) => {
      expect(read(`HP1\n${text}`).sheet.normalRange).toBe(2);
    },
  );

  it("pairs a table that has columns it does not know", () => {
    const { sheet, unread, notices } = read("レベル\t腕力\tHP\n12\t7\t900");
    expect(sheet.stats.hp).toBe(900);
    expect(codes([...notices, ...unread])).toEqual(["2:unused-text", "2:unknown-stat"]);
  });
});

describe("stats that cannot be trusted", () => {
  it.each([
    ["AP200", "1:missing-hp"],
    ["HP回復150", "1:missing-hp"],
    ["HP\tAP\t命中\n1000\t60", "2:unpaired-stats"],
    ["HP AP\n1,200", "2:unpaired-stats"],
    ["HP 1 200", "2:unpaired-stats"],
    ["HP1000 命中60+10", "2:unpaired-stats"],
    ["HP 1000/800", "2:unpaired-stats"],
    ["1000HP 200AP", "2:missing-label"],
    ["現在 HP1000 AP200", "2:unreadable-hp"],
    ["HP 備考 AP\n1000 200", "2:unreadable-hp"],
    ["HP1000 命中", "2:missing-value"],
    ["HP1.200", "2:bad-number"],
    ["HP0", "2:bad-number"],
    ["HP1000 AP-5", "2:bad-number"],
    ["HP1000\nHP900", "3:given-twice"],
    ["HP1000 命中 - 5", "2:ambiguous-dash"],
  ])("refuses %j", (text, code) => {
    const { sheet, problems } = read(text);
    expect(sheet).toBeNull();
    expect(codes(problems)[0]).toBe(code);
  });

  it.each(["攻撃力200", "よろしくお願いします", "回避▲5", "消費 AP 30", "物特特：AP30：物攻+80"])(
    "reports %j, and uses none of it",
    (text) => {
      const { sheet, unread } = read(`HP1000\n${text}`);
      expect(unread.map(({ line }) => line)).toEqual([3]);
      expect(Object.values(sheet.stats).filter(Boolean)).toEqual([1000]);
    },
  );
});

describe("the text as a whole", () => {
  it("takes a lone first line as the name, and says so", () => {
    const [{ sheet, notices }] = unwrap(readSheets("Sir Ren\nHP900"));
    expect([sheet.name, ...codes(notices)]).toEqual(["Sir Ren", "1:took-as-name"]);
  });

  it("reads details whose values are on the next line", () => {
    const [{ sheet, side }] = unwrap(readSheets("名前\nアオイ\n陣営\n赤\nHP\n900"));
    expect([sheet.name, side, sheet.stats.hp]).toEqual(["アオイ", "赤", 900]);
  });

  it("keeps two characters apart", () => {
    const readings = unwrap(readSheets("今夜の二人\nキャラ: 甲\nHP1\nキャラ: 乙\nHP2"));
    expect(readings.map(({ sheet }) => [sheet.name, sheet.stats.hp])).toEqual([
      ["甲", 1],
      ["乙", 2],
    ]);
    expect(codes(readings[0].unread)).toEqual(["1:unread-text"]);
  });

  it("refuses empty text, and text past the limit", () => {
    expect(readSheets(" \n").refusal.code).toBe("empty-sheet");
    expect(readSheets("HP1\n".repeat(MAX_SHEET_LENGTH / 4 + 1)).refusal.code).toBe("sheet-too-long");
  });
});
