import { expect, test } from "vitest";
import { withBots } from "../../src/web/companion/setup-draft.ts";

const after = (typedDice, ...seatings) => seatings.reduce(withBots, { bots: [], typedDice }).typedDice;

test("a bot turns to this device's dice, and a person in its place brings the forum's back", () => {
  expect(after(true, [null, "perfect"])).toBe(false);
  expect(after(true, [null, "perfect"], [null, null])).toBe(true);
});

test("the dice turn back only with the last bot, also when its fighter is removed", () => {
  expect(after(true, [null, "a", "b"], [null, null, "b"])).toBe(false);
  expect(after(true, [null, "a", "b"], [null, null, "b"], [null, null])).toBe(true);
});

test("people who had chosen this device's dice keep them", () => {
  expect(after(false, [null, "perfect"], [null, null])).toBe(false);
});

test("a draft that the first release stored with a bot returns to the forum's dice", () => {
  expect(withBots({ bots: [null, "perfect"], typedDice: false }, [null, null]).typedDice).toBe(true);
});
