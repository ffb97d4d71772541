import { expect, test } from "vitest";
import { playLines } from "../../src/index.ts";
import { entryCount } from "../../src/match/moments.ts";
import { unwrap } from "../../src/rules/result.ts";
import { amendmentsIn } from "../../src/text/forum/amendments.ts";
import { composePost } from "../../src/text/forum/compose.ts";
import { stockTemplate } from "../../src/text/forum/template.ts";
import { LANGUAGES } from "../../src/text/language.ts";
import { matchOf } from "../support/script.ts";

const OPENED =
  "ルール: 決闘\n対戦者: アオイ、レン\nアオイ 先攻判定 72\nレン 先攻判定 30\nアオイ 能力 POW\nレン 能力 SPD";

test.each(LANGUAGES)("an adjustment is found in a post in %s, and no other result is", (language) => {
  const match = matchOf(OPENED);
  const template = stockTemplate("short", language);
  const found = (line) => {
    const composition = { language, template, since: entryCount(match), poster: 0, roleplay: "裁定 は要らない" };
    return amendmentsIn(composePost(unwrap(playLines(match, line)), composition).text, 1);
  };
  expect(found("レン 裁定 HP -5")).toEqual([expect.stringMatching(/レン.*35→30/)]);
  expect(found("アオイ 攻撃 44")).toEqual([]);
});

test("posts before the first new one are passed over", () => {
  const thread =
    "アオイ 2019年3月23日\n【レン 裁定 HP 35→30】\nレン 2019年3月23日\n【訂正：レン 9,5→取り消し】\n【攻撃】";
  expect(amendmentsIn(thread, 2)).toHaveLength(2);
  expect(amendmentsIn(thread, 5)).toEqual(["訂正：レン 9,5→取り消し"]);
});
