import type { Dice } from "../../dice/dice.ts";
import { entryAt, type Match, stateAt } from "../../match/moments.ts";
import { isInput } from "../../match/record.ts";
import type { RollInput } from "../../rules/input.ts";
import type { FighterId, Game, Gauge } from "../../rules/rule-set.ts";
import { answers } from "../../rules/step.ts";
import type { Language } from "../language.ts";
import { describeEntry } from "../log.ts";
import { type LogLine, textOf, wordsOf } from "../rule-text.ts";
import type { Beat } from "./scenes.ts";
import type { Moment } from "./story-text.ts";

export interface CardRoll {
  /** Its entry in the record. */
  readonly index: number;
  readonly fighter: FighterId;
  /** Its kind in a word: 命中. */
  readonly name: string;
  readonly dice: Dice;
  /** As the forum shows it. */
  readonly text: string;
}

export interface CardHp extends Gauge {
  readonly fighter: FighterId;
  readonly before: number;
}

/** A beat in words. */
export interface Card {
  readonly rolls: readonly CardRoll[];
  /** What a closed card says. If this and `rolls` are empty, the beat needs no card. */
  readonly gist: readonly LogLine[];
  /** All of it, with the working. */
  readonly lines: readonly (LogLine & { readonly index: number })[];
  readonly moments: readonly Moment[];
  /** Every fighter's, as it stood then. */
  readonly hp: readonly CardHp[];
}

/** Empty for a rule set that has no HP. */
export const hpIn = (match: Match, state: Game["state"]): Gauge[] =>
  state.settings.fighters.flatMap((_, fighter) => match.rules.gauges?.hp?.(state, fighter) ?? []);

/** The beat's own entries. Those of a rewind, or that one undid, may lie among them. */
function entriesOf(match: Match, { from, to }: Beat): number[] {
  const indexes: number[] = [];
  for (let index = to - 1; index >= from; index--) {
    const { move } = entryAt(match, index);
    if (move.type === "rewind" && index > from) index = Math.min(index, move.to);
    else indexes.unshift(index);
  }
  return indexes;
}

function rollOf(match: Match, index: number, move: RollInput & { dice: Dice }, language: Language): CardRoll {
  const before = stateAt(match, index);
  const request = match.rules.requests(before).find((open) => answers(move, open));
  const name = request ? wordsOf(match.rules, language).request(request, before).name : move.kind;
  const text = textOf(match.rules).notation.writeDice(move.dice, before.settings);
  return { index, fighter: move.fighter, name, dice: move.dice, text };
}

export function cardOf(match: Match, beat: Beat, language: Language): Card {
  const [{ story }, words] = [textOf(match.rules), wordsOf(match.rules, language)];
  const entries = entriesOf(match, beat).map((index) => ({
    index,
    ...entryAt(match, index),
    state: stateAt(match, index + 1),
  }));
  const before = hpIn(match, stateAt(match, beat.from));
  return {
    rolls: entries.flatMap(({ index, move }) =>
      move.type === "roll" && move.dice ? rollOf(match, index, { ...move, dice: move.dice }, language) : [],
    ),
    gist: entries.flatMap(({ index, move, events, state }) =>
      isInput(move)
        ? events.flatMap((event) => (story.isGist(event) && words.event(event, state)) || [])
        : describeEntry(match, index, language),
    ),
    lines: entries.flatMap(({ index }) =>
      describeEntry(match, index, language).flatMap((line) => (line.kind === "heading" ? [] : { ...line, index })),
    ),
    moments: entries.flatMap(({ events, state }) => events.flatMap((event) => story.moments(event, state))),
    hp: hpIn(match, stateAt(match, beat.to)).map((gauge, fighter) => ({
      ...gauge,
      fighter,
      before: before[fighter]?.value ?? gauge.value,
    })),
  };
}
