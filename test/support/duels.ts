import fc from "fast-check";
import { seededRandom } from "../../src/dice/random.ts";
import { duelSettingsSchema } from "../../src/games/duel/engine/settings.ts";
import { duel } from "../../src/games/duel/index.ts";
import { play, startMatch } from "../../src/match/match.ts";
import { randomInput } from "../../src/rules/random-play.ts";
import { unwrap } from "../../src/rules/result.ts";

const AWKWARD = [
  "アオイ",
  "アオイ 改",
  "Ａｏｉ",
  "No.7",
  "#1",
  "＃ハッシュ",
  "A、B",
  "vs",
  "ジャン・リュック",
  "HP",
  "<b>",
  "ﾚﾝ",
  "𠮷田",
  "a\\",
  "「名」",
  "引き分け",
];
const limit = (max) => fc.option(fc.integer({ min: 0, max }));

const duelSetups = fc
  .record({
    fighters: fc.tuple(
      ...[0, 1].map(() => fc.record({ name: fc.constantFrom(...AWKWARD), hp: fc.integer({ min: 1, max: 40 }) })),
    ),
    abilityLock: fc.option(fc.integer({ min: 1, max: 4 })),
    healAmount: fc.integer({ min: 1, max: 6 }),
    criticalHealAmount: fc.integer({ min: 1, max: 12 }),
    healLimit: limit(3),
    survivalLimit: limit(2),
    criticals: fc.boolean(),
    hitThreshold: fc.integer({ min: 1, max: 10 }),
    turnCap: fc.option(fc.integer({ min: 1, max: 12 })),
    hitModifier: fc.constantFrom(undefined, undefined, [1, 0], [-2, 3]),
    damageModifier: fc.constantFrom(undefined, undefined, [0, -2], [4, 4]),
    notes: fc.array(fc.constantFrom("場外は負け", "see #3: no fire", "HP: 1"), { maxLength: 2 }),
  })
  .filter((setup) => duelSettingsSchema.safeParse(setup).success);

function eventfulMove(match, random) {
  const fighter = random(2);
  const reason = ["", "罠 #2", '「"引用"」'][random(3)];
  switch (random(40)) {
    case 0:
    case 1:
      return { type: "rewind", to: random(match.states.length) };
    case 2:
      return {
        type: "adjust",
        adjustment: { fighter, field: ["hp", "damage", "healing"][random(3)], value: random(9) },
        reason,
      };
    case 3:
      return { type: "adjust", adjustment: { fighter, field: "ability", value: "WIZ" }, reason };
    case 5: {
      const shift = () => ({ fighter: random(2), field: ["hp", "damage", "healing"][random(3)], by: random(15) - 7 });
      return { type: "adjustments", adjustments: Array.from({ length: 1 + random(3) }, shift), reason };
    }
    case 4:
      return [{ type: "draw" }, { type: "concede", fighter }][random(8)];
  }
  const input = randomInput(duel, match.state, random);
  const named = input.type === "command" && input.command.type !== "ability" && random(4) === 0;
  return named ? { ...input, command: { ...input.command, code: "【秘剣】#9 [1,1]」" } } : input;
}

/** Random duels under random house rules, with rewinds, adjustments and awkward names. */
export const eventfulDuels = fc
  .tuple(duelSetups, fc.nat(), fc.integer({ min: 0, max: 90 }))
  .map(([setup, seed, steps]) => {
    const random = seededRandom(seed);
    let match = unwrap(startMatch(duel, setup));
    for (let step = 0; step < steps && !match.state.outcome; step++) {
      const move = eventfulMove(match, random);
      const played = move && play(match, move);
      if (played?.ok) match = played.value;
    }
    return match;
  });
