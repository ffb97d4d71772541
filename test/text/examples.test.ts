import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { SETTINGS as DUEL_SETTINGS, VERBS as DUEL_VERBS } from "../../src/games/duel/text/keywords.ts";
import { START_PARTS as DUEL_START_PARTS } from "../../src/games/duel/text/start.ts";
import { RULE_SETS } from "../../src/games/index.ts";
import { SETTINGS as OPPOSED_SETTINGS, VERBS as OPPOSED_VERBS } from "../../src/games/opposed/text/keywords.ts";
import { FIELD_IDS } from "../../src/games/tactics/engine/board/fields.ts";
import * as effectNames from "../../src/games/tactics/engine/words/names.ts";
import { EFFECT_NAMES, FIELD_NAMES } from "../../src/games/tactics/text/field-names.ts";
import { SETTING_KEYS } from "../../src/games/tactics/text/notation/keys.ts";
import { START_DETAILS, START_PARTS } from "../../src/games/tactics/text/notation/start.ts";
import { readSheets } from "../../src/games/tactics/text/sheet/read.ts";
import { writeSheet } from "../../src/games/tactics/text/sheet/write.ts";
import * as vocabulary from "../../src/games/tactics/text/vocabulary.ts";
import { unwrap } from "../../src/rules/result.ts";
import { describeResult } from "../../src/text/result.ts";
import { readScript } from "../../src/text/script/read.ts";

const pathOf = (path) => new URL(`../../${path}`, import.meta.url);
const textOf = (path) => readFileSync(pathOf(path), "utf8");
const blocksIn = (page, kind) =>
  [...textOf(page).matchAll(/^```(\w+)\n(.*?)^```$/gms)].flatMap(([, info, text]) => (info === kind ? [text] : []));

describe("examples/", () => {
  it.each([...FIELD_IDS, "custom"])("has a whole match on the %s field, which ends as its comments say", (id) => {
    const script = textOf(`examples/tactics/${id}.txt`);
    const { match, notices } = unwrap(readScript(RULE_SETS, script));
    const { field, fighters } = match.state.settings;
    expect([typeof field === "string" ? field : "custom", notices]).toEqual([id, []]);
    expect(match.state.outcome).not.toBeNull();
    expect(script).toContain(`# 結果：${describeResult(match.state, "ja")}\n`);
    const damage = match.record.entries.flatMap(({ events }) => events.filter(({ type }) => type === "damaged"));
    expect(script.match(/\d+、残り\d+/g) ?? []).toEqual(
      damage.filter(({ unit, amount }) => fighters[unit] && amount > 0).map(({ amount, hp }) => `${amount}、残り${hp}`),
    );
  });

  it.each(readdirSync(pathOf("examples/sheets")))("has the sheet %s, which is understood whole", (file) => {
    const [{ sheet, unread }] = unwrap(readSheets(textOf(`examples/sheets/${file}`)));
    expect([sheet.skills.length > 0, unread]).toEqual([true, []]);
  });
});

describe("docs/", () => {
  it.each(blocksIn("docs/notation.md", "script"))("notation.md's script %# runs", (script) => {
    expect(readScript(RULE_SETS, script).refusal?.message.en).toBeUndefined();
  });

  it("sheets.md's sheets are understood whole, and its pasted one reads as it says", () => {
    const readings = blocksIn("docs/sheets.md", "sheet").map((text) => unwrap(readSheets(text))[0]);
    expect(readings.flatMap(({ problems, unread }) => [...problems, ...unread])).toEqual([]);
    expect([writeSheet(readings[1].sheet)]).toEqual(blocksIn("docs/sheets.md", "clean"));
  });

  const {
    ACTION_NAMES,
    ROLL_NAMES,
    GRADE_NAMES: _grades,
    UNIT_NAMES,
    NORMAL_ATTACK,
    GAUGE_NAMES,
    ...onSheets
  } = vocabulary;
  it.each([
    [
      "notation",
      [
        OPPOSED_SETTINGS,
        OPPOSED_VERBS,
        DUEL_SETTINGS,
        DUEL_VERBS,
        DUEL_START_PARTS,
        START_PARTS,
        START_DETAILS,
        SETTING_KEYS,
        FIELD_NAMES,
        EFFECT_NAMES,
        ACTION_NAMES,
        ROLL_NAMES,
        UNIT_NAMES,
        NORMAL_ATTACK,
        GAUGE_NAMES,
      ],
    ],
    ["sheets", Object.values({ ...onSheets, ...effectNames }).filter((table) => typeof table === "object")],
  ])("%s.md has every keyword in both languages", (page, tables) => {
    const words = tables.flatMap((table) => Object.values(table).flatMap((spellings) => spellings.slice(0, 2)));
    expect(words.filter((word) => !textOf(`docs/${page}.md`).includes(word))).toEqual([]);
  });
});
