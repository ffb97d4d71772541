import { expect, it } from "vitest";
import { pickOne, seededRandom } from "../../src/dice/random.ts";
import { eventEntrySchema } from "../../src/event/entries.ts";
import { openEvent } from "../../src/event/fold.ts";
import { scheduleOf } from "../../src/event/schedule.ts";
import { checkLots } from "../../src/event/verify.ts";
import { PureEvent } from "./events.ts";

function randomEvent(random) {
  const pick = (...items) => pickOne(items, random);
  const thirdPlace = pick(true, false);
  const format = pick(
    { type: "knockout", thirdPlace },
    { type: "knockout", thirdPlace },
    { type: "round-robin" },
    { type: "groups", groups: 2 + random(2), advance: 1 + random(2), thirdPlace },
  );
  const size = format.type === "knockout" ? pick(2, 3, 5, 6, 13, 33) : 6 + random(4);
  const event = new PureEvent(size, { format, draw: pick("rematch", "roll") });
  for (const type of ["draw-lots", "start"]) event.act({ type });
  return event;
}

function interrupt(event, random) {
  const pick = (...items) => pickOne(items, random);
  const [match, entrant] = [random(event.event.matches.length), pickOne(event.event.seeds, random)];
  pick(
    () => event.act({ type: "withdraw", entrant }),
    () => event.signUp() ?? event.act({ type: "substitute", entrant, by: event.event.entrants.length }),
    () => event.act({ type: "result", match, score: pick("first", "second", "draw", "neither"), cause: "ruling" }),
    () => event.act({ type: "replay", match }),
    () => event.deleteRoom(match) ?? event.act({ type: "replay", match }),
    () => event.report(match, pick(null, null, "first", "second", "draw")),
  )();
}

it.each(Array.from({ length: 60 }, (_, seed) => seed))("random event %i ends, whatever interrupts it", (seed) => {
  const random = seededRandom(seed);
  const event = randomEvent(random);
  for (let interruptions = 12, steps = 0; event.summary.phase !== "finished"; steps++) {
    const { open } = event;
    expect(open.length).toBeGreaterThan(0);
    expect(steps).toBeLessThan(600);
    const playing = open.flatMap(({ sides }) => sides.map(({ entrant }) => entrant));
    const inKnockout = open.flatMap(({ stage, sides }) =>
      stage === "knockout" ? sides.map(({ entrant }) => entrant) : [],
    );
    expect(new Set(inKnockout).size).toBe(inKnockout.length);
    expect(playing.filter((id) => event.event.entrants[id - 1].status !== "admitted")).toEqual([]);
    if (random(3) === 0 && interruptions-- > 0) interrupt(event, random);
    else
      event.report(pickOne(open, random).match, pickOne(["first", "second", "first", "second", "draw", null], random));
  }
  const { standings } = event.summary;
  expect(event.open).toEqual([]);
  expect(standings.map(({ entrant }) => entrant).sort()).toEqual(event.event.seeds.toSorted());
  const best = scheduleOf(event.event).fixtures.findLast(({ stage }) => stage === "knockout")?.winner === null ? 2 : 1;
  expect(standings.map(({ place }) => place)).toEqual(
    standings.map(({ place }) => Math.max(best, 1 + standings.filter((other) => other.place < place).length)),
  );
  expect(openEvent(event.entries.map((entry) => eventEntrySchema.parse(entry)))).toEqual(event.event);
  expect(checkLots(event.entries).filter(({ fair }) => !fair)).toEqual([]);
});
