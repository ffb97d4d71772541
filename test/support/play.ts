import { seededRandom } from "../../src/dice/random.ts";
import { play, startMatch } from "../../src/match/match.ts";
import { randomInput } from "../../src/rules/random-play.ts";
import { unwrap } from "../../src/rules/result.ts";

/** Plays random legal inputs until the result, or for `steps` entries. */
export function randomMatch(rules, setup, seed, steps = 400) {
  const random = seededRandom(seed);
  let match = unwrap(startMatch(rules, setup));
  while (!match.state.outcome && match.record.entries.length < steps) {
    match = unwrap(play(match, randomInput(rules, match.state, random)));
  }
  return match;
}
