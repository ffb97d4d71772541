import { expect, test } from "vitest";
import { CHARACTERS, play, playLines, readMatch, summarize, writeCcfolia, writeScript } from "../../src/index.ts";
import { unwrap } from "../../src/rules/result.ts";
import { writeHtml } from "../../src/text/html.ts";
import { packLink } from "../../src/text/link.ts";
import { Table } from "../support/table.ts";

const table = Table.started({ settings: { fighters: [{ name: "<b>&#60;" }, { name: `"R'` }] } }).play(8);
const { match } = table.room;

test.each([
  ["script", writeScript(match)],
  ["record", JSON.stringify(match.record)],
  ["room's export", JSON.stringify(table.exported, null, 2)],
  ["page", writeHtml({ match })],
  ["link", `https://example.org/mogisen/#/link/${unwrap(packLink({ match }))}\n`],
])("a match opens from its %s", (_, text) => {
  expect(summarize(unwrap(readMatch(`\uFEFF${text}`)).match)).toEqual(summarize(match));
});

test.each([
  ["a room that has not begun", JSON.stringify(Table.seated().exported), "room-not-started"],
  ["an edited room", JSON.stringify(table.exported).replace('"roll":0', '"roll":1'), "roll-out-of-order"],
  ["a summary", JSON.stringify(summarize(match)), "not-a-record"],
  ["a character", writeCcfolia(CHARACTERS[0].sheet.ja), "not-a-record"],
  ["another page", "<!DOCTYPE html><p>模擬戦</p>", "not-a-record"],
])("%s is refused for what it is", (_, text, code) => expect(readMatch(text).refusal.code).toBe(code));

const PARALYSED = `ルール: 実戦形式
省略した出目: 50
キャラ: A
HP100 反応20
キャラ: B
HP100 反応10
キャラ: C
HP100
A 配置 A0
B 配置 A1
C 配置 A2
A 裁定 麻痺 付与
A BS判定 [100]`;

test("a spare 終了 is passed over after a rewind, as it is without one", () => {
  const { match: ended } = unwrap(readMatch(PARALYSED));
  const onward = unwrap(playLines(ended, "B 開始"));
  const back = unwrap(play(onward, { type: "rewind", to: ended.record.entries.length }));
  expect(unwrap(playLines(ended, "A 終了")).state).toEqual(ended.state);
  expect(unwrap(playLines(back, "A 終了")).state).toEqual(ended.state);
  expect(playLines(onward, "A 終了").ok).toBe(false);
});
