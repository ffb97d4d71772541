import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { eventSummarySchema } from "../../src/event/wire.ts";
import { testServer } from "../support/rooms.ts";

test("examples/event.mjs runs a knockout of six to the podium, within one client's limits", async () => {
  const { url } = await testServer({ limitScale: 1 });
  const { stdout } = await promisify(execFile)(process.execPath, ["examples/event.mjs", url]);
  const { standings, matches } = eventSummarySchema.parse(JSON.parse(stdout));
  expect(standings.map(({ place }) => place)).toEqual([1, 2, 3, 4, 5, 5]);
  expect(new Set(standings.map(({ name }) => name)).size).toBe(6);
  expect(matches.map(({ result }) => result.cause)).toEqual(Array(6).fill("played"));
});
