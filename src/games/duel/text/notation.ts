import type { Dice } from "../../../dice/dice.ts";
import type { Input } from "../../../rules/input.ts";
import { accept, type Result, refuse } from "../../../rules/result.ts";
import type { FighterId } from "../../../rules/rule-set.ts";
import { isRoll } from "../../../rules/step.ts";
import { diceAt, readRoll } from "../../../text/dice/read-dice.ts";
import { bilingual } from "../../../text/language.ts";
import type { Problem } from "../../../text/problem.ts";
import type { Notation } from "../../../text/rule-text.ts";
import { quote } from "../../../text/script/action-line.ts";
import { type Cursor, spell } from "../../../text/script/cursor.ts";
import { readSetting } from "../../../text/script/setting.ts";
import type { ActionCommand, DuelAdjustment } from "../engine/commands.ts";
import type { Duel, DuelRollKind } from "../engine/game.ts";
import { RED_AND_BLUE } from "../engine/roll.ts";
import { duelRules } from "../engine/rules.ts";
import type { DuelState } from "../engine/state.ts";
import { readHeader, writeHeader } from "./header.ts";
import { ABILITY_NAMES, ADJUSTABLE, GAUGE_NAMES, KNOWN_AS, SETTINGS, VERBS } from "./keywords.ts";

type Read = Result<Input<Duel>[], Problem>;

function readRollAt(cursor: Cursor, fighter: FighterId, kind: string): Read | undefined {
  const written = diceAt(cursor, RED_AND_BLUE);
  if (written === undefined) return undefined;
  const dice = readRoll(written, RED_AND_BLUE);
  return dice.ok ? accept([{ type: "roll", fighter, kind, dice: dice.value }]) : dice;
}

function readTurnAction(cursor: Cursor, fighter: FighterId, type: ActionCommand["type"], state: DuelState): Read {
  const ability = cursor.keyword(ABILITY_NAMES);
  const code = cursor.quoted(bilingual("「ユーベルコード名」", 'a "code name"'));
  const roll = readRollAt(cursor, fighter, type) ?? accept([]);
  if (!roll.ok) return roll;
  const { phase } = state;
  const declared = phase.type === "roll" && phase.fighter === fighter && phase.action.type === type;
  const onlyRolls = roll.value.length > 0 && !code && (!ability || ability === state.fighters[fighter]?.ability);
  if (declared && onlyRolls) return roll;
  const command: ActionCommand = { type, ...(ability && { ability }), ...(code && { code }) };
  return accept([{ type: "command", fighter, command }, ...roll.value]);
}

function readAction(cursor: Cursor, fighter: FighterId, state: DuelState): Read {
  const verb = cursor.keyword(VERBS);
  if (verb === "attack" || verb === "heal") return readTurnAction(cursor, fighter, verb, state);
  if (verb === "ability") {
    const ability = cursor.keyword(ABILITY_NAMES);
    if (!ability) return refuse(cursor.unexpected());
    return accept([{ type: "command", fighter, command: { type: "ability", ability } }]);
  }
  const kind = verb ?? duelRules.requests(state).find((open) => isRoll(open) && open.fighter === fighter)?.kind;
  return (kind && readRollAt(cursor, fighter, kind)) ?? refuse(cursor.unexpected());
}

function readAdjustment(cursor: Cursor, fighter: FighterId): Result<DuelAdjustment, Problem> {
  const field = cursor.keyword(ADJUSTABLE);
  if (field === "ability") {
    const value = cursor.keyword(ABILITY_NAMES);
    return value ? accept({ fighter, field, value }) : refuse(cursor.unexpected());
  }
  const value = field && cursor.pattern(/\d+/y, bilingual("変更後の値", "the new value"));
  return field && value ? accept({ fighter, field, value: Number(value[0]) }) : refuse(cursor.unexpected());
}

const writeDice = (dice: Dice): string => dice.join(",");

export const duelNotation: Notation<Duel> = {
  name: ["決闘", "duel", "威猛煮魁2", "《威猛煮魁2》", KNOWN_AS.ja, KNOWN_AS.en],
  isSetting: (line) => readSetting(line.text, SETTINGS) !== undefined,
  readHeader,
  writeHeader,
  readAction,
  gauges: GAUGE_NAMES,
  readAdjustment,
  diceShape: () => RED_AND_BLUE,
  writeDice,

  writeAction(input, _state, language) {
    if (input.type === "roll") {
      const kind = input.kind as DuelRollKind;
      const dice = `[${writeDice(input.dice ?? [])}]`;
      return kind === "attack" || kind === "heal" ? dice : `${spell(VERBS[kind], language)} ${dice}`;
    }
    const { command } = input;
    const code = command.type !== "ability" && command.code && quote(command.code, language);
    return [spell(VERBS[command.type], language), command.ability, code].filter(Boolean).join(" ");
  },

  writeAdjustment: ({ field, value }, _state, language) => `${spell(ADJUSTABLE[field], language)} ${value}`,
};
