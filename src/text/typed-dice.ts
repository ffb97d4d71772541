import type { Dice, DiceShape } from "../dice/dice.ts";
import { type Match, play } from "../match/match.ts";
import { pendingRequests } from "../match/requests.ts";
import { isLongerThan } from "../rules/characters.ts";
import type { RollInput } from "../rules/input.ts";
import { fold } from "../rules/phrase.ts";
import { accept, type Result, refuse } from "../rules/result.ts";
import type { FighterId, Game, RollRequest } from "../rules/rule-set.ts";
import { answerRoll, isRoll } from "../rules/step.ts";
import { readDice } from "./dice/read-dice.ts";
import { type Problem, problem } from "./problem.ts";
import { refusalProblem } from "./refusals.ts";
import { textOf } from "./rule-text.ts";

const MAX_TYPED_DICE_LENGTH = 1_000;

export interface TypedRolls<G extends Game> {
  readonly inputs: readonly RollInput[];
  /** The match once they are played. */
  readonly match: Match<G>;
}

export interface TypingOptions {
  /** The open rolls that this typist may answer, in the order that they will. */
  order?(open: readonly RollRequest[]): readonly RollRequest[];
  /** Leaves unrolled the checks between two numbers that cannot matter. */
  readonly skipMoot?: boolean;
}

export const diceShapeOf = ({ rules, state }: Match): DiceShape => textOf(rules).notation.diceShape(state.settings);

const TOO_LONG = problem(
  "bad-dice",
  `長すぎます。出目の欄は${MAX_TYPED_DICE_LENGTH}文字までです。`,
  `A dice field takes up to ${MAX_TYPED_DICE_LENGTH} characters.`,
);

/** Rolls as a forum or a dice bot shows them, in any width. */
export const readTypedDice = (match: Match, text: string): Result<Dice[], Problem> =>
  isLongerThan(text, MAX_TYPED_DICE_LENGTH) ? refuse(TOO_LONG) : readDice(fold(text), diceShapeOf(match));

export const firstFor =
  (fighter: FighterId) =>
  (open: readonly RollRequest[]): RollRequest[] =>
    open.toSorted((one, other) => Number(other.fighter === fighter) - Number(one.fighter === fighter));

/** Gives each of several typed numbers to the next roll that the match asks for. */
export function answerWithTyped<G extends Game>(
  from: Match<G>,
  text: string,
  { order = (open) => open, skipMoot = false }: TypingOptions = {},
): Result<TypedRolls<G>, Problem> {
  const rolls = readTypedDice(from, text);
  if (!rolls.ok) return rolls;
  const inputs: RollInput[] = [];
  let match = from;
  for (let used = 0; used < rolls.value.length; ) {
    const [request] = order(pendingRequests(match).filter(isRoll));
    if (!request) return refuse(tooMany(used));
    const skipped = skipMoot && request.moot && inputs.length > 0;
    const input = answerRoll(request, skipped ? null : (rolls.value[used++] ?? null));
    const played = play(match, input);
    if (!played.ok) return refuse(refusalProblem(match, played.refusal));
    inputs.push(input);
    match = played.value;
  }
  return accept({ inputs, match });
}

const tooMany = (used: number): Problem =>
  problem(
    "too-many-dice",
    `出目が多すぎます。今入れられるのは${used}回分です。`,
    `Too many dice: only ${used} of these rolls can be entered now.`,
  );
