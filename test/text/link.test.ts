import { sha256 } from "@noble/hashes/sha2.js";
import fc from "fast-check";
import { deflateSync } from "fflate";
import { expect, test } from "vitest";
import { RULE_SETS } from "../../src/games/index.ts";
import { unwrap } from "../../src/rules/result.ts";
import { MAX_LINK_LENGTH, MAX_UNPACKED_LINK_BYTES, packLink, unpackLink } from "../../src/text/link.ts";
import { eventfulDuels } from "../support/duels.ts";
import { duelOpening, matchOf } from "../support/script.ts";

const colours = ["#0f7b7b", "#ab5513"];
const tag = { identity: "0123456789abcdef", looks: colours.map((colour) => ({ colour })) };
const match = matchOf(`${duelOpening()}A 攻撃 [5,6]`);
const link = unwrap(packLink({ match, tag }));

function linkOf(content) {
  const packed = deflateSync(Buffer.from(content));
  return `1.${Buffer.concat([sha256(packed).subarray(0, 4), packed]).toString("base64url")}`;
}

test("a link carries a whole match, rewinds included", () => {
  fc.assert(
    fc.property(eventfulDuels, (played) => {
      const opened = unwrap(unpackLink(RULE_SETS, unwrap(packLink({ match: played, tag }))));
      expect([opened.match.record, opened.tag]).toEqual([played.record, tag]);
    }),
  );
});

test("punctuation after a link is no part of it", () => {
  expect(unwrap(unpackLink(RULE_SETS, `${link}%E3%80%82`)).match.state).toEqual(match.state);
});

test("a link that is cut short or changed anywhere is refused as damaged", () => {
  for (let at = 2; at < link.length; at++) {
    const changed = link.slice(0, at) + (link[at] === "A" ? "B" : "A") + link.slice(at + 1);
    for (const bad of [link.slice(0, at), changed])
      expect(unpackLink(RULE_SETS, bad).refusal?.code).toBe("damaged-link");
  }
});

test("a link past a limit is refused, packed or unpacked", () => {
  expect(unpackLink(RULE_SETS, `1.${"A".repeat(MAX_LINK_LENGTH)}`).refusal.code).toBe("link-too-large");
  expect(unpackLink(RULE_SETS, linkOf(" ".repeat(MAX_UNPACKED_LINK_BYTES + 1))).refusal.code).toBe("link-too-large");
  expect(unpackLink(RULE_SETS, linkOf(" ".repeat(MAX_UNPACKED_LINK_BYTES))).refusal.code).toBe("damaged-link");
});

test("a newer format or rule version is named", () => {
  expect(unpackLink(RULE_SETS, link.replace("1.", "2.")).refusal.code).toBe("newer-link");
  const content = { rules: { id: "duel", version: 99 }, settings: {}, moves: [], colours };
  expect(unpackLink(RULE_SETS, linkOf(JSON.stringify(content))).refusal.code).toBe("newer-link");
});

test("any text, and any content, gives a match or a refusal", () => {
  const { rules, settings, entries } = match.record;
  const contents = fc.record({
    rules: fc.oneof(fc.constant(rules), fc.constant({ id: "tactics", version: 1 }), fc.jsonValue()),
    settings: fc.oneof({ weight: 4, arbitrary: fc.constant(settings) }, fc.jsonValue()),
    moves: fc.array(
      fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...entries.map(({ move }) => move)) }, fc.jsonValue()),
    ),
    colours: fc.constant(colours),
  });
  const links = fc.oneof(
    fc.string({ unit: "binary" }),
    contents.map((content) => linkOf(JSON.stringify(content))),
  );
  fc.assert(
    fc.property(links, (text) => {
      const read = unpackLink(RULE_SETS, text);
      expect(read.ok ? read.value.match.state.turn : read.refusal.message.ja.length).toBeGreaterThan(0);
    }),
    { numRuns: 500 },
  );
});
