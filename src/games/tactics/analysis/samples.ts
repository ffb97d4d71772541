import type { Work } from "../../../analysis/work.ts";
import { seededRandom } from "../../../dice/random.ts";
import { itemAt } from "../../../rules/result.ts";
import type { Unit } from "../engine/model/commands.ts";
import type { TacticsEvent } from "../engine/model/events.ts";
import type { TacticsState } from "../engine/model/state.ts";
import { answer, requestsOf } from "../engine/steps/agenda.ts";
import { decided } from "./branches.ts";
import { FACES } from "./clash.ts";
import { type Future, tollAfter, UNHARMED } from "./tolls.ts";

const MAX_SAMPLES = 22_500;
/** An attack with very many rolls is played out fewer times, which bounds the time. */
const MAX_ROLLS = 900_000;
const ROLLS_A_SLICE = 2000;
const STANDARD_ERRORS = 3;

/** How far off a chance from so many samples may be. A chance of one half is the least certain. */
export const samplingError = (samples: number): number => (STANDARD_ERRORS * 0.5) / Math.sqrt(samples);

/** Has the referee play the declared attack out many times. The dice are seeded, so the answer is always the same. */
export function* sampledFutures(declared: TacticsState, units: readonly Unit[]): Work<Future[]> {
  const random = seededRandom("odds");
  const start = { ...declared, agenda: declared.agenda.slice(-1) };
  const samples: Omit<Future, "chance">[] = [];
  let rolls = 0;
  // The first 命中 die decides most, so it takes each face in turn, and only whole rounds of them are played.
  while (samples.length % FACES > 0 || (samples.length < MAX_SAMPLES && rolls < MAX_ROLLS)) {
    const events: TacticsEvent[] = [];
    let state: TacticsState = start;
    for (let face = samples.length % FACES; state.agenda.length > 0; face = random(FACES)) {
      const request = itemAt(requestsOf(state), 0);
      const next =
        request.type === "roll" ? answer(state, request.fighter, request.shape.min + face) : decided(state, request);
      state = next.state;
      events.push(...next.events);
      if (++rolls % ROLLS_A_SLICE === 0) yield Math.min(1, Math.max(samples.length / MAX_SAMPLES, rolls / MAX_ROLLS));
    }
    samples.push({ state, tolls: units.map((unit) => tollAfter(UNHARMED, unit, events)) });
  }
  return samples.map(({ state, tolls }) => ({ state, tolls, chance: 1 / samples.length }));
}
