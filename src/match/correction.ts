import type { Dice } from "../dice/dice.ts";
import { accept, type Result, unwrap } from "../rules/result.ts";
import type { Game } from "../rules/rule-set.ts";
import { type EffectiveEntry, effectiveEntries } from "./history.ts";
import { type Match, type MatchRefusal, playAll } from "./match.ts";
import { entryAt } from "./moments.ts";
import type { Roleplay } from "./record.ts";
import { roleplayOf } from "./roleplay.ts";

export interface Correction<G extends Game = Game> {
  /** The match rewound to the roll, with the right dice, and played on as far as its moves still fit. */
  readonly replayed: Match<G>;
  /** Later rolls that the corrected match never asks for. */
  readonly unneeded: readonly EffectiveEntry<G>[];
  /** The first move that no longer fits, and all after it. */
  readonly cutOff: readonly EffectiveEntry<G>[];
  /** What brings the match as played to the corrected values. Null where the two cannot be compared. */
  readonly adjustments: readonly G["adjustment"][] | null;
}

/** Works out both ways of putting right the roll at `index`. */
export function correctRoll<G extends Game>(
  match: Match<G>,
  index: number,
  dice: Dice | null,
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
  let replayed = corrected.value;
  let fitting = 0;
  const passages = roleplayOf(match);
  let retold = index;
  const roleplayBefore = (end: number): Roleplay[] =>
    passages.flatMap(({ index: at, fighter, text }) =>
      at > retold && at < end ? { type: "roleplay", fighter, text } : [],
    );
  for (const [position, entry] of later.entries()) {
    const played = playAll(replayed, [...roleplayBefore(entry.index), entry.move]);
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
  return accept({ replayed, unneeded, cutOff, adjustments });
}

function sameMoment(one: Match, other: Match): boolean {
  const moment = ({ rules, state }: Match) =>
    [state.turn, ...rules.requests(state).flatMap(({ fighter, kind }) => [fighter, kind])].join();
  return moment(one) === moment(other);
}
