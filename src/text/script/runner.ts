import type { Dice } from "../../dice/dice.ts";
import { type Match, play } from "../../match/match.ts";
import type { Move, Roleplay } from "../../match/record.ts";
import { pendingRequests } from "../../match/requests.ts";
import type { Input } from "../../rules/input.ts";
import type { Phrase } from "../../rules/phrase.ts";
import { itemAt, type Result } from "../../rules/result.ts";
import type { Game } from "../../rules/rule-set.ts";
import { answerRoll, answers, isRoll } from "../../rules/step.ts";
import { type LineProblem, type Problem, problem } from "../problem.ts";
import { describeAwaited, refusalProblem } from "../refusals.ts";
import type { RuleText } from "../rule-text.ts";
import { textOf } from "../rule-text.ts";
import { readActionLine } from "./action-line.ts";
import { Cursor } from "./cursor.ts";
import type { Line } from "./lines.ts";
import { readRoleplay } from "./roleplay.ts";

/** Plays action lines, adding the rolls and commands that the notation lets them leave out. */
export class ScriptRunner<G extends Game> {
  match: Match<G>;
  readonly #text: RuleText<G>;
  readonly #omittedDice: Dice | undefined;
  /** A redundant line has been passed over since the last command. */
  #passedOver = false;

  constructor(match: Match<G>, omittedDice?: Dice) {
    this.match = match;
    this.#text = textOf(match.rules);
    this.#omittedDice = omittedDice;
  }

  /** Plays lines up to the first that fails, and gives its problem and how many lines were left. */
  playLines(lines: readonly Line[]): { readonly failure: LineProblem; readonly left: number } | undefined {
    const names = this.match.state.settings.fighters.map(({ name }) => name);
    for (let at = 0; at < lines.length; ) {
      const line = itemAt(lines, at);
      const roleplay = readRoleplay(lines, at, names);
      const failure = roleplay ? this.#playRoleplay(roleplay.read) : this.#playLine(line.text);
      if (failure) return { failure: { ...failure, line: line.number }, left: lines.length - at };
      at += roleplay?.length ?? 1;
    }
  }

  #playRoleplay(read: Result<Roleplay, Problem>): Problem | undefined {
    return read.ok ? this.#play(read.value) : read.refusal;
  }

  /** Plays the whole line, or none of it. */
  #playLine(line: Phrase): Problem | undefined {
    const read = readActionLine(this.match.rules, this.match.state, new Cursor(line));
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
    const { notation } = this.#text;
    const implied: Input<G>[] = [];
    let late: Problem | undefined;
    for (;;) {
      if (!this.#passedOver && notation.isRedundant?.(this.match, input)) {
        this.#passedOver = true;
        return undefined;
      }
      late ??= notation.tooLate?.(this.match, input);
      const roll = this.#isAwaitedRoll(input) ? undefined : this.#omittedRoll();
      const leftOut = roll ?? notation.implied?.(this.match, input, implied);
      if (!leftOut) {
        const failure = this.#misplaced(input) ?? this.#play(input);
        return failure && (late ?? failure);
      }
      if (!roll) implied.push(leftOut);
      if (leftOut.type === "command") late = undefined;
      const failure = this.#play(leftOut);
      if (failure) return failure;
    }
  }

  #isAwaitedRoll(input: Input<G>): boolean {
    return input.type === "roll" && pendingRequests(this.match).some((request) => answers(input, request));
  }

  #omittedRoll(): Input<G> | undefined {
    const request = pendingRequests(this.match).find(isRoll);
    return request && this.#omittedDice && answerRoll(request, this.#omittedDice);
  }

  #misplaced(input: Input<G>): Problem | undefined {
    const requests = pendingRequests(this.match);
    if (input.type === "roll" && requests.length > 0 && !requests.some(isRoll)) {
      return problem(
        "unneeded-roll",
        `ここでこの出目は使いません。待っているのは${describeAwaited(this.match, "ja")}です。`,
        `This roll is not needed here. The match is waiting for ${describeAwaited(this.match, "en")}.`,
      );
    }
    if (input.type !== "command" || !requests.some(isRoll)) return undefined;
    return problem(
      "missing-roll",
      `この行の前に、${describeAwaited(this.match, "ja")}の出目が必要です。`,
      `A roll is missing before this line: ${describeAwaited(this.match, "en")}.`,
    );
  }

  #play(input: Move<G>): Problem | undefined {
    const played = play(this.match, input);
    if (!played.ok) return refusalProblem(this.match, played.refusal);
    this.match = played.value;
    if (input.type === "command") this.#passedOver = false;
    return undefined;
  }
}
