import type { Dice } from "../dice/dice.ts";
import { type Shift, shiftsIn } from "../rules/adjust.ts";
import { adjusting, adjustmentsOf, type Input, isAdjusting } from "../rules/input.ts";
import { accept, type Result, unwrap } from "../rules/result.ts";
import type { Game } from "../rules/rule-set.ts";
import { type EffectiveEntry, effectiveEntries } from "./history.ts";
import { type Match, type MatchRefusal, playAll } from "./match.ts";
import { entryAt, stateAt } from "./moments.ts";
import type { Roleplay } from "./record.ts";
import { roleplayOf, written } from "./roleplay.ts";

/** An adjustment that set a value. Played again as it was, it would wipe out what the correction did to that value. */
export interface Overwrite<G extends Game = Game> {
  readonly adjustment: G["adjustment"];
  /** The change that it made when it was agreed. */
  readonly shift: Shift;
}

/** What is kept of such an adjustment. */
export type Kept = "change" | "value";

export interface Correction<G extends Game = Game> {
  /** The match rewound to the roll, with the right dice, and played on as far as its moves still fit. */
  readonly replayed: Match<G>;
  /** Later rolls that the corrected match never asks for. */
  readonly unneeded: readonly EffectiveEntry<G>[];
  /** The first move that no longer fits, and all after it. */
  readonly cutOff: readonly EffectiveEntry<G>[];
  readonly overwrites: readonly Overwrite<G>[];
  /** What brings the match as played to the corrected values. Null where the two cannot be compared. */
  readonly adjustments: readonly G["adjustment"][] | null;
}

/** An entry's move as it is to be played again in `now`. */
function replayOf<G extends Game>(
  match: Match<G>,
  { move, index }: EffectiveEntry<G>,
  now: G["state"],
  kept: Kept,
): { readonly move: Input<G>; readonly overwrites: readonly Overwrite<G>[] } {
  if (!isAdjusting<G>(move)) return { move, overwrites: [] };
  const agreed = adjustmentsOf(move);
  const shifts = shiftsIn(match.rules, stateAt(match, index), agreed);
  const overwrites: Overwrite<G>[] = [];
  const adjustments = [...agreed];
  for (const [place, adjustment] of agreed.entries()) {
    const shift = shifts[place];
    const asItWas = shift && shiftsIn(match.rules, now, adjustments.slice(0, place + 1))[place];
    if (!shift || shift.by === asItWas?.by) continue;
    overwrites.push({ adjustment, shift });
    if (kept === "change") adjustments[place] = shift;
  }
  return { move: overwrites.length > 0 ? adjusting(adjustments, move.reason) : move, overwrites };
}

/** Works out both ways of putting right the roll at `index`. */
export function correctRoll<G extends Game>(
  match: Match<G>,
  index: number,
  dice: Dice | null,
  kept: Kept = "change",
): Result<Correction<G>, MatchRefusal | G["refusal"]> {
  const { move } = entryAt(match, index);
  if (move.type !== "roll") throw new Error(`Entry ${index} is not a roll.`);
  const corrected = playAll(match, [
    { type: "rewind", to: index },
    { type: "roll", fighter: move.fighter, kind: move.kind, dice },
  ]);
  if (!corrected.ok) return corrected;

  const later = effectiveEntries(match).filter((entry) => entry.index > index);
  const unneeded: EffectiveEntry<G>[] = [];
  const overwrites: Overwrite<G>[] = [];
  let replayed = corrected.value;
  let fitting = 0;
  const passages = roleplayOf(match);
  let retold = index;
  const roleplayBefore = (end: number): Roleplay[] =>
    passages.flatMap(({ index: at, ...passage }) => (at > retold && at < end ? written(passage) : []));
  for (const [position, entry] of later.entries()) {
    const again = replayOf(match, entry, replayed.state, kept);
    overwrites.push(...again.overwrites);
    const played = playAll(replayed, [...roleplayBefore(entry.index), again.move]);
    if (played.ok) replayed = played.value;
    else if (entry.move.type === "roll") unneeded.push(entry);
    else break;
    if (played.ok) retold = entry.index;
    fitting = position + 1;
  }
  // What was written is kept, even where the moves that it went with no longer fit.
  replayed = unwrap(playAll(replayed, roleplayBefore(Infinity)));
  const cutOff = later.slice(fitting);
  const comparable = cutOff.length === 0 && !match.state.outcome && sameMoment(match, replayed);
  const adjustments = comparable ? match.rules.adjustmentsToward(match.state, replayed.state) : null;
  return accept({ replayed, unneeded, cutOff, overwrites, adjustments });
}

function sameMoment(one: Match, other: Match): boolean {
  const moment = ({ rules, state }: Match) =>
    [state.turn, ...rules.requests(state).flatMap(({ fighter, kind }) => [fighter, kind])].join();
  return moment(one) === moment(other);
}
