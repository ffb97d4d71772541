import { type AnyAdjustment, isShift, MAX_ADJUSTMENTS, type Shift } from "../../rules/adjust.ts";
import { accept, type Result, refuse } from "../../rules/result.ts";
import type { FighterId, Game } from "../../rules/rule-set.ts";
import { bilingual, type Language, listed } from "../language.ts";
import { type Problem, problem } from "../problem.ts";
import { type Notation, nameOf } from "../rule-text.ts";
import { type Cursor, spell } from "./cursor.ts";
import { SHARED_VERBS } from "./keywords.ts";

const VERB = { adjust: SHARED_VERBS.adjust };
const SIGNED = /(?:([-−ー‐–—])|[+±]) ?(\d+(?:,\d{3}(?!\d))*)/y;

const TOO_MANY = problem(
  "too-many-adjustments",
  `1回の裁定にまとめられるのは${MAX_ADJUSTMENTS}件までです。`,
  `One line holds up to ${MAX_ADJUSTMENTS} adjustments.`,
);

type Read<G extends Game> = Result<AnyAdjustment<G>, Problem>;

function readShift({ gauges = {} }: Pick<Notation, "gauges">, cursor: Cursor, fighter: FighterId): Shift | undefined {
  const field = cursor.keyword(gauges);
  const [, minus, digits] = (field && cursor.pattern(SIGNED, bilingual("増減（-5など）", "a change (-5)"))) || [];
  if (!field || !digits) return undefined;
  const amount = Number(digits.replaceAll(",", ""));
  return { fighter, field, by: minus ? 0 - amount : amount };
}

/** The rule set reads first, since a signed number may begin one of its own: `HP +100 3ターン`. */
function readOne<G extends Game>(
  notation: Notation<G>,
  state: G["state"],
  cursor: Cursor,
  fighter: FighterId,
): Read<G> {
  const start = cursor.at;
  const own = notation.readAdjustment(cursor, fighter, state);
  if (own.ok) return own;
  cursor.at = start;
  const shift = readShift(notation, cursor, fighter);
  if (shift) return accept(shift);
  cursor.at = start;
  return refuse(cursor.unexpected());
}

/** After another fighter's name `裁定` may be left out, unless that name could be read as a change. */
function readFurther<G extends Game>(notation: Notation<G>, state: G["state"], cursor: Cursor, last: FighterId) {
  const start = cursor.at;
  const named = cursor.candidates(state.settings.fighters.map(({ name }) => name));
  const readings = [
    ...named.map(({ index, end }) => ({ fighter: index, at: end, verb: true })),
    { fighter: last, at: start, verb: false },
    ...named.map(({ index, end }) => ({ fighter: index, at: end, verb: false })),
  ];
  for (const { fighter, at, verb } of readings) {
    cursor.at = at;
    if (verb && !cursor.keyword(VERB)) continue;
    const read = readOne(notation, state, cursor, fighter);
    if (read.ok) return read.value;
  }
  cursor.at = start;
}

/** What follows `NAME 裁定`, up to the reason. */
export function readAdjustments<G extends Game>(
  notation: Notation<G>,
  state: G["state"],
  cursor: Cursor,
  fighter: FighterId,
): Result<AnyAdjustment<G>[], Problem> {
  const first = readOne(notation, state, cursor, fighter);
  if (!first.ok) return first;
  const adjustments: AnyAdjustment<G>[] = [];
  for (let next: AnyAdjustment<G> | undefined = first.value; next; ) {
    if (adjustments.push(next) > MAX_ADJUSTMENTS) return refuse(TOO_MANY);
    next = readFurther(notation, state, cursor, next.fighter);
  }
  return accept(adjustments);
}

/** One change, without its fighter: `HP -5`. */
export function writeChange<G extends Game>(
  notation: Notation<G>,
  adjustment: AnyAdjustment<G>,
  state: G["state"],
  language: Language,
): string {
  if (!isShift(adjustment)) return notation.writeAdjustment(adjustment, state, language);
  const { field, by } = adjustment;
  return `${spell(notation.gauges?.[field] ?? [field, field], language)} ${by < 0 ? "" : "+"}${by}`;
}

/** A fighter is named where they are not the one before. */
export function writeAdjustments<G extends Game>(
  notation: Notation<G>,
  adjustments: readonly AnyAdjustment<G>[],
  state: G["state"],
  language: Language,
): string {
  const parts = adjustments.map((adjustment, place) => {
    const change = writeChange(notation, adjustment, state, language);
    if (adjustment.fighter === adjustments[place - 1]?.fighter) return change;
    return `${nameOf(state, adjustment.fighter)} ${spell(VERB.adjust, language)} ${change}`;
  });
  return listed(parts, language);
}
