import { expect, test } from "vitest";
import {
  MAX_CHARACTER_CHANGES,
  MAX_EVENT_SIZE,
  MAX_REPORTS,
  MAX_ROOMS_OF_PAIRING,
  MAX_SPARE_ROOMS,
} from "../../src/event/limits.ts";
import { PureEvent, started } from "./events.ts";

test("one entrant can change their character only so often", () => {
  const event = new PureEvent(2);
  const change = (entrant) => event.act({ type: "set-character", entrant, fighter: { name: `改${entrant}` } }, entrant);
  for (let times = 0; times < MAX_CHARACTER_CHANGES; times++) expect(change(1)).toBeUndefined();
  expect([change(1)?.code, change(2)]).toEqual(["too-many-changes", undefined]);
});

test("entrants cannot crowd out the organiser, and a full event can be played out", () => {
  const event = new PureEvent(4);
  event.size = MAX_EVENT_SIZE * 0.8;
  expect([event.signUp(), event.act({ type: "start" })]).toEqual([{ code: "event-full" }, undefined]);
  event.size = MAX_EVENT_SIZE;
  const result = { type: "result", match: 0, score: "first", cause: "forum" };
  expect(event.act({ ...result, address: "https://example.com/" })).toEqual({ code: "event-full" });
  expect([event.act(result), event.act({ type: "withdraw", entrant: 3 }, 3)]).toEqual([undefined, undefined]);
  expect(event.playOut()).toBe("1:e1 2:e2 3:e4 4:e3");
});

test("draws without end run out of rooms, and the organiser can still settle the pairing", () => {
  const event = started(2);
  for (let match = 0; match < MAX_ROOMS_OF_PAIRING; match++) event.report(match, "draw");
  expect(event.open).toMatchObject([{ match: MAX_ROOMS_OF_PAIRING, room: null }]);
  event.act({ type: "result", match: MAX_ROOMS_OF_PAIRING, score: "first", cause: "forum" });
  expect(event.summary.phase).toBe("finished");
});

test("replays run out of rooms across a league", () => {
  const event = started(16, { format: { type: "round-robin" } });
  const pairings = event.event.matches.length;
  for (let match = 0; match <= MAX_SPARE_ROOMS; match++) event.act({ type: "replay", match });
  expect(event.event.matches.findIndex(({ room }) => !room)).toBe(pairings + MAX_SPARE_ROOMS);
});

test("rewinds without end leave a result that stands", () => {
  const event = started(2);
  for (let times = 0; times < MAX_REPORTS; times++) for (const score of ["first", null]) event.report(0, score);
  expect(event.event.matches[0]).toMatchObject({ result: { score: "first" }, reports: MAX_REPORTS + 1 });
});
