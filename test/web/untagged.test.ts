import { expect, test } from "vitest";
import { RULE_SETS } from "../../src/games/index.ts";
import { unwrap } from "../../src/rules/result.ts";
import { openThread } from "../../src/text/thread/open-thread.ts";
import { refereeThread } from "../../src/text/thread/referee-thread.ts";
import { untaggedRow } from "../../src/web/companion/thread/untagged.ts";
import { thread } from "../support/threads.ts";

const OPENING = [
  ["アオイ", "【先攻判定】【POW】\n72"],
  ["レン", "【先攻判定】【SPD】\n30"],
];

test.each([
  ["is pointed out when the next post comes out of turn", "突くよ。\n44", ["レン", "【攻撃】\n95"], 2],
  ["is not, if it has no die", "突くよ。", ["レン", "【攻撃】\n95"], undefined],
  ["is not, if the fault is the awaited post's own", "待ってね。\n44", ["アオイ", "【攻撃 WIZ】\n95"], undefined],
  ["is not, if nothing goes wrong", "待ってね。\n44", ["アオイ", "【攻撃】\n95"], undefined],
])("a post without a tag %s", (_, untagged, next, row) => {
  const { start, posts } = unwrap(openThread(RULE_SETS, thread(...OPENING, ["アオイ", untagged], next)));
  expect(untaggedRow(refereeThread(start, posts))).toBe(row);
});
