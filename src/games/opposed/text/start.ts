import { accept, type Result, refuse } from "../../../rules/result.ts";
import { type Language, listed } from "../../../text/language.ts";
import type { LineProblem } from "../../../text/problem.ts";
import { Cursor } from "../../../text/script/cursor.ts";
import {
  amountPart,
  type LineWriter,
  partOf,
  readAmount,
  readLoneName,
  readName,
  readStart,
  type StartLine,
  writeName,
  writeStart,
} from "../../../text/settings/start.ts";
import { type OpposedSettings, opposedSettingsSchema } from "../engine/settings.ts";
import { START_PARTS, START_SETTINGS } from "./keywords.ts";

const ARROW = /[→⇒>・/]|->/y;

export function readOpposedStart(
  settings: OpposedSettings,
  lines: readonly StartLine[],
): Result<OpposedSettings, LineProblem> {
  const names = settings.fighters.map(({ name }) => name);
  // 行動順 has the key `order` among the settings.
  const keyed = lines.map((line) => (line.key === "first" ? { ...line, key: "order" } : line));
  return readStart(opposedSettingsSchema, settings, keyed, {
    lines: {
      order(value) {
        const cursor = new Cursor(value);
        const order: number[] = [];
        for (let next = readName(cursor, names); next !== undefined; next = readName(cursor, names)) {
          order.push(next);
          cursor.pattern(ARROW, { ja: "→", en: "→" });
        }
        return order.length > 0 && cursor.done ? accept(order) : refuse(cursor.unexpected());
      },
      next: (value) => readLoneName(value, names),
    },
    part(cursor) {
      const field = cursor.keyword(START_PARTS);
      return field ? partOf(cursor, field, readAmount(cursor)) : refuse(cursor.unexpected());
    },
  });
}

export function writeOpposedStart(settings: OpposedSettings, language: Language, write: LineWriter): string[] {
  const names = settings.fighters.map(({ name }) => name);
  const named = (fighter: number) => writeName(names, fighter);
  const { order, next } = settings.start ?? {};
  const own = [
    ...(order ? [write(START_SETTINGS.first, listed(order.map(named), language), language)] : []),
    ...(next === undefined ? [] : [write(START_SETTINGS.next, named(next), language)]),
  ];
  return writeStart(settings, language, write, own, (state) => [
    (["hp", "revivalsUsed"] as const)
      .flatMap((field) => amountPart(START_PARTS[field], state[field], language))
      .join(" "),
  ]);
}
