import type { Input } from "../../../../rules/input.ts";
import { accept, type Result, refuse } from "../../../../rules/result.ts";
import type { FighterId } from "../../../../rules/rule-set.ts";
import { diceAt, readRoll } from "../../../../text/dice/read-dice.ts";
import { bilingual } from "../../../../text/language.ts";
import type { Problem } from "../../../../text/problem.ts";
import type { Notation } from "../../../../text/rule-text.ts";
import { type Cursor, spell } from "../../../../text/script/cursor.ts";
import type { Tactics } from "../../engine/game.ts";
import { dieShape, type RollKind } from "../../engine/model/dice.ts";
import type { TacticsState } from "../../engine/model/state.ts";
import { MINUS } from "../../engine/words/lexicon.ts";
import { GAUGE_NAMES, ROLL_NAMES } from "../vocabulary.ts";
import { readAdjustment, writeAdjustment } from "./adjustment.ts";
import { readHeader, writeHeader } from "./header.ts";
import { implied, isRedundant, tooLate } from "./omissions.ts";
import { readCommand } from "./read-command.ts";
import { isSetting, VERBS } from "./sections.ts";
import { writeCommand } from "./write-command.ts";

type Read = Result<Input<Tactics>[], Problem>;

/** What follows `ルール：` in a thread's opening post. */
export const EDITION = bilingual("実戦形式第二版", "tactics, second edition");

const NOT_ROLLED = new RegExp(`^(?:${MINUS}|―)$`);

const isRollKind = (verb: string): verb is RollKind => verb in ROLL_NAMES;

function readRollAt(cursor: Cursor, fighter: FighterId, kind: RollKind, state: TacticsState): Read {
  const shape = dieShape(state.settings);
  const written = diceAt(cursor, shape);
  if (written === undefined) return refuse(cursor.unexpected());
  const dice = NOT_ROLLED.test(written) ? accept(null) : readRoll(written, shape);
  return dice.ok ? accept([{ type: "roll", fighter, kind, dice: dice.value }]) : dice;
}

function readAction(cursor: Cursor, fighter: FighterId, state: TacticsState): Read {
  const verb = cursor.keyword(VERBS);
  if (verb && isRollKind(verb)) return readRollAt(cursor, fighter, verb, state);
  const command = verb && readCommand({ cursor, fighter, state }, verb);
  return command ? accept([{ type: "command", fighter, command }]) : refuse(cursor.unexpected());
}

export const tacticsNotation: Notation<Tactics> = {
  name: ["実戦形式", "tactics", EDITION.ja, EDITION.en, "実戦形式 第二版", "実戦形式第2版", "実戦形式 第2版"],
  isSetting,
  readHeader,
  writeHeader,
  readAction,
  writeAction: (input, state, language) =>
    input.type === "command"
      ? writeCommand(input.command, { fighter: input.fighter, state, language })
      : `${spell(ROLL_NAMES[input.kind as RollKind], language)} [${input.dice?.[0] ?? "-"}]`,
  gauges: GAUGE_NAMES,
  readAdjustment,
  writeAdjustment,
  diceShape: dieShape,
  writeDice: ([die = 0]) => String(die % 100).padStart(2, "0"),
  implied,
  isRedundant,
  tooLate,
};
