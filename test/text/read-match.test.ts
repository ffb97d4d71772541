import { expect, test } from "vitest";
import { RULE_SETS } from "../../src/games/index.ts";
import { CHARACTERS, play, playLines, readMatch, summarize, writeCcfolia, writeScript } from "../../src/index.ts";
import { roleplayOf } from "../../src/match/roleplay.ts";
import { unwrap } from "../../src/rules/result.ts";
import { writeHtml } from "../../src/text/html.ts";
import { packLink } from "../../src/text/link.ts";
import { readTaggedMatch } from "../../src/text/read-match.ts";
import { roomStory } from "../../src/text/story/room-story.ts";
import { withRoleplay } from "../../src/text/story/with-roleplay.ts";
import { nextAction } from "../support/rooms.ts";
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

test.each([
  ["duel", [{ name: "甲" }, { name: "乙" }]],
  ["opposed", [{ name: "甲" }, { name: "乙" }, { name: "丙" }]],
])("a %s room's role-play comes back from each of its exports, as its rewinds left it", (rules, fighters) => {
  const room = Table.started({ rules, settings: { fighters } }).play(6);
  const say = (text, thread = "roleplay") => room.act(1, { type: "post", thread, text });
  const actWith = (post) => {
    const { player, action } = nextAction(room.room);
    room.act(player, { ...action, post });
  };
  actWith("残る。\n# 二行目");
  const to = room.room.moves;
  actWith("消える。");
  say("合間の一言。");
  room.offer(0, { type: "rewind", to });
  for (const player of room.awaited) room.answer(player);
  actWith("やり直し。");
  say("雑談", "spectators");
  say("あ".repeat(2001));

  const source = roomStory(room.room, room.room.match);
  const { value, posts } = readTaggedMatch(RULE_SETS, JSON.stringify(room.exported));
  const loaded = withRoleplay({ match: value.match, posts });
  for (const text of [JSON.stringify(loaded.record), writeScript(loaded), writeHtml(source)]) {
    const { match: again } = unwrap(readMatch(text));
    expect(again.state).toEqual(source.match.state);
    const texts = roleplayOf(again).map((passage) => passage.text);
    expect(texts).toEqual(["残る。\n# 二行目", "合間の一言。", "やり直し。", "あ".repeat(2000), "あ"]);
  }
  expect(writeScript(loaded)).toMatch(/# 巻き戻し済み: . RP 消える。/);
});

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
