import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { writeCcfolia } from "../../../../src/games/tactics/text/sheet/ccfolia.ts";
import { CHARACTERS } from "../../../../src/games/tactics/text/sheet/characters.ts";
import { sheetFlags } from "../../../../src/games/tactics/text/sheet/flags.ts";
import { readSheets } from "../../../../src/games/tactics/text/sheet/read.ts";
import { writeSheet } from "../../../../src/games/tactics/text/sheet/write.ts";
import { unwrap } from "../../../../src/rules/result.ts";
import { LANGUAGES } from "../../../../src/text/language.ts";
import { anySheet } from "../../../support/sheets.ts";

const read = (text) => unwrap(readSheets(text))[0];

describe.each(LANGUAGES)("in %s", (language) => {
  it.each([
    ["text", writeSheet],
    ["CCFOLIA's JSON", writeCcfolia],
  ])("any sheet survives %s", (_format, write) => {
    fc.assert(
      fc.property(anySheet, (sheet) => {
        expect(read(write({ ...sheet, side: "赤" }, language))).toMatchObject({ side: "赤", unread: [], missing: [] });
        expect(read(write(sheet, language)).sheet).toEqual(sheet);
      }),
      { numRuns: 60 },
    );
  });

  it.each(CHARACTERS)("$id reads back with nothing to remark on or apply by hand", ({ sheet, laterWords }) => {
    expect(read(writeSheet(sheet[language], language))).toMatchObject({ sheet: sheet[language], notices: [] });
    expect(sheetFlags(sheet[language], undefined, { laterWords })).toEqual([]);
  });
});

describe("CCFOLIA's clipboard", () => {
  const clipboard = (data) => JSON.stringify({ kind: "character", data });

  it("is written with params as strings and commands as one string", () => {
    const { kind, data } = JSON.parse(writeCcfolia(read("キャラ: 甲\nHP900 AP50 回避-5 反応7\n特性: 飛行").sheet));
    expect([kind, data.name, data.initiative]).toEqual(["character", "甲", 7]);
    expect(data.status[0]).toEqual({ label: "HP", value: 900, max: 900 });
    expect(data.params).toContainEqual({ label: "回避", value: "-5" });
    expect(data.commands.split("\n")).toEqual(expect.arrayContaining(["1d100+{命中} 命中", "特性: 飛行"]));
  });

  it("is read as another tool writes it", () => {
    const { sheet, unread, notices } = read(
      clipboard({
        name: "甲",
        initiative: 12,
        iconUrl: null,
        status: [
          { label: "HP", value: 800, max: 1000 },
          { label: "AP", value: "50", max: 0 },
          { label: "SAN", value: 40, max: 99 },
        ],
        params: [
          { label: "神攻", value: "" },
          { label: "特殊抵抗", value: "－５" },
        ],
        commands: "1d100+{命中} 命中\n1d100+{命中}+5 霞斬り 物近単：AP30：命中+5",
      }),
    );
    expect(sheet.stats).toMatchObject({ hp: 1000, ap: 50, mystic: 0, resistance: -5, reaction: 12, accuracy: 0 });
    expect(sheet.skills).toMatchObject([{ name: "霞斬り", ap: 30 }]);
    expect(unread.map(({ message }) => message.en)).toEqual([expect.stringContaining("SAN")]);
    expect(notices.map(({ code }) => code)).toEqual(["took-maximum", "took-initiative", "dice-commands"]);
  });

  it("is read from a chat's code block", () => {
    const json = clipboard({ name: "甲", status: [{ label: "HP", value: 5 }] });
    expect(read(["```json", json, "```"].join("\n")).sheet.stats.hp).toBe(5);
  });

  it("names what is wrong with other JSON", () => {
    expect(readSheets('{"kind":"char').refusal.code).toBe("bad-json");
    expect(readSheets(clipboard({ params: [{ label: [] }] })).refusal.message.en).toContain("data.params.0.label");
  });
});
