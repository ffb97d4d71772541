import { describe, expect, test } from "vitest";
import { play, playLines, readMatch, readSheets, summarize, verifyRoom, writeScript } from "../../src/index.ts";
import { unwrap } from "../../src/rules/result.ts";
import { released, releasedJson } from "../support/released.ts";

const open = (file) => unwrap(readMatch(released(file)));
const movesOf = ({ entries }) => entries.map(({ move }) => move);

describe.each([
  // The house rules show in the results: 回復量 7, and 出血 for 50.
  ["duel", "アオイ 回復 [1,2]", [{ hp: 25 }, { hp: 25 }]],
  ["tactics", "ウミ 終了\nソラ 反応 [1]\nウミ 反応 [90]\nウミ 開始\nウミ 自然回復 [1]", [{ hp: 950 }, { hp: 580 }]],
])("the first release's %s", (rules, lines, afterwards) => {
  const record = releasedJson(`${rules}.json`);

  test.each(["txt", "json", "link"])("opens from its .%s as it stood, and plays on", (extension) => {
    const { match, notices } = open(`${rules}.${extension}`);
    expect(notices.filter(({ code }) => code !== "by-hand")).toEqual([]);
    expect(summarize(match)).toMatchObject(releasedJson(`${rules}-summary.json`));
    expect(match.state.settings).toMatchObject(record.settings);
    const played = unwrap(playLines(match, lines));
    expect(summarize(played).fighters).toMatchObject(afterwards);
    for (const text of [writeScript(played), JSON.stringify(played.record)]) {
      expect(unwrap(readMatch(text)).match.state).toEqual(played.state);
    }
  });

  test.each(["json", "link"])("keeps every move of its .%s, and its rewind can be taken back", (extension) => {
    const { match } = open(`${rules}.${extension}`);
    expect(movesOf(match.record)).toEqual(movesOf(record));
    const to = movesOf(record).findIndex(({ type }) => type === "rewind");
    expect(unwrap(play(match, { type: "rewind", to })).state).toEqual(match.states[to]);
  });

  test("stores its adjustment byte for byte as before", () => {
    const adjustmentsIn = ({ entries }) => entries.filter(({ move }) => move.type === "adjust");
    expect(adjustmentsIn(record)).toHaveLength(1);
    expect(JSON.stringify(adjustmentsIn(open(`${rules}.link`).match.record))).toBe(
      JSON.stringify(adjustmentsIn(record)),
    );
  });
});

test("the first release's exported characters read as the ones that it saved", () => {
  const { value } = releasedJson("browser.json").localStorage.find(({ name }) => name === "mogisen.1.characters.1");
  const saved = JSON.parse(value).map(({ sheet }) => ({ sheet, problems: [] }));
  expect(unwrap(readSheets(released("characters.txt")))).toMatchObject(saved);
  expect(unwrap(readSheets(released("character-ccfolia.json")))).toMatchObject([saved[0]]);
});

describe("the first release's room exports", () => {
  const { localStorage } = releasedJson("browser.json");

  test.each(Object.entries(releasedJson("rooms/seats.json")))(
    "%s verifies with what its browser kept",
    (name, seats) => {
      const kept = JSON.parse(localStorage.find((item) => item.name === `mogisen.1.room.${seats.room}.dice`).value);
      expect(verifyRoom(releasedJson(`rooms/${name}.json`), kept)).toMatchObject({
        ok: true,
        value: { replayed: true },
      });
    },
  );

  test.each([
    ["duel", "アオイ 降参"],
    ["tactics", "カガリ 終了"],
    ["spent-slot", "ソラ 終了"],
  ])("%s opens as a match, and plays on", (name, line) => {
    const { match } = open(`rooms/${name}.json`);
    expect(unwrap(playLines(match, line)).record.entries.length).toBeGreaterThan(match.record.entries.length);
  });
});
