import { expect, test } from "vitest";
import { migrated } from "../../src/web/characters/character.ts";
import { newSession } from "../../src/web/companion/session.ts";
import { looksAfterArrival, looksOf, looksWithOwn } from "../../src/web/companion/session-tag.ts";
import { AOI, portraitImage, REN } from "../support/portraits.ts";
import { matchOf } from "../support/script.ts";

const match = matchOf("ルール: 決闘\n対戦者: アオイ、レン");
const uncredited = { colour: "#123456", icon: portraitImage("aoi-smile") };

test("an artist's credit never passes to another picture", () => {
  const session = newSession(match, { poster: 0, looks: [uncredited, REN] });
  const after = (theirs) =>
    looksAfterArrival(session, { looks: [AOI, theirs] }).map(({ icon, credit }) => [icon, credit]);
  expect(after(uncredited)).toEqual(Array(2).fill([uncredited.icon, undefined]));
  expect(after({ colour: REN.colour })[1]).toEqual([REN.icon, REN.credit]);
});

test("only the player's own fighter takes their character's look, and only for want of a portrait", () => {
  const own = [migrated({ name: "アオイ", look: AOI, parts: {} }), migrated({ name: "レン", look: REN, parts: {} })];
  const plain = looksOf(match, { looks: [] });
  expect(looksWithOwn(newSession(match, {}), 1, own)).toEqual([plain[0], REN]);
  expect(looksWithOwn(newSession(match, { looks: [uncredited] }), 0, own)).toEqual([uncredited, plain[1]]);
});
