import { expect, test } from "vitest";
import { addressIn, namesIn } from "../../src/web/event/organiser/typed.ts";

test("a pasted list gives its names, whatever marks its lines", () => {
  const pasted = "１．アオイ\r\n\r\n2) レン\n・ミオ\n- ソラ\n③カイ\n　ユズ・ハル　\n7号\n3.14\n-K-";
  expect(namesIn(pasted)).toEqual(["アオイ", "レン", "ミオ", "ソラ", "カイ", "ユズ・ハル", "7号", "3.14", "-K-"]);
});

const THREAD = "https://forum.example/t?id=1";

test.each([
  ["　", undefined],
  [` ${THREAD}\n`, THREAD],
  [`【決勝】アオイvsレン（${THREAD}）`, THREAD],
  ["ｈｔｔｐｓ：／／ｆｏｒｕｍ．ｅｘａｍｐｌｅ／ｔ？ｉｄ＝１", THREAD],
  ["https://forum.example/ＲＰスレ", "https://forum.example/ＲＰスレ"],
])("the address in %j is %j", (text, value) => expect(addressIn(text)).toEqual({ ok: true, value }));

test.each([
  ["javascript:alert(1)", "no-address"],
  ["forum.example/t", "no-address"],
  [`${THREAD} ${THREAD}2`, "several-addresses"],
  [THREAD.padEnd(101_001, "1"), "address-too-long"],
])("text %# has no one address", (text, refusal) => expect(addressIn(text)).toEqual({ ok: false, refusal }));
