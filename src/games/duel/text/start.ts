import type { Result } from "../../../rules/result.ts";
import type { Language } from "../../../text/language.ts";
import type { LineProblem } from "../../../text/problem.ts";
import type { Keywords } from "../../../text/script/cursor.ts";
import {
  amountPart,
  type LineWriter,
  partOf,
  readAmount,
  readLoneName,
  readStart,
  type StartLine,
  writeName,
  writeStart,
} from "../../../text/settings/start.ts";
import { type DuelSettings, duelSettingsSchema } from "../engine/settings.ts";
import { ABILITY_NAMES, START_SETTINGS } from "./keywords.ts";

export const START_PARTS = {
  hp: ["HP", "HP"],
  lockedThrough: ["固定", "lock", "locked through", "locked"],
  healsUsed: ["回復済", "heals used", "回復済み"],
  survivalsUsed: ["凌駕済", "survivals used", "凌駕済み"],
} as const satisfies Keywords;

export function readDuelStart(settings: DuelSettings, lines: readonly StartLine[]): Result<DuelSettings, LineProblem> {
  const names = settings.fighters.map(({ name }) => name);
  return readStart(duelSettingsSchema, settings, lines, {
    lines: { first: (value) => readLoneName(value, names) },
    part(cursor) {
      const field = cursor.keyword(START_PARTS);
      return field
        ? partOf(cursor, field, readAmount(cursor))
        : partOf(cursor, "ability", cursor.keyword(ABILITY_NAMES));
    },
  });
}

export function writeDuelStart(settings: DuelSettings, language: Language, line: LineWriter): string[] {
  const names = settings.fighters.map(({ name }) => name);
  const first = settings.start?.first;
  const firstMover = first === undefined ? [] : [line(START_SETTINGS.first, writeName(names, first), language)];
  return writeStart(settings, language, line, firstMover, (state) => {
    const part = (field: keyof typeof START_PARTS) => amountPart(START_PARTS[field], state[field], language);
    const parts = [part("hp"), state.ability ?? [], part("lockedThrough"), part("healsUsed"), part("survivalsUsed")];
    return [parts.flat().join(" ")];
  });
}
