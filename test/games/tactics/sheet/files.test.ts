import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { MAX_SHEET_FILE_BYTES, readSheetFile } from "../../../../src/games/tactics/text/sheet/file.ts";
import { MAX_UNPACKED_BYTES, MAX_ZIPPED_FILES } from "../../../../src/games/tactics/text/sheet/pieces/zip.ts";
import { readSheets } from "../../../../src/games/tactics/text/sheet/read.ts";
import { effectLines } from "../../../../src/games/tactics/text/sheet/write.ts";
import { unwrap } from "../../../../src/rules/result.ts";

const XML = readFileSync("examples/sheets/udonarium.xml");
const PNG = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10);
const piece = (data) => unwrap(readSheets(JSON.stringify({ kind: "character", data: { name: "甲", ...data } })))[0];
const hp = (value, max) => ({ status: [{ label: "HP", value, max }] });

describe("a CCFOLIA piece", () => {
  it.each([
    [700, "1,200"],
    [700, "１２００"],
    [1300, 1200],
    ["1200", 0],
  ])("with HP %j of %j has 1200", (value, max) => {
    expect(piece(hp(value, max)).sheet.stats.hp).toBe(1200);
  });

  it("adds up a parameter that is a sum, and lists any other formula", () => {
    const params = Object.entries({ 命中: "45+15", 回避: "１０ ＋ ５", 反応: "10-20", 抵抗: "1D6+2" });
    const { sheet, unread } = piece({ ...hp(1, 1), params: params.map(([label, value]) => ({ label, value })) });
    expect(sheet.stats).toMatchObject({ accuracy: 60, evasion: 15, reaction: 0, resistance: 0 });
    expect(unread).toHaveLength(2);
  });

  it("with a maximum that is no number is a problem, and not its current HP", () => {
    expect(piece(hp(700, "たくさん"))).toMatchObject({ sheet: null, problems: [{ code: "bad-number" }] });
  });

  it("takes only skills and sources from its palette, and nothing that repeats from its memo", () => {
    const { sheet } = piece({
      initiative: 12.1,
      status: [...hp(800, 800).status, { label: "", value: 0, max: 0 }],
      memo: "名前: 甲（こう）\nHP500",
      commands:
        "### 判定\nCC<=35 【回避】\n{命中}+1D100\n技 物近単：AP30：物攻+80\n:HP-100\n命中+5\n■装備\n大剣：物攻+80",
    });
    expect(sheet).toMatchObject({ name: "甲", stats: { hp: 800, reaction: 12, evasion: 0, accuracy: 0 } });
    expect(effectLines(sheet, "ja")).toEqual(["装備: 大剣：物攻+80", "スキル: 技 物近単：AP30：物攻+80"]);
  });

  it("has its memo read as a pasted sheet is", () => {
    const { sheet } = piece({ ...hp(1, 1), memo: "①技 物近単 AP30 / 月 神遠単 AP40\n━━ 装備 ━━\n剣 物攻+80" });
    expect(effectLines(sheet, "ja")).toEqual([
      "装備: 剣：物攻+80",
      "スキル: 技 物近単：AP30",
      "スキル: 月 神遠単：AP40",
    ]);
  });

  it.each([
    ["技 物近単 AP30\n物攻+50、【火炎】", "AP30：物攻+50、【火炎】"],
    ["技 物近単 AP30\n1d100 回避\n効果: 物攻+500", "AP30"],
    ["1d100+{命中} 技 物近単 AP30 物攻+50\\n【火炎】 :AP-30", "AP30：物攻+50、【火炎】"],
  ])("gives the skill in %j its own effects", (commands, rest) => {
    expect(effectLines(piece({ ...hp(1, 1), commands }).sheet, "ja")).toEqual([`スキル: 技 物近単：${rest}`]);
  });
});

describe("a Udonarium character", () => {
  const gauge = (name, value, max) =>
    `<data type="numberResource" currentValue="${value}" name="${name}">${max}</data>`;

  it("is read by its groups: a bonus is no stat, and a description is no effect", () => {
    const data = (name, ...inside) => `<data name="${name}">${inside.join("")}</data>`;
    const groups = [
      data("能力値", data("HP", 900), data("反応", "+7"), '<data name="回避" type="note">5</data>'),
      data("バフ", data("命中", "+5")),
      data("一時修正", data("防技", "-10")),
      data("武器", data("名前", "大剣"), data("物攻", "+80")),
      data("特技", data("氷撃", "神遠単 AP20"), data("Lv1", "火球 神遠範 AP80")),
      data("スキル", data("技", data("種別", "物近単"), gauge("AP", 30, 100), data("説明", "一撃、必殺"))),
    ];
    const [{ sheet, unread }] = unwrap(readSheets(`<character>${data("detail", ...groups)}</character>`));
    expect(sheet.stats).toMatchObject({ hp: 900, reaction: 7, evasion: 5, accuracy: 0, physical: 0, defense: 0 });
    expect(unread.map(({ message }) => message.ja)).toEqual([
      expect.stringContaining("バフ 命中 +5"),
      expect.stringContaining("一時修正 防技 -10"),
    ]);
    expect(effectLines(sheet, "ja")).toEqual([
      "装備: 大剣：物攻+80",
      "スキル: 氷撃 神遠単：AP20",
      "スキル: 火球 神遠範：AP80",
      "スキル: 技 物近単：AP30",
    ]);
  });

  it("has its maximums, items and skills", () => {
    const [{ sheet }] = unwrap(readSheetFile(XML)).readings;
    expect(sheet).toMatchObject({ name: "レン", stats: { hp: 1200, ap: 150, physical: 240, evasion: -5 } });
    expect(effectLines(sheet, "ja")).toEqual(["装備: 長槍：物攻+60", "スキル: 穿ち 物近貫：AP40：物攻+50、【出血】"]);
  });

  it("from Udonarium Lily has the picture that it shows, and no stat from a buff or a former gauge", () => {
    const xml = `<character location.name="table" chatColorCode.0="#000000"><data name="character">
      <data name="image">${["aa", "bb"].map((id) => `<data type="image" name="imageIdentifier">${id}</data>`).join("")}</data>
      <data name="detail">
        <data name="能力">${gauge("HP", 700, 900)}<data type="" currentValue="3" name="回避">15</data></data>
        <data name="立ち絵位置">${gauge("POS", 0, 11)}</data><data name="コマ画像">${gauge("ICON", 1, 1)}</data>
      </data>
      <data name="buff"><data name="バフ/デバフ">${gauge("命中", "", 3)}</data></data>
    </data><buff-palette>構え 命中+5 3</buff-palette></character>`;
    const zip = zipSync({
      "imagetag.xml": strToU8("<image-tag-list></image-tag-list>"),
      "data.xml": strToU8(xml),
      "aa.png": PNG.subarray(0, 6),
      "bb.png": PNG,
    });
    const { readings, picture } = unwrap(readSheetFile(zip));
    expect(readings[0].sheet.stats).toMatchObject({ hp: 900, evasion: 15, accuracy: 0 });
    expect(readings[0].unread.map(({ message }) => message.ja)).toEqual([expect.stringContaining("バフ 命中 3")]);
    expect(picture.bytes).toEqual(PNG);
  });

  it("comes out of its zip with its own picture", () => {
    const zip = zipSync({ "other.png": PNG.subarray(0, 6), "data.xml": XML, "5f3a9c.png": PNG });
    expect(unwrap(readSheetFile(zip))).toEqual({
      ...unwrap(readSheetFile(XML)),
      picture: { bytes: PNG, mediaType: "image/png" },
    });
  });
});

describe("any other file", () => {
  it.each([
    ["a picture", PNG],
    ["a PDF", strToU8("%PDF-1.7")],
    ["HTML", strToU8("<!DOCTYPE html><p>HP1000")],
    ["Excel", zipSync({ "[Content_Types].xml": strToU8("<Types/>") })],
    ["Udonarium room", zipSync({ "data.xml": strToU8("<room></room>") })],
    ["CCFOLIA room", zipSync({ "__data.json": strToU8("{}") })],
    ["no character", zipSync({ "a.png": PNG })],
    ["<card>", strToU8("<card><data/></card>")],
    ["JSON of another kind", strToU8('[{"hp":3}]')],
  ])("is said to look like %s", (words, bytes) => {
    expect(readSheetFile(bytes).refusal.message.en).toContain(words);
  });

  const many = Array.from({ length: MAX_ZIPPED_FILES + 1 }, (_, index) => [`${index}.png`, PNG]);
  it.each([
    ["bad-xml", () => XML.subarray(0, XML.lastIndexOf("</character>"))],
    ["bad-xml", () => strToU8('<?xml version="1.0"?><!DOCTYPE c [<!ENTITY a "甲">]><character>&a;</character>')],
    ["xml-too-deep", () => strToU8(`<character>${"<data>".repeat(30)}${"</data>".repeat(30)}</character>`)],
    ["bad-zip", () => zipSync({ "data.xml": XML }).subarray(0, 100)],
    ["zip-too-large", () => zipSync(Object.fromEntries(many))],
    ["zip-too-large", () => zipSync({ "data.xml": new Uint8Array(MAX_UNPACKED_BYTES + 1) }, { level: 1 })],
    ["file-too-large", () => new Uint8Array(MAX_SHEET_FILE_BYTES + 1)],
    ["not-utf-8", () => Uint8Array.of(0x83, 0x41)],
  ])("is refused as %s", (code, bytes) => {
    expect(readSheetFile(bytes()).refusal.code).toBe(code);
  });
});
