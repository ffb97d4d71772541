import { expect, test } from "vitest";
import { readSheets } from "../../src/games/tactics/text/sheet/read.ts";
import { readyMade } from "../../src/games/tactics/web/sheet/character.ts";
import {
  characterPiece,
  characterText,
  textWithout,
  unpack,
} from "../../src/games/tactics/web/sheet/character-file.ts";
import { MAX_ICON_LENGTH, MAX_PORTRAITS, withPortraits } from "../../src/match/look.ts";

const icon = `data:image/png;base64,iVBORw0KGg${"A".repeat(9000)}`;
const characters = readyMade("ja")
  .slice(0, 3)
  .map(({ sheet, look }, index) => ({ sheet, look: index === 1 ? look : { ...look, icon } }));

function expectReadBack(file, expected) {
  const { text, looks } = unpack(file);
  expect(text).not.toContain("base64");
  expect(readSheets(text).value.map(({ sheet }) => sheet)).toEqual(expected.map(({ sheet }) => sheet));
  expect(looks).toEqual(expected.map(({ sheet, look }) => [sheet.name, look]));
}

test("exported sheets come back, each with its own colour and icon", () => {
  const file = characters.map((each) => characterText(each, "ja")).join("\n");
  expectReadBack(file, characters);
  expectReadBack(file.replaceAll("\n", "\r\n"), characters);
});

test("an exported sheet with the largest portraits reads as it is, as the command line has it", () => {
  const [{ sheet, look }] = characters;
  const portraits = Array(MAX_PORTRAITS).fill({ image: icon.padEnd(MAX_ICON_LENGTH, "A") });
  const file = characterText({ sheet, look: withPortraits(look, portraits) }, "ja");
  expect(readSheets(file).value.map((each) => each.sheet)).toEqual([sheet]);
});

test("an exported piece comes back with its colour and icon", () => {
  expectReadBack(characterPiece(characters[0], "ja"), characters.slice(0, 1));
});

test("a sheet that was not used stays as it was typed", () => {
  const faulty = "キャラ: ウミ # 要確認\n\n物攻200";
  expect(textWithout(`キャラ: ソラ\nHP100\n${faulty}\nキャラ: リク\nHP300`, [0, 2])).toBe(faulty);
});
