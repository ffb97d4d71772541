import type { Dice, DiceShape } from "../../../dice/dice.ts";
import type { Input } from "../../../rules/input.ts";
import { accept, type Result, refuse } from "../../../rules/result.ts";
import type { FighterId } from "../../../rules/rule-set.ts";
import { isRoll } from "../../../rules/step.ts";
import { diceAt, readRoll } from "../../../text/dice/read-dice.ts";
import { bilingual, type Language } from "../../../text/language.ts";
import type { Problem } from "../../../text/problem.ts";
import { type Notation, nameOf } from "../../../text/rule-text.ts";
import { quote } from "../../../text/script/action-line.ts";
import { type Cursor, spell } from "../../../text/script/cursor.ts";
import { readSetting } from "../../../text/script/setting.ts";
import { readName } from "../../../text/settings/start.ts";
import { type RollKind, shapeFor } from "../engine/exchange.ts";
import type { Opposed, OpposedCommand } from "../engine/game.ts";
import { opposedRules } from "../engine/rules.ts";
import type { OpposedSettings } from "../engine/settings.ts";
import type { OpposedState } from "../engine/state.ts";
import { readHeader, writeHeader } from "./header.ts";
import { GAUGE_NAMES, RULE_NAME, SETTINGS, VERBS } from "./keywords.ts";

type Read = Result<Input<Opposed>[], Problem>;

const diceShape = (settings: OpposedSettings): DiceShape =>
  settings.dice === "d100" ? { ...shapeFor(settings), pairs: true } : shapeFor(settings);

export const writeDice = (dice: Dice): string => dice.join(",");

const TOWARD = ["→", "⇒", "->"];
const PARTICLES = ["に", "へ", "を"];

/** `レン`, `→レン` or `レンに`. */
function readTarget(cursor: Cursor, { settings }: OpposedState): FighterId | undefined {
  const names = settings.fighters.map(({ name }) => name);
  const { at } = cursor;
  const target = readName(cursor, names) ?? (cursor.skip(TOWARD) ? readName(cursor, names) : undefined);
  if (target === undefined) cursor.at = at;
  else cursor.skip(PARTICLES);
  return target;
}

function readRollAt(cursor: Cursor, fighter: FighterId, kind: string, { settings }: OpposedState): Read | undefined {
  const written = diceAt(cursor, diceShape(settings));
  if (written === undefined) return undefined;
  const dice = readRoll(written, diceShape(settings));
  return dice.ok ? accept([{ type: "roll", fighter, kind, dice: dice.value }]) : dice;
}

/** `named` is a target that stood before the verb. */
function readAttack(cursor: Cursor, fighter: FighterId, state: OpposedState, named?: FighterId): Read {
  const target = named ?? readTarget(cursor, state);
  const code = cursor.quoted(bilingual("「技の名前」", 'a "move name"'));
  const roll = readRollAt(cursor, fighter, "attack", state) ?? accept([]);
  if (!roll.ok) return roll;
  const { phase } = state;
  const isDeclared = phase.type === "attack" && phase.attacker === fighter && (target ?? phase.target) === phase.target;
  if (isDeclared && roll.value.length > 0 && !code) return roll;
  const command: OpposedCommand = { type: "attack", ...(target !== undefined && { target }), ...(code && { code }) };
  return accept([{ type: "command", fighter, command }, ...roll.value]);
}

function readAction(cursor: Cursor, fighter: FighterId, state: OpposedState): Read {
  const { at } = cursor;
  const verb = cursor.keyword(VERBS);
  const named = verb ? undefined : readTarget(cursor, state);
  if (named !== undefined && cursor.keyword({ attack: VERBS.attack })) return readAttack(cursor, fighter, state, named);
  if (!verb) cursor.at = at;
  if (verb === "attack") return readAttack(cursor, fighter, state);
  const kind = verb ?? opposedRules.requests(state).find((open) => isRoll(open) && open.fighter === fighter)?.kind;
  return (kind && readRollAt(cursor, fighter, kind, state)) ?? refuse(cursor.unexpected());
}

/** A name is quoted where it could run into another, or into the dice. */
function writeTarget(state: OpposedState, target: FighterId): string {
  const name = nameOf(state, target);
  const isPlain =
    /^[\p{L}・]+$/u.test(name) &&
    !state.settings.fighters.some((other) => other.name !== name && other.name.includes(name));
  return isPlain ? name : `「${name}」`;
}

export function writeAttack({ target, code }: OpposedCommand, state: OpposedState, language: Language): string {
  // A move that is called by a fighter's name would be read as its target, so one always stands before it.
  const aimed = target ?? (code && opposedRules.choices(state)[0]?.command?.target);
  const parts = [
    spell(VERBS.attack, language),
    typeof aimed === "number" && writeTarget(state, aimed),
    code && quote(code, language),
  ];
  return parts.filter(Boolean).join(" ");
}

export const opposedNotation: Notation<Opposed> = {
  name: RULE_NAME,
  isSetting: (line) => readSetting(line.text, SETTINGS) !== undefined,
  readHeader,
  writeHeader: (settings, language) => writeHeader(settings, language),
  readAction,
  gauges: GAUGE_NAMES,
  diceShape,
  writeDice,

  writeAction(input, state, language) {
    if (input.type === "command") return writeAttack(input.command, state, language);
    const dice = `[${writeDice(input.dice ?? [])}]`;
    return input.kind === "attack" ? dice : `${spell(VERBS[input.kind as RollKind], language)} ${dice}`;
  },

  readAdjustment(cursor, fighter) {
    const value = cursor.keyword(GAUGE_NAMES) && cursor.pattern(/\d+/y, bilingual("変更後の値", "the new value"));
    return value ? accept({ fighter, field: "hp", value: Number(value[0]) }) : refuse(cursor.unexpected());
  },
  writeAdjustment: ({ value }) => `HP ${value}`,
};
