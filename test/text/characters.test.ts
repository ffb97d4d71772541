import { expect, test } from "vitest";
import { readSheets } from "../../src/games/tactics/text/sheet/read.ts";
import { readMatch } from "../../src/index.ts";
import { passagesIn } from "../../src/match/roleplay.ts";
import { characterCount, firstCharacters, isLongerThan } from "../../src/rules/characters.ts";
import { nameSchema } from "../../src/rules/names.ts";
import { freshName } from "../../src/web/characters/names.ts";

test.each(["a", "吉", "𠮷"])("%s is one character, to the schemas and to all else", (character) => {
  const [full, over] = [character.repeat(40), character.repeat(41)];
  expect([full, over].map((name) => nameSchema.safeParse(name).success)).toEqual([true, false]);
  expect([full, over].map((name) => isLongerThan(name, 40))).toEqual([false, true]);
  expect([characterCount(over), firstCharacters(over, 40)]).toEqual([41, full]);
  expect(freshName(full, [{ name: full }])).toBe(`${character.repeat(38)} 2`);
  expect(passagesIn(character.repeat(2001)).map(characterCount)).toEqual([2000, 1]);

  const script = (length) => `ルール: 決闘\n対戦者: アオイ、レン\n#${character.repeat(length - 1)}`;
  expect([4000, 4001].map((length) => readMatch(script(length)).ok)).toEqual([true, false]);
  const sheet = `キャラ: アオイ\nHP100\n${`#${character.repeat(3000)}\n`.repeat(60)}`;
  expect(readSheets(sheet).ok).toBe(true);
});
