import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { RULE_SETS } from "../../src/games/index.ts";
import { MAX_CREDIT_LENGTH, MAX_ICON_LENGTH, MAX_PORTRAITS, withPortraits } from "../../src/match/look.ts";
import { MAX_SEATS } from "../../src/room/limits.ts";
import { unwrap } from "../../src/rules/result.ts";
import { writeHtml } from "../../src/text/html.ts";
import { packLink } from "../../src/text/link.ts";
import { readMatch, readTaggedMatch } from "../../src/text/read-match.ts";
import { writeTag } from "../../src/text/script/tag.ts";
import { writeScript } from "../../src/text/script/write.ts";
import { duelOpening, matchOf } from "../support/script.ts";

const match = matchOf(`${duelOpening()}A 攻撃 [5,6]`);
const icon = `data:image/png;base64,iVBORw0KGg${"A+/9".repeat(9000)}==`;
const tag = { identity: "0123456789abcdef", looks: [{ colour: "#aa3366", icon }, { colour: "#227744" }] };
const script = writeScript(match) + writeTag(tag);
const released = (name) => readFileSync(`test/fixtures/release-1/${name}`, "utf8");
const tagIn = (text) => readTaggedMatch(RULE_SETS, text).tag;

test.each([
  ["script", script],
  ["script saved on Windows", script.replaceAll("\n", "\r\n")],
  ["record", JSON.stringify({ ...match.record, ...tag })],
  ["page", writeHtml({ match, tag })],
  ["link", `https://example.org/#/link/${unwrap(packLink({ match, tag }))}`],
])("a %s carries the identity, the colours and the icons", (_, text) => {
  expect(tagIn(text)).toEqual(tag);
  expect(readMatch(RULE_SETS, text)).toEqual({ ok: true, value: { match, notices: [] } });
});

test("the most portraits that a match can have do not count as its script's length, but have a limit", () => {
  const portrait = { image: icon.slice(0, -2).padEnd(MAX_ICON_LENGTH, "A"), credit: "絵".repeat(MAX_CREDIT_LENGTH) };
  const look = withPortraits({ colour: "#aa3366" }, Array(MAX_PORTRAITS).fill(portrait));
  const looks = Array(MAX_SEATS).fill(look);
  const longest = `${writeScript(match)}${`#${"x".repeat(998)}\n`.repeat(1999)}`;
  expect(tagIn(longest + writeTag({ looks }))).toEqual({ looks });
  for (const text of [longest + longest, longest + writeTag({ looks }).repeat(2)])
    expect(readMatch(RULE_SETS, text).refusal.code).toBe("text-too-long");
});

test("a damaged part of a tag is passed over, and the match opens", () => {
  const looks = [{ colour: "red;background:url(x)" }, { colour: "#227744", icon: "https://example.org/a.png" }];
  const read = readTaggedMatch(RULE_SETS, JSON.stringify({ ...match.record, identity: "../x", looks }));
  expect([read.ok, read.tag]).toEqual([true, { looks: [null, null] }]);
});

test("role-play that quotes a tag is only role-play", () => {
  const quoting = matchOf(`${duelOpening()}A RP …\n> # mogisen id ${"f".repeat(16)}`);
  expect(tagIn(writeScript(quoting) + writeTag(tag)).identity).toBe(tag.identity);
});

test("a link from the first release keeps its colours, and is the same match each time", () => {
  const [duel, again, tactics] = ["duel", "duel", "tactics"].map((rules) => tagIn(released(`${rules}.link`)));
  expect(duel.looks).toEqual([{ colour: "#aa3366" }, { colour: "#227744" }]);
  expect(again.identity).toBe(duel.identity);
  expect(tactics.identity).not.toBe(duel.identity);
});

test("a room's export has its seats' looks, and an identity that is not the room's id", () => {
  const text = released("rooms/duel.json");
  const { identity, looks } = tagIn(text);
  expect(looks[0].colour).toMatch(/^#/);
  expect(identity).toHaveLength(16);
  expect(text).not.toContain(identity);
});
