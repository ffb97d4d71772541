import { describe, expect, it } from "vitest";
import { pickOne, seededRandom } from "../../../src/dice/random.ts";
import { RULE_SETS } from "../../../src/games/index.ts";
import { attackOdds } from "../../../src/games/opposed/analysis/odds.ts";
import { allRolls } from "../../../src/games/opposed/engine/exchange.ts";
import { opposed } from "../../../src/games/opposed/index.ts";
import { play, startMatch } from "../../../src/match/match.ts";
import { randomInput } from "../../../src/rules/random-play.ts";
import { unwrap } from "../../../src/rules/result.ts";
import { answerRoll, step } from "../../../src/rules/step.ts";
import { LANGUAGES } from "../../../src/text/language.ts";
import { describeEntry } from "../../../src/text/log.ts";
import { writeThreads } from "../../../src/text/post.ts";
import { readScript } from "../../../src/text/script/read.ts";
import { writeScript } from "../../../src/text/script/write.ts";
import { randomSettings } from "./random-settings.ts";

const SEEDS = Array.from({ length: 30 }, (_, seed) => seed);

function interference({ fighters }, random) {
  const fighter = random(fighters.length);
  if (random(60) === 0) return { type: "concede", fighter };
  return random(20) === 0
    ? { type: "adjust", adjustment: { fighter, field: "hp", value: random(2) }, reason: "" }
    : null;
}

function randomMatch(seed) {
  const random = seededRandom(seed);
  let match = unwrap(startMatch(opposed, randomSettings(pickOne([2, 2, 3, 5, 12], random), random)));
  for (let count = 0; count < 80 && !match.state.outcome; count++) {
    const odd = interference(match.state, random);
    const input = randomInput(opposed, match.state, random);
    const named =
      input.type === "command" && random(4) === 0 ? { ...input, command: { ...input.command, code: "レン" } } : input;
    match = (odd && play(match, odd).value) || unwrap(play(match, named));
  }
  return match;
}

describe.each(LANGUAGES)("under random settings, in %s", (language) => {
  it("a match replays from its script, and its opening post gives its settings", () => {
    let finished = 0;
    for (const match of SEEDS.map(randomMatch)) {
      const read = (text) => unwrap(readScript(RULE_SETS, text)).match.state;
      expect(read(writeScript(match, language))).toEqual(match.state);
      expect(read(writeThreads(match, language).referee.post).settings).toEqual(match.state.settings);
      const log = match.record.entries.flatMap((_, index) => describeEntry(match, index, language));
      expect(JSON.stringify(log)).not.toMatch(/undefined|NaN|false/);
      expect(opposed.requests(match.state).length === 0).toBe(match.state.outcome !== null);
      finished += Number(match.state.outcome !== null);
    }
    expect(finished).toBeGreaterThan(10);
  });
});

/** Rolls every face of every roll through the referee, up to the next declaration. */
function enumerate(state, seen = { hit: 0, meanDamage: 0, knockout: 0, countered: 0, counteredOut: 0 }) {
  const [request] = opposed.requests(state);
  if (request?.type !== "roll") return seen;
  const rolled = allRolls(state.settings).map((dice) => unwrap(step(opposed, state, answerRoll(request, dice))));
  // A tie that is rolled again leads back to the same state, and so only shares its chance out among the rest.
  const ends = rolled.filter(({ events }) => !events.some(({ reason }) => reason === "reroll"));
  const later = new Map();
  for (const { state: after, events } of ends) {
    const key = JSON.stringify([after.phase, after.fighters, after.downed]);
    if (!later.has(key)) later.set(key, enumerate(after));
    for (const [name, chance] of Object.entries(later.get(key))) seen[name] += chance / ends.length;
    for (const { type, hit, cause, amount, fighter } of events) {
      if (type === "judged" && hit) seen.hit += 1 / ends.length;
      if (type === "damaged")
        seen[cause === "hit" ? "meanDamage" : "countered"] += (cause === "hit" ? amount : 1) / ends.length;
      if (type === "fell") seen[fighter === 1 ? "knockout" : "counteredOut"] += 1 / ends.length;
    }
  }
  return seen;
}

it.each(SEEDS.slice(0, 12))("the odds agree with enumeration through the referee, under random settings %i", (seed) => {
  const random = seededRandom(`odds ${seed}`);
  const settings = randomSettings(2, random);
  const fighters = settings.fighters.map(({ hp }) => ({ hp: Math.min(hp, 1 + random(3) ** 4) }));
  const { state } = opposed.start(opposed.settingsSchema.parse({ ...settings, start: { order: [0, 1], fighters } }));
  const declared = unwrap(step(opposed, state, { type: "command", fighter: 0, command: { type: "attack" } })).state;
  const odds = attackOdds(state, 0, 1);
  for (const [name, chance] of Object.entries(enumerate(declared)))
    expect([name, odds[name]]).toEqual([name, expect.closeTo(chance, 9)]);
});
