import { expect, test } from "vitest";
import { collectionUnder } from "../../src/web/characters/backup/stored.ts";

const rule = (name, turnCap, id = "duel") => ({ name, rules: { id, version: 1 }, settings: { turnCap }, hp: [35] });

test("a backup's house rules are added, a namesake takes a number, and a second restore adds nothing", () => {
  const { merge } = collectionUnder("house-rules.1", []);
  const arrived = [rule("道場", 5), rule("道場", 9, "opposed"), rule("短期", 3)];
  const { value, fates } = merge([rule("道場", 9), rule("短期", 3)], arrived);
  expect(fates).toEqual(["copied", "added", "same"]);
  expect(value.map(({ name }) => name)).toEqual(["道場", "短期", "道場 2", "道場"]);
  expect(merge(value, arrived)).toEqual({ value, fates: ["same", "same", "same"] });
});
