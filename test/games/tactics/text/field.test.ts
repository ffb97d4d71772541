import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { RULE_SETS } from "../../../../src/games/index.ts";
import { formatSquare } from "../../../../src/games/tactics/engine/board/cell.ts";
import { FIELDS } from "../../../../src/games/tactics/engine/board/fields.ts";
import { tactics } from "../../../../src/games/tactics/index.ts";
import { drawBoard } from "../../../../src/games/tactics/text/board.ts";
import { startMatch } from "../../../../src/match/match.ts";
import { unwrap } from "../../../../src/rules/result.ts";
import { readScript } from "../../../../src/text/script/read.ts";

const SHEETS = "キャラ: 甲\n陣営: 破壊者\nHP1000 反応1 機動力9\n特性: 飛行\nキャラ: 乙\n陣営: 守護者\nHP1000";
const read = (settings, actions = "") => readScript(RULE_SETS, `ルール: 実戦形式\n${settings}\n${SHEETS}\n${actions}`);
const fieldIn = (settings) => unwrap(read(settings)).match.state.settings.field;
const wallsOf = ({ walls }) => walls.map((wall) => wall.map(formatSquare).join("|")).sort();

const INDOORS = `　　０　１　２　３　４
　┏━━━┳━┳━━━┓
Ａ┃■　■　■　■　■┃
　┃　　　┃　┃　　　┃
Ｂ┃■　■┃■┃■　■┃
　┣　━━┛　┗━━　┫
Ｃ┃■　■　■　■　■┃
　┣━━　━━━　━━┫
Ｄ┃■　■　■　■　■┃
　┃　　　　　　　　　┃
Ｅ┃■　■　■　■　■┃
　┗━━━━━━━━━┛`;

describe("a drawn field", () => {
  it.each([
    ["as the rule text draws it", INDOORS],
    ["with a half-width space for each full-width one", INDOORS.replaceAll("　", " ")],
    ["with two for each", INDOORS.replaceAll("　", "  ")],
    ["with its indents trimmed", INDOORS.replace(/^　+/gm, "")],
    ["in thin strokes", INDOORS.replaceAll("━", "─").replaceAll("┃", "│")],
  ])("is 屋内戦 %s", (_how, drawing) => {
    const field = fieldIn(drawing);
    expect([field.rows, field.columns, wallsOf(field)]).toEqual([5, 5, wallsOf(FIELDS.indoor)]);
  });

  it("needs no frame, letters or numbers", () => {
    expect(wallsOf(fieldIn("■　■┃■\n　　━\n■　■　■"))).toEqual(["A1|A2", "A1|B1"]);
    expect(fieldIn("　０ １ ２\nＡ■ ■ ■\nＢ■ ■ ■")).toMatchObject({ rows: 2, columns: 3, walls: [] });
  });

  it("reads back from the board that a post shows", () => {
    const edges = [0, 1, 2].flatMap((row) =>
      [0, 1, 2].flatMap((column) => [
        ...(row < 2
          ? [
              [
                { row, column },
                { row: row + 1, column },
              ],
            ]
          : []),
        ...(column < 2
          ? [
              [
                { row, column },
                { row, column: column + 1 },
              ],
            ]
          : []),
      ]),
    );
    const fighters = ["甲", "乙"].map((name) => ({ name, stats: { hp: 1 } }));
    const property = fc.property(fc.subarray(edges), (walls) => {
      const { state } = unwrap(startMatch(tactics, { fighters, field: { rows: 3, columns: 3, walls } }));
      expect(wallsOf(fieldIn(drawBoard(state, "ja").join("\n")))).toEqual(wallsOf({ walls }));
    });
    fc.assert(property);
  });
});

describe("a field in settings", () => {
  it("takes a name, a size, an altitude, walls and effects", () => {
    const field = fieldIn("戦場: 沼\n広さ: ３×４\n高度: ー2〜1\n壁: a0|a1、B1-C1\n壁: C2｜C3\n効果: 洋上戦、落下");
    expect(field).toMatchObject({ name: "沼", rows: 3, columns: 4, altitude: { min: -2, max: 1 } });
    expect([wallsOf(field), field.effects]).toEqual([
      ["A0|A1", "B1|C1", "C2|C3"],
      ["water-drag", "drowning", "downdraft"],
    ]);
  });

  it("can build on a built-in one", () => {
    expect(fieldIn("特異戦場2：屋内戦")).toBe("indoor");
    expect(fieldIn("戦場: 屋内戦\n戦場効果: 茂み")).toEqual({ ...FIELDS.indoor, effects: ["undergrowth"] });
  });

  it.each([
    ["戦場: 自作", "2:missing-size"],
    ["広さ: 27x3", "2:bad-size"],
    ["高度: 4", "2:bad-altitude"],
    ["高度: -4", "2:bad-altitude"],
    ["広さ: 2x2\n壁: A0|B1", "3:bad-walls"],
    ["広さ: 2x2\n壁: B1|B2", "3:bad-walls"],
    ["壁: A0|A1、B0", "2:bad-walls"],
    ["効果: 地震", "2:unknown-effect"],
    ["Ａ■■\nＢ■", "3:bad-drawing"],
    ["Ａ■■\nＣ■■", "3:bad-drawing"],
    ["０１２\nＡ■■", "2:bad-drawing"],
    [INDOORS.replace("　┣━━　━━━　━━┫", "　┣━━━━━　━━┫"), "9:misaligned-drawing"],
    ["広さ: 1x2\nＡ■■", "3:repeated-setting"],
  ])("refuses %j", (settings, expected) => {
    const { line, code } = read(settings).refusal;
    expect(`${line}:${code}`).toBe(expected);
  });
});

describe("the board in ■ text", () => {
  const board = (settings, actions) =>
    drawBoard(unwrap(read(`省略した出目: 50\n${settings}`, actions)).match.state, "ja");

  it("shows a crowd, the target and altitude", () => {
    expect(board("広さ: 2x3\n高度: 0~1\n効果: ターゲット", "甲 配置 A0\n乙 配置 A1\n甲 移動 A1@1")).toEqual([
      "　０１２",
      "Ａ■◎■",
      "Ｂ★■■",
      "①甲 A1 高度1　②乙 A1　★ターゲット B0　◎複数",
    ]);
  });

  it("shows the zone, and when it grows", () => {
    const lines = board("広さ: 4x3\n効果: ダメージゾーン", `甲 配置 B1\n乙 配置 A0\n${"甲 終了\n乙 終了\n".repeat(5)}`);
    expect(lines.slice(1, 5)).toEqual(["Ａ②□□", "Ｂ□①□", "Ｃ□■□", "Ｄ□□□"]);
    expect(lines[5]).toContain("第11ターンにゾーン拡大");
  });

  it("has no half-width character in its grid", () => {
    expect(board("戦場: 屋内戦", "甲 配置 B1\n乙 配置 A0").slice(0, -1).join("")).not.toMatch(/[ -~]/);
  });
});
