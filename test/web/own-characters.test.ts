import { describe, expect, test } from "vitest";
import { tacticsCard } from "../../src/games/tactics/web/card.tsx";
import { initialLineup } from "../../src/games/tactics/web/setup/lineup.ts";
import { casting, sheetOf } from "../../src/games/tactics/web/sheet/character.ts";
import { characterNamed, edited, migrated, ownCharacterSchema } from "../../src/web/characters/character.ts";
import { mergeCharacters } from "../../src/web/characters/merge.ts";
import { fighterFor } from "../../src/web/characters/part.ts";
import { appearancesOf, rivalriesOf, scoreOf } from "../../src/web/characters/record.ts";
import { releasedJson } from "../support/released.ts";

const person = (name, colour = "#111111") => migrated({ name, look: { colour }, parts: {} });
const painted = (was, colour, browser, time) => edited(was, { ...was, look: { colour } }, browser, time);
const renamed = (was, name) => edited(was, { ...was, name }, "phone", 1);
const aoi = person("アオイ");

describe("the first release's characters", () => {
  const { key, read } = tacticsCard.formerCharacters;
  const { value } = releasedJson("browser.json").localStorage.find(({ name }) => name === `mogisen.1.${key}`);
  const migrate = () => read(JSON.parse(value)).map(migrated);

  test("keep their sheets and looks", () => {
    const characters = migrate().map((each) => ownCharacterSchema.parse(each));
    expect(characters.map((each) => ({ sheet: sheetOf(each), look: each.look }))).toEqual(JSON.parse(value));
  });

  test("are not doubled by a second tab, nor put back over an edit", () => {
    const [sora, umi] = migrate();
    const here = [painted(sora, "#222222", "phone", 1), umi];
    expect(mergeCharacters(here, migrate())).toEqual({ value: here, fates: ["kept", "same"] });
  });

  test("fight under their own sheet, and one without a sheet borrows only the numbers", () => {
    const [sora] = migrate();
    const { settings } = initialLineup("ja");
    const seated = fighterFor(casting, sora, settings, 0);
    expect(seated).toEqual({ ...sheetOf(sora), side: null });
    const borrowing = fighterFor(
      casting,
      person("ミナモ"),
      { ...settings, fighters: settings.fighters.with(0, seated) },
      0,
    );
    expect([borrowing.name, borrowing.nickname, borrowing.stats]).toEqual(["ミナモ 2", undefined, seated.stats]);
  });
});

describe("merging characters", () => {
  const onPhone = painted(aoi, "#222222", "phone", 500);

  test("a later state replaces an earlier one, even from a slow clock, and never the other way", () => {
    const later = painted(onPhone, "#333333", "desk", 1);
    expect(mergeCharacters([onPhone], [later])).toEqual({ value: [later], fates: ["updated"] });
    expect(mergeCharacters([later], [onPhone])).toEqual({ value: [later], fates: ["kept"] });
  });

  test.each([
    ["changes on two devices", painted(aoi, "#333333", "desk", 900)],
    ["namesakes", person("アオイ", "#333333")],
  ])("%s are both kept, once", (_, arrived) => {
    const { value, fates } = mergeCharacters([onPhone], [arrived]);
    expect(fates).toEqual(["copied"]);
    expect(value.map(({ name, look }) => `${name} ${look.colour}`)).toEqual(["アオイ #222222", "アオイ 2 #333333"]);
    expect(value[0].id).not.toBe(value[1].id);
    expect(mergeCharacters(value, [arrived])).toEqual({ value, fates: ["same"] });
  });
});

describe("a record", () => {
  const fighter = (name, side, more?) => ({ name, side, bot: false, own: true, ...more });
  const bout = (time, fighters, winners, identity = `m${time}`) => ({ identity, time, fighters, winners });
  const versus = (one, other, more?) => [fighter(one, 0), fighter(other, 1, more)];
  const recordOf = (bouts, characters = [aoi]) => appearancesOf(aoi.id, characters, bouts);

  test("counts each opponent, bots apart, and no ally or unfinished match", () => {
    const team = [fighter("ソラ", 0), fighter("レン", 1), fighter("アオイ", 0), fighter("ウミ", 1)];
    const appearances = recordOf([
      bout(1, versus("アオイ", "レン"), [0]),
      bout(2, versus("ﾚﾝ", "ｱｵｲ"), [0]),
      bout(3, versus("アオイ", "レン"), []),
      bout(4, versus("アオイ", "レン", { bot: true }), [1]),
      bout(5, team, [0, 2]),
      bout(6, versus("アオイ", "ガイ"), null),
      bout(7, versus("ソラ", "アオイ", { own: false }), [1]),
    ]);
    expect(appearances.map(({ verdict }) => verdict)).toEqual([undefined, "won", "lost", "drawn", "lost", "won"]);
    expect(scoreOf(appearances)).toEqual({ won: 2, lost: 2, drawn: 1 });
    expect(rivalriesOf(appearances)).toEqual([
      { name: "レン", bot: false, won: 2, lost: 1, drawn: 1 },
      { name: "ウミ", bot: false, won: 1, lost: 0, drawn: 0 },
      { name: "レン", bot: true, won: 0, lost: 1, drawn: 0 },
    ]);
  });

  test("counts the copies of a match once, by the one that has a result", () => {
    const copies = [bout(1, versus("アオイ", "レン"), [0], "one"), bout(2, versus("アオイ", "レン"), null, "one")];
    expect(recordOf(copies).map(({ verdict }) => verdict)).toEqual(["won"]);
  });

  test("follows a change of name, until another character takes the old one", () => {
    const [now, heir] = [renamed(aoi, "蒼"), person("アオイ", "#444444")];
    const bouts = [bout(1, versus("アオイ", "レン"), [0]), bout(2, versus("蒼 2", "レン"), [0])];
    expect(recordOf(bouts, [now])).toHaveLength(2);
    expect(recordOf(bouts, [now, heir])).toHaveLength(1);
    expect(characterNamed([now, heir], "アオイ")).toBe(heir);
  });
});
