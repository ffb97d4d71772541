import type { Dice } from "../../dice/dice.ts";
import { type Match, play } from "../../match/match.ts";
import { type Entry, MAX_ENTRIES } from "../../match/record.ts";
import { pendingRequests } from "../../match/requests.ts";
import type { Input } from "../../rules/input.ts";
import type { Game } from "../../rules/rule-set.ts";
import { answerRoll, answers, isRoll } from "../../rules/step.ts";
import { type Problem, problem } from "../problem.ts";
import { describeAwaited, refusalProblem } from "../refusals.ts";
import type { RuleText } from "../rule-text.ts";
import { textOf } from "../rule-text.ts";
import { readActionLine } from "./action-line.ts";
import { Cursor } from "./cursor.ts";
import type { Phrase } from "./phrase.ts";

/** More than a notation ever looks back. */
const RECENT_ENTRIES = 64;

/** Plays action lines, adding the rolls and commands that the notation lets them leave out. */
export class ScriptRunner<G extends Game> {
  /** The match without its older entries, since every move copies the record that it is played on. */
  #recent: Match<G>;
  readonly #older: { entries: Entry<G>[]; states: G["state"][] } = { entries: [], states: [] };
  readonly #text: RuleText<G>;
  readonly #omittedDice: Dice | undefined;
  /** A redundant line has been passed over since the last command. */
  #passedOver = false;

  constructor(match: Match<G>, omittedDice?: Dice) {
    this.#recent = match;
    this.#text = textOf(match.rules);
    this.#omittedDice = omittedDice;
  }

  get match(): Match<G> {
    const { record, states } = this.#recent;
    const entries = this.#older.entries.concat(record.entries);
    return { ...this.#recent, record: { ...record, entries }, states: this.#older.states.concat(states) };
  }

  /** Plays the whole line, or none of it. */
  playLine(line: Phrase): Problem | undefined {
    this.#setOlderAside();
    const read = readActionLine(this.#recent.rules, this.#recent.state, new Cursor(line));
    if (!read.ok) return read.refusal;
    const before = this.#recent;
    for (const input of read.value) {
      const failure = this.#feed(input);
      if (failure) {
        this.#recent = before;
        return failure;
      }
    }
    return undefined;
  }

  /** Fills in omitted rolls up to the next decision. */
  finish(): void {
    for (let roll = this.#omittedRoll(); roll && !this.#play(roll); ) roll = this.#omittedRoll();
  }

  #setOlderAside(): void {
    const { record, states } = this.#recent;
    const count = record.entries.length - RECENT_ENTRIES;
    if (count < RECENT_ENTRIES) return;
    for (const entry of record.entries.slice(0, count)) this.#older.entries.push(entry);
    for (const state of states.slice(0, count)) this.#older.states.push(state);
    const entries = record.entries.slice(count);
    this.#recent = { ...this.#recent, record: { ...record, entries }, states: states.slice(count) };
  }

  #feed(input: Input<G>): Problem | undefined {
    const { notation } = this.#text;
    const implied: Input<G>[] = [];
    let late: Problem | undefined;
    for (;;) {
      if (!this.#passedOver && notation.isRedundant?.(this.#recent, input)) {
        this.#passedOver = true;
        return undefined;
      }
      late ??= notation.tooLate?.(this.#recent, input);
      const roll = this.#isAwaitedRoll(input) ? undefined : this.#omittedRoll();
      const leftOut = roll ?? notation.implied?.(this.#recent, input, implied);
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
    return input.type === "roll" && pendingRequests(this.#recent).some((request) => answers(input, request));
  }

  #omittedRoll(): Input<G> | undefined {
    const request = pendingRequests(this.#recent).find(isRoll);
    return request && this.#omittedDice && answerRoll(request, this.#omittedDice);
  }

  #misplaced(input: Input<G>): Problem | undefined {
    const requests = pendingRequests(this.#recent);
    if (input.type === "roll" && requests.length > 0 && !requests.some(isRoll)) {
      return problem(
        "unneeded-roll",
        `ここでこの出目は使いません。待っているのは${describeAwaited(this.#recent, "ja")}です。`,
        `This roll is not needed here. The match is waiting for ${describeAwaited(this.#recent, "en")}.`,
      );
    }
    if (input.type !== "command" || !requests.some(isRoll)) return undefined;
    return problem(
      "missing-roll",
      `この行の前に、${describeAwaited(this.#recent, "ja")}の出目が必要です。`,
      `A roll is missing before this line: ${describeAwaited(this.#recent, "en")}.`,
    );
  }

  #play(input: Input<G>): Problem | undefined {
    const isFull = this.#older.entries.length + this.#recent.record.entries.length >= MAX_ENTRIES;
    const played = play(isFull ? this.match : this.#recent, input);
    if (!played.ok) return refusalProblem(this.#recent, played.refusal);
    this.#recent = played.value;
    if (input.type === "command") this.#passedOver = false;
    return undefined;
  }
}
