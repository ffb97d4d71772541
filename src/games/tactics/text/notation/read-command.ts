import type { FighterId } from "../../../../rules/rule-set.ts";
import type { Cursor, Keywords } from "../../../../text/script/cursor.ts";
import type { Cell } from "../../engine/board/cell.ts";
import type { Aim, AttackCommand, CommandType, TacticsCommand } from "../../engine/model/commands.ts";
import { sheetOf, skillOf } from "../../engine/model/roster.ts";
import type { TacticsState } from "../../engine/model/state.ts";
import { hasKeyword } from "../../engine/sheet/skill.ts";
import { ATTACK_STATS } from "../../engine/sheet/stats.ts";
import { STAT_NAMES } from "../../engine/words/names.ts";
import { ACTION_NAMES, NORMAL_ATTACK } from "../vocabulary.ts";
import { readCell, readSigned, unitsAt } from "./parts.ts";

export const PAUSE = { pause: ["一時停止", "pause"] } as const satisfies Keywords;

const ONE_OFF_STATS = Object.fromEntries(ATTACK_STATS.map((stat) => [stat, STAT_NAMES[stat]])) as Keywords<
  (typeof ATTACK_STATS)[number]
>;

interface Reading {
  readonly cursor: Cursor;
  readonly fighter: FighterId;
  readonly state: TacticsState;
}

function* aimsAt({ cursor, state }: Reading): Generator<Aim> {
  yield* unitsAt(cursor, state);
  const cell = readCell(cursor);
  if (cell) yield cell;
}

function* skillsAt({ cursor, fighter, state }: Reading): Generator<number> {
  const start = cursor.at;
  for (const { index, end } of cursor.mentions(sheetOf(state, fighter).skills.map(({ name }) => name))) {
    cursor.at = end;
    yield index;
  }
  cursor.at = start;
}

function readCells(cursor: Cursor): { cells?: Cell[] } {
  const cells: Cell[] = [];
  for (let cell = readCell(cursor); cell; cell = readCell(cursor)) cells.push(cell);
  return cells.length > 0 ? { cells } : {};
}

/** The area's cells, the move of 移, one-off modifiers, and a pause, in that order. */
function readExtras(cursor: Cursor): Pick<AttackCommand, "cells" | "move" | "modifiers" | "pause"> | undefined {
  const cells = readCells(cursor);
  const move = cursor.keyword({ move: ACTION_NAMES.move }) && (readCell(cursor) ?? null);
  if (move === null) return undefined;
  let modifiers: AttackCommand["modifiers"];
  for (let stat = cursor.keyword(ONE_OFF_STATS); stat; stat = cursor.keyword(ONE_OFF_STATS)) {
    const amount = readSigned(cursor);
    if (amount === undefined) return undefined;
    modifiers = { ...modifiers, [stat]: (modifiers?.[stat] ?? 0) + amount };
  }
  return {
    ...cells,
    ...(move && { move }),
    ...(modifiers && { modifiers }),
    ...(cursor.keyword(PAUSE) && { pause: true }),
  };
}

function* attacks(reading: Reading, type: AttackCommand["type"]): Generator<TacticsCommand> {
  const { cursor } = reading;
  for (const aim of aimsAt(reading)) {
    for (const skill of skillsAt(reading)) {
      const extras = readExtras(cursor);
      if (extras) yield { type, skill, aim, ...extras };
    }
    cursor.keyword(NORMAL_ATTACK);
    const extras = readExtras(cursor);
    if (extras) yield { type, aim, ...extras };
  }
}

function* uses(reading: Reading): Generator<TacticsCommand> {
  const { cursor, fighter, state } = reading;
  const start = cursor.at;
  for (const aim of aimsAt(reading)) {
    for (const skill of skillsAt(reading)) yield { type: "use", skill, aim, ...readCells(cursor) };
  }
  cursor.at = start;
  // A skill that only its user can receive needs no target.
  for (const skill of skillsAt(reading)) {
    const data = skillOf(state, fighter, skill);
    if (data.range === "self" || hasKeyword(data, "self-buff") || data.powers.instant)
      yield { type: "use", skill, aim: fighter };
    else cursor.at = start;
  }
}

function* commands(reading: Reading, type: CommandType): Generator<TacticsCommand> {
  const { cursor, state } = reading;
  switch (type) {
    case "place":
    case "move":
    case "full-move":
    case "push": {
      const cell = readCell(cursor);
      if (cell) yield { type, cell };
      return;
    }
    case "attack":
    case "full-attack":
      return yield* attacks(reading, type);
    case "use":
      return yield* uses(reading);
    case "charge":
      for (const skill of skillsAt(reading)) yield { type, skill };
      return;
    case "mark":
    case "block":
      for (const target of unitsAt(cursor, state)) {
        const exit = readCell(cursor);
        yield { type, target, ...(exit && { exit }) };
      }
      return;
    case "cover":
      for (const target of unitsAt(cursor, state)) yield { type, target };
      return;
    default:
      yield { type };
  }
}

/** Reads what follows a verb. Names may run into each other, so the first reading that takes the whole line wins. */
export function readCommand(reading: Reading, type: CommandType): TacticsCommand | undefined {
  const start = reading.cursor.at;
  let furthest = start;
  for (const command of commands(reading, type)) {
    if (reading.cursor.done) return command;
    furthest = Math.max(furthest, reading.cursor.at);
  }
  reading.cursor.at = furthest;
  return undefined;
}
