import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { duel } from "../../src/games/duel/index.ts";
import { RULE_SETS } from "../../src/games/index.ts";
import { correctRoll } from "../../src/match/correction.ts";
import { effectiveEntries, undoneBy } from "../../src/match/history.ts";
import { readRecord } from "../../src/match/import.ts";
import { openRecord, play, playAll, startMatch } from "../../src/match/match.ts";
import { pendingRequests, requestId } from "../../src/match/requests.ts";
import { unwrap } from "../../src/rules/result.ts";
import { playLines } from "../../src/text/script/read.ts";
import { eventfulDuels } from "../support/duels.ts";
import { duelOpening, matchOf } from "../support/script.ts";

const stored = (match) => JSON.parse(JSON.stringify(match.record));
const hpOf = ({ state }) => state.fighters.map(({ hp }) => hp);
const TURN = `${duelOpening()}A 攻撃 [5,6]\nB 攻撃 [5,7]\n`;

test("a random duel replays to the same states, from its moves and from what was stored", () => {
  fc.assert(
    fc.property(eventfulDuels, (match) => {
      const { settings, entries } = stored(match);
      const replayed = unwrap(
        playAll(
          unwrap(startMatch(duel, settings)),
          entries.map(({ move }) => move),
        ),
      );
      expect(replayed.states).toEqual(match.states);
      expect(openRecord(duel, stored(match)).states).toEqual(match.states);
      expect(unwrap(readRecord(RULE_SETS, stored(match))).record).toEqual(match.record);
    }),
    { numRuns: 80 },
  );
});

test("in a random duel every listed choice is accepted, and something is awaited until the result", () => {
  let decisions = 0;
  fc.assert(
    fc.property(eventfulDuels, (match) => {
      const [request] = pendingRequests(match);
      expect(request === undefined).toBe(match.state.outcome !== null);
      if (request?.type !== "decision") return;
      const choices = duel.choices(match.state);
      expect(choices.length).toBeGreaterThan(0);
      for (const { command } of choices)
        expect(play(match, { type: "command", fighter: request.fighter, command }).ok).toBe(true);
      decisions++;
    }),
  );
  expect(decisions).toBeGreaterThan(5);
});

test("a corrected rule leaves the stored past as it was, and applies from then on", () => {
  const doubled = { ...duel, version: 2, roll: (state, request) => duel.roll(state, request, [0, 0]) };
  const reopened = openRecord(doubled, stored(matchOf(TURN)));
  expect(hpOf(reopened)).toEqual([28, 29]);
  expect(hpOf(unwrap(playLines(reopened, "B 攻撃 [1,2]\nA 攻撃 [1,2]")))).toEqual([8, 9]);
});

test("a rewind is an entry, and can itself be rewound", () => {
  const match = matchOf(TURN);
  const back = unwrap(play(match, { type: "rewind", to: 4 }));
  expect(undoneBy(match, 4).map(({ index }) => index)).toEqual([4, 5, 6, 7]);
  expect([hpOf(back), back.record.entries.length, effectiveEntries(back).length]).toEqual([[35, 35], 9, 4]);
  expect(effectiveEntries(unwrap(play(back, { type: "rewind", to: 8 })))).toEqual(effectiveEntries(match));
  expect(play(match, { type: "rewind", to: 9 }).refusal.code).toBe("bad-rewind");
});

test("a rewind undoes what stands now and would not stand then", () => {
  fc.assert(
    fc.property(eventfulDuels, fc.nat(), (match, pick) => {
      const to = pick % match.states.length;
      const kept = effectiveEntries(match, to).map(({ index }) => index);
      expect(undoneBy(match, to)).toEqual(effectiveEntries(match).filter(({ index }) => !kept.includes(index)));
    }),
  );
});

test("a request's id outlives the other fighter's roll, and is never used again", () => {
  const idOf = (match) => requestId(match, pendingRequests(match).at(-1));
  const start = matchOf("ルール: 決闘\n対戦者: A、B");
  expect(idOf(unwrap(playLines(start, "A 先攻判定 [1,2]")))).toBe(idOf(start));
  expect(idOf(unwrap(playLines(start, "A 先攻判定 [1,2]\nB 先攻判定 [1,2]")))).not.toBe(idOf(start));
  expect(idOf(matchOf(TURN))).not.toBe(idOf(matchOf(`${duelOpening()}A 攻撃 [5,6]`)));
});

describe("a record from outside", () => {
  const changed = (change) => {
    const record = stored(matchOf(TURN));
    change(record);
    return readRecord(RULE_SETS, record).refusal?.code;
  };

  test.each([
    ["a changed die", (record) => record.entries[5].move.dice.fill(9)],
    [
      "a changed result",
      (record) => record.entries[7].patch.push({ op: "replace", path: "/fighters/0/hp", value: 35 }),
    ],
    ["a lost entry", (record) => record.entries.splice(2, 1)],
    ["a patch that fits nothing", (record) => record.entries[0].patch.push({ op: "remove", path: "/no/such" })],
    ["bad settings", (record) => record.settings.fighters.pop()],
  ])("is refused with %s", (_, change) => expect(changed(change)).toBe("damaged-record"));

  test("is refused if it is newer", () => {
    expect(changed((record) => record.format++)).toBe("newer-record");
    expect(changed((record) => record.rules.version++)).toBe("newer-record");
  });

  test("is refused if it is any other JSON", () => {
    fc.assert(fc.property(fc.jsonValue(), (json) => readRecord(RULE_SETS, json).refusal.code === "damaged-record"));
  });
});

describe("correcting a roll", () => {
  test("replays what followed, and gives the adjustments that would do instead", () => {
    const correction = unwrap(correctRoll(matchOf(`${TURN}B 攻撃 [9,9]`), 5, [1, 2]));
    expect(hpOf(correction.replayed)).toEqual([28, 35]);
    expect(correction).toMatchObject({ cutOff: [], adjustments: [{ fighter: 1, field: "hp", value: 35 }] });
  });

  test("stops where the match would have gone another way", () => {
    const match = matchOf(`${duelOpening("POW POW", "HP: 10")}A 攻撃 [1,2]\nB 攻撃 [1,2]\nB 攻撃 [1,2]`);
    const { replayed, cutOff, adjustments } = unwrap(correctRoll(match, 5, [9, 9]));
    expect(pendingRequests(replayed)).toMatchObject([{ fighter: 1, kind: "survival" }]);
    expect([cutOff.length, adjustments]).toEqual([2, null]);
  });

  test("passes over a roll that is no longer asked for", () => {
    const match = matchOf(`${duelOpening("POW POW", "HP: 10")}A 攻撃 [9,9]\nB 攻撃 [1,2]\nB 凌駕 [1,1]\nB 攻撃 [1,2]`);
    const { replayed, unneeded } = unwrap(correctRoll(match, 5, [5, 6]));
    expect(unneeded.map(({ move }) => move.kind)).toEqual(["survival"]);
    expect(hpOf(replayed)).toEqual([10, 4]);
  });
});
