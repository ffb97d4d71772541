import fc from "fast-check";
import { expect, test } from "vitest";
import { appended, chainOf, chainUpTo, itemsOf } from "../../src/match/chain.ts";
import { play } from "../../src/match/match.ts";
import { patchBetween, patched } from "../../src/match/patch.ts";
import { unwrap } from "../../src/rules/result.ts";
import { duelOpening, matchOf } from "../support/script.ts";

test("chains that branch from one another behave as arrays that were copied", () => {
  fc.assert(
    fc.property(fc.array(fc.option(fc.nat(), { freq: 2 }), { maxLength: 80, size: "max" }), (branches) => {
      const lists = [{ chain: chainOf(0), array: [0] }];
      for (const [item, from] of branches.entries()) {
        const { chain, array } = lists.at(from === null ? -1 : from % lists.length);
        lists.push({ chain: appended(chain, item), array: [...array, item] });
      }
      for (const { chain, array } of lists) {
        expect(itemsOf(chain)).toEqual(array);
        expect(array.map((_, index) => chainUpTo(chain, index).last)).toEqual(array);
      }
    }),
    { numRuns: 30 },
  );
});

test("a patch leaves its source alone, and shares what it does not touch", () => {
  const before = { kept: { a: [1] }, "a/b": { list: [1, 2, 3], gone: true } };
  const after = { kept: { a: [1] }, "a/b": { list: [1, 5] }, added: { b: 1 } };
  const copy = structuredClone(before);
  const result = patched(before, patchBetween(before, after));
  expect([result, before]).toEqual([after, copy]);
  expect(result.kept).toBe(before.kept);
});

test("a match that a program cut back by hand plays on from where it was cut", () => {
  const match = matchOf(`${duelOpening()}A 攻撃 [5,6]`);
  const record = { ...match.record, entries: match.record.entries.slice(0, 4) };
  const cut = { ...match, record, states: match.states.slice(0, 5), state: match.states[4] };
  const played = unwrap(play(cut, { type: "command", fighter: 0, command: { type: "heal" } }));
  expect([played.record.entries.length, played.states.length]).toEqual([5, 6]);
});
