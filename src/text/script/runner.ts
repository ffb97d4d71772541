import type { Dice } from "../../dice/dice.ts";
import { type Match, play } from "../../match/match.ts";
import { pendingRequests } from "../../match/requests.ts";
import type { Input } from "../../rules/input.ts";
import type { Game } from "../../rules/rule-set.ts";
import { answerRoll, answers, isRoll } from "../../rules/step.ts";
import { type Problem, problem } from "../problem.ts";
import { describeAwaited, refusalProblem } from "../refusals.ts";
import type { RuleText } from "../rule-text.ts";
import { textOf } from "../rule-texts.ts";
import { readActionLine } from "./action-line.ts";
import { Cursor } from "./cursor.ts";
import type { Phrase } from "./phrase.ts";

/** Plays action lines, adding the rolls and commands that the notation lets them leave out. */
export class ScriptRunner<G extends Game> {
  match: Match<G>;
  readonly #text: RuleText<G>;
  readonly #omittedDice: Dice | undefined;
  /** The record's length when a redundant line was last passed over. */
  #passedOverAt = -1;

  constructor(match: Match<G>, omittedDice?: Dice) {
    this.match = match;
    this.#text = textOf(match.rules);
    this.#omittedDice = omittedDice;
  }

  /** Plays the whole line, or none of it. */
  playLine(line: Phrase): Problem | undefined {
    const read = readActionLine(this.#text, this.match.state, new Cursor(line));
    if (!read.ok) return read.refusal;
    const before = this.match;
    for (const input of read.value) {
      const failure = this.#feed(input);
      if (failure) {
        this.match = before;
        return failure;
      }
    }
    return undefined;
  }

  /** Fills in omitted rolls up to the next decision. */
  finish(): void {
    for (let roll = this.#omittedRoll(); roll && !this.#play(roll); ) roll = this.#omittedRoll();
  }

  #feed(input: Input<G>): Problem | undefined {
    for (;;) {
      const { length } = this.match.record.entries;
      if (length !== this.#passedOverAt && this.#text.notation.isRedundant?.(this.match, input)) {
        this.#passedOverAt = length;
        return undefined;
      }
      const leftOut = this.#leftOutBefore(input);
      if (!leftOut) return this.#missingRoll(input) ?? this.#play(input);
      const failure = this.#play(leftOut);
      if (failure) return failure;
    }
  }

  #leftOutBefore(input: Input<G>): Input<G> | undefined {
    const requests = pendingRequests(this.match);
    if (requests.some(isRoll)) {
      return requests.some((request) => answers(input, request)) ? undefined : this.#omittedRoll();
    }
    return requests.length > 0 ? this.#text.notation.implied?.(this.match, input) : undefined;
  }

  #omittedRoll(): Input<G> | undefined {
    const request = pendingRequests(this.match).find(isRoll);
    return request && this.#omittedDice && answerRoll(request, this.#omittedDice);
  }

  #missingRoll(input: Input<G>): Problem | undefined {
    if (input.type !== "command" || !pendingRequests(this.match).some(isRoll)) return undefined;
    return problem(
      "missing-roll",
      `この行の前に、${describeAwaited(this.match, "ja")}の出目が必要です。`,
      `A roll is missing before this line: ${describeAwaited(this.match, "en")}.`,
    );
  }

  #play(input: Input<G>): Problem | undefined {
    const played = play(this.match, input);
    if (!played.ok) return refusalProblem(this.match, played.refusal);
    this.match = played.value;
    return undefined;
  }
}
