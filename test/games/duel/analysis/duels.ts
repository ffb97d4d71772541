import fc from "fast-check";
import { duelSettingsSchema } from "../../../../src/games/duel/engine/settings.ts";
import { RULE_SETS } from "../../../../src/games/index.ts";
import { unwrap } from "../../../../src/rules/result.ts";
import { readScript } from "../../../../src/text/script/read.ts";

export function rulesWith({ hp = [35, 35], ...rules } = {}) {
  return duelSettingsSchema.parse({ fighters: hp.map((each, index) => ({ name: "AB"[index], hp: each })), ...rules });
}

/** A moves first. */
export const duelFrom = (settings, ...actions) =>
  unwrap(
    readScript(
      RULE_SETS,
      ["ルール: 決闘", "対戦者: A、B", ...settings, "A 先攻判定 [9,0]", "B 先攻判定 [1,0]", ...actions].join("\n"),
    ),
  ).match;

const orNull = (min, max) => fc.option(fc.integer({ min, max }), { freq: 2 });
const hp = fc.integer({ min: 1, max: 8 });

const handicap = (min, max) =>
  fc.option(fc.tuple(fc.integer({ min, max }), fc.integer({ min, max })), { freq: 2, nil: undefined });

/** Every house rule at once, on little HP. */
export const smallRules = fc
  .record({
    hp: fc.oneof(
      fc.tuple(hp, hp),
      hp.map((both) => [both, both]),
    ),
    abilityLock: fc.option(fc.integer({ min: 1, max: 4 })),
    healAmount: fc.integer({ min: 1, max: 6 }),
    criticalHealAmount: fc.integer({ min: 1, max: 40 }),
    healLimit: orNull(0, 2),
    survivalLimit: orNull(0, 2),
    criticals: fc.boolean(),
    hitThreshold: fc.integer({ min: 1, max: 10 }),
    turnCap: orNull(1, 7),
    hitModifier: handicap(-3, 3),
    damageModifier: handicap(-6, 3),
  })
  .map(rulesWith);
