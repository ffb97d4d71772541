import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { EVENT_FORMAT } from "../../../src/event/entries.ts";
import { verifyEvent } from "../../../src/event/verify.ts";
import { summarizeEvent } from "../../../src/event/wire.ts";
import { EventVisitor, finishEvent } from "../../support/events.ts";
import { serverFrom } from "../../support/released.ts";
import { randomHex } from "../../support/rooms.ts";

// Each format keeps a folder here, which never changes: a store with an event whose second semifinal is under way, its
// export and summary, and its people's tokens.
const FIXTURES = join(import.meta.dirname, "../../fixtures/events");
const formats = readdirSync(FIXTURES);

test("the present format has a fixture", () => {
  expect(formats).toContain(`format-${EVENT_FORMAT}`);
});

test.each(formats)("an event of %s verifies, stands as it did, and is played to the end", async (format) => {
  const read = (name) => JSON.parse(readFileSync(join(FIXTURES, format, `${name}.json`), "utf8"));
  const [exported, { event, invite, tokens }] = [read("event"), read("people")];
  const verdict = verifyEvent(exported);
  expect(verdict).toMatchObject({ ok: true, value: { checked: 2 } });
  expect(summarizeEvent(verdict.value.event)).toMatchObject(read("summary"));

  const { url } = await serverFrom(join(FIXTURES, format, "mogisen.db"));
  const people = tokens.map((token) => new EventVisitor(url, event, token));
  expect((await people[0].get("/export")).entries.slice(0, exported.entries.length)).toEqual(exported.entries);
  expect((await new EventVisitor(url, event, randomHex()).attemptSignUp(invite, "補欠")).status).toBe(200);
  const { match, sides } = read("summary").matches.find(({ result }) => !result);
  await (await people[sides[1].entrant].inRoomOf(match)).act({ type: "concede", seat: 1 });
  await people[0].resultOf(match);
  expect((await finishEvent(people)).match(/\d(?=:)/g)).toEqual(["1", "2", "3", "4", "5", "5"]);
});
