import { expect, test } from "vitest";
import { verifyEvent } from "../../src/event/verify.ts";
import { mogisen } from "../support/cli.ts";
import { PureEvent } from "./events.ts";

const DRAW = { type: "result", match: 0, score: "draw", cause: "forum" };

/** Entry 5 draws the lots, and entry 7 has the deciding roll. */
function rolledEvent() {
  const event = new PureEvent(4, { draw: "roll" });
  for (const action of [{ type: "draw-lots" }, { type: "start" }, DRAW]) event.act(action);
  return event;
}

const exportOf = ({ entries }) => ({ type: "mogisen-event", format: 1, entries });

test("entering a draw again does not roll again", () => {
  const event = rolledEvent();
  const { tieBreak } = event.event.matches[0];
  event.act({ ...DRAW, note: "書き直し" });
  expect([event.entries.at(-1).facts.length, event.event.matches[0].tieBreak]).toEqual([1, tieBreak]);
});

test.each([
  ["the order drawn", ({ entries }) => entries[5].facts[0].order.reverse(), { code: "wrong-lots", entry: 5 }],
  ["a deciding roll", ({ entries }) => entries[7].facts[1].rolls.at(-1).reverse(), { code: "wrong-lots", entry: 7 }],
  [
    "a commitment",
    ({ entries }) => Object.assign(entries[5].facts[1], { hash: "0".repeat(64) }),
    { code: "wrong-lots", entry: 7 },
  ],
  ["the entries' count", ({ entries }) => entries.splice(2, 1), { code: "damaged-export", entry: 2 }],
  [
    "a match's number",
    ({ entries }) => Object.assign(entries[7].facts[0], { match: 99 }),
    { code: "damaged-export", entry: 7 },
  ],
  ["the format", (exported) => Object.assign(exported, { format: 2 }), { code: "newer-export", format: 2 }],
])("a change to %s is found", (_, tamper, refusal) => {
  const exported = exportOf(rolledEvent());
  tamper(exported);
  expect(verifyEvent(exported)).toEqual({ ok: false, refusal });
});

test("what an entrant kept must be in the export", () => {
  const event = rolledEvent();
  const verdict = (kept) => verifyEvent(exportOf(event), kept).refusal?.code;
  expect(verdict({ commitment: event.entries[0].facts.at(-1).hash, value: "ab".repeat(16) })).toBeUndefined();
  expect([verdict({ commitment: "00" }), verdict({ value: "00" })]).toEqual(["commitment-missing", "value-missing"]);
});

test("mogisen verify takes an event's export", () => {
  const event = rolledEvent();
  const verify = () => mogisen(["verify"], { input: JSON.stringify(exportOf(event)) });
  expect(verify()).toMatchObject({ status: 0, stdout: expect.stringContaining("ダイス2回はすべて") });
  event.entries[5].facts[0].order.reverse();
  expect(verify()).toMatchObject({ status: 1, stderr: expect.stringContaining("記録5の抽選") });
});
