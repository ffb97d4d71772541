import { expect, test } from "vitest";
import {
  addFighter,
  initialLineup,
  onField,
  removeFighter,
  sideOn,
  withSides,
} from "../../src/games/tactics/web/setup/lineup.ts";
import { casting } from "../../src/games/tactics/web/sheet/character.ts";
import { followingEdit } from "../../src/web/characters/part.ts";
import { withNewcomer, withOneLess, withOneMore } from "../../src/web/match/lineup.ts";

const screens = { roster: { add: addFighter, remove: removeFighter } };
const pair = initialLineup("ja");
const lineupOf = (count) => Array.from({ length: count - 2 }).reduce((some) => withOneMore(screens, some, "ja"), pair);
const names = ({ settings }) => settings.fighters.map(({ name }) => name);
const sides = ({ settings }) => settings.fighters.map(({ side }) => side);
const colours = ({ looks }) => new Set(looks.map(({ colour }) => colour));
const [kagari, minamo] = pair.settings.fighters;

test("fighters have distinct colours, however they come and go", () => {
  let lineup = lineupOf(12);
  for (const index of [0, 9, 7, 3]) lineup = withOneMore(screens, withOneLess(screens, lineup, index), "ja");
  expect(colours(lineup).size).toBe(12);
  expect(colours(withNewcomer(pair, 0, kagari, pair.looks[1])).size).toBe(2);
  expect(withNewcomer(pair, 0, kagari, pair.looks[0]).looks).toEqual(pair.looks);
});

test("a number goes when the other of that name does, and one that is part of a name stays", () => {
  const twins = withNewcomer(pair, 0, { ...minamo, name: "ミナモ 2" }, pair.looks[1]);
  expect(names(twins)).toEqual(["ミナモ 2", "ミナモ"]);
  expect(names(withNewcomer(twins, 1, kagari, pair.looks[0]))).toEqual(["ミナモ", "カガリ"]);
  expect(names(withOneLess(screens, withOneMore(screens, twins, "ja"), 1))[0]).toBe("ミナモ");
  const robot = withNewcomer(pair, 0, { ...kagari, name: "ロボ 2" }, pair.looks[0]);
  expect(names(withNewcomer(robot, 1, kagari, pair.looks[1]))).toEqual(["ロボ 2", "カガリ"]);
});

const visit = ({ settings, aside }, field) => onField(settings, field, "ja", aside);
const teamed = (teams) => ({ settings: withSides(lineupOf(teams.length).settings, (index) => teams[index]) });

test.each([[["紅", "紅", "蒼", "翠"]], [[null, null, null]], [["紅", "蒼"]]])(
  "a look at a field with roles leaves the teams %j as they were",
  (teams) => {
    const defending = visit(teamed(teams), "defense");
    expect(new Set(sides(defending))).toEqual(new Set(["破壊者", "守護者"]));
    expect(sides(visit(defending, "standard"))).toEqual(teams);
  },
);

test("roles that were chosen outlast a look at another field", () => {
  const { settings, aside } = visit(teamed([null, null, null]), "defense");
  const roles = ["守護者", "守護者", "破壊者"];
  const chosen = { settings: withSides(settings, (index) => roles[index]), aside };
  expect(sides(visit(visit(chosen, "standard"), "defense"))).toEqual(roles);
});

test("a sheet's side is taken as it is, but must be a role where the field has roles", () => {
  const { settings } = visit(pair, "defense");
  expect(sideOn(pair.settings, "紅")).toBe("紅");
  expect([sideOn(settings, "紅"), sideOn(settings, "Guardians")]).toEqual([undefined, "守護者"]);
});

test("a set-up follows the edit of a saved character, unless it had changed them itself", () => {
  const { side: _, ...sheet } = kagari;
  const was = { name: sheet.name, look: pair.looks[0], parts: { tactics: sheet } };
  const now = { name: "ホムラ", look: { colour: "#123456" }, parts: { tactics: { ...sheet, normalRange: 4 } } };
  const followed = followingEdit(casting, { ...pair, ...teamed(["紅", "蒼"]) }, was, now);
  expect(followed.settings.fighters[0]).toEqual({ ...sheet, name: "ホムラ", normalRange: 4, side: "紅" });
  expect(followed.looks[0]).toEqual(now.look);
  const changed = withNewcomer(pair, 0, { ...kagari, normalRange: 9 }, pair.looks[0]);
  expect(followingEdit(casting, changed, was, now)).toEqual(changed);
});
