import { nameSchema } from "../../../../rules/names.ts";
import type { Phrase } from "../../../../rules/phrase.ts";
import { accept, type Result, refuse } from "../../../../rules/result.ts";
import { inBoth, type Language, listed } from "../../../../text/language.ts";
import { excerpt, type LineProblem, type Problem, problem, refuseAt } from "../../../../text/problem.ts";
import { Cursor, type Keywords, spell } from "../../../../text/script/cursor.ts";
import type { Line } from "../../../../text/script/lines.ts";
import { repeatedSetting, wholeKeyword } from "../../../../text/script/setting.ts";
import { formatSquare, MAX_ALTITUDE, MAX_COLUMNS, MAX_ROWS } from "../../engine/board/cell.ts";
import { altitudeSchema, type EffectId, type Field, fieldSchema, type Wall } from "../../engine/board/field.ts";
import { FIELD_IDS, FIELDS } from "../../engine/board/fields.ts";
import { fieldOf, type TacticsSettings } from "../../engine/model/settings.ts";
import { MINUS, numberOf } from "../../engine/words/lexicon.ts";
import { EFFECT_NAMES, FIELD_NAMES } from "../field-names.ts";
import { isNothing } from "../sheet/entries.ts";
import { badName } from "../sheet/remarks.ts";
import { type Layout, readDrawing } from "./drawing.ts";
import { type SettingKey, settingLine } from "./keys.ts";
import { readCell } from "./parts.ts";

export interface SettingLine extends Line {
  readonly key: SettingKey;
  readonly value: Phrase;
}

type Ground = Pick<TacticsSettings, "field" | "altitude">;

const TO = "(?:[~〜]|から|to|\\.\\.)";
const ALTITUDE = new RegExp(String.raw`^(${MINUS})?(\d+)(?: ?(?:${TO}|${MINUS}) ?\+?(\d+))?(?: ?\(.*\))?$`, "u");
const SIZE = new RegExp(String.raw`^(?:(\d+) ?(?:行|マス)? ?[x×*] ?(\d+) ?(?:列|マス)?|a0 ?(?:${TO}|-) ?([a-z])(\d))$`);
const WALLS_PER_LINE = 12;

function readAltitude(value: Phrase): Result<Field["altitude"], Problem> {
  const [, minus, lowest = "1", highest = lowest] = ALTITUDE.exec(value.folded) ?? [];
  const range = altitudeSchema.safeParse({ min: numberOf(minus, lowest), max: Number(highest) });
  const isHalfARange = minus !== undefined && !/\d\D+\d/.test(value.folded.replace(/\(.*/, ""));
  return range.success && !isHalfARange ? accept(range.data) : refuse(BAD_ALTITUDE);
}

function readSize(value: Phrase): Result<Layout, Problem> {
  const [, height, width, letter = "", digit] = SIZE.exec(value.folded) ?? [];
  const [rows, columns] = height
    ? [Number(height), Number(width)]
    : [Number.parseInt(letter, 36) - 9, Number(digit) + 1];
  return fieldSchema.safeParse({ rows, columns }).success ? accept({ rows, columns, walls: [] }) : refuse(BAD_SIZE);
}

function readWalls(value: Phrase, { rows, columns }: Layout): Result<Wall[], Problem> {
  const squares = value.split(/[ ,、;・|/-]+/g).map((part) => {
    const cursor = new Cursor(part);
    const cell = readCell(cursor);
    return cursor.done && cell?.altitude === 0 ? { row: cell.row, column: cell.column } : undefined;
  });
  const walls = squares.flatMap((square, index) => (index % 2 === 0 ? [[square, squares[index + 1]]] : []));
  const field = fieldSchema.safeParse({ rows, columns, walls });
  return field.success ? accept(field.data.walls) : refuse(BAD_WALLS);
}

/** A built-in field's name stands for all of its effects. */
function readFieldEffects(value: Phrase): Result<EffectId[], Problem> {
  const effects: EffectId[] = [];
  for (const part of value.split(/[,、;・/]|(?<![a-z]) /g)) {
    const field = FIELD_IDS.find((id) => id === wholeKeyword(part, FIELD_NAMES));
    const effect = wholeKeyword(part, EFFECT_NAMES);
    if (!field && !effect) return refuse(unknown("unknown-effect", part, EFFECT_NAMES));
    effects.push(...(effect ? [effect] : []), ...(field ? FIELDS[field].effects : []));
  }
  return accept(effects);
}

function applied(field: Field, { key, value }: SettingLine): Result<Field, Problem> {
  const changed = <Value>(read: Result<Value, Problem>, change: (value: Value) => Partial<Field>) =>
    read.ok ? accept({ ...field, ...change(read.value) }) : read;
  if (key === "altitude") return changed(readAltitude(value), (altitude) => ({ altitude }));
  if (key === "size") return changed(readSize(value), (layout) => layout);
  if (key === "fieldName") {
    return nameSchema.safeParse(value.raw).success ? accept({ ...field, name: value.raw }) : refuse(badName(value.raw));
  }
  if (isNothing(value)) return accept(field);
  if (key === "walls") return changed(readWalls(value, field), (walls) => ({ walls: [...field.walls, ...walls] }));
  return changed(readFieldEffects(value), (effects) => ({ effects: [...new Set([...field.effects, ...effects])] }));
}

/** A built-in field, one changed by more lines, or one made from a size or a drawing. */
export function readGround(lines: readonly SettingLine[], drawing: readonly Line[]): Result<Ground, LineProblem> {
  const [named, sized] = [lines.find(({ key }) => key === "field"), lines.find(({ key }) => key === "size")];
  const id = named ? wholeKeyword(named.value, FIELD_NAMES) : "standard";
  const builtIn = FIELD_IDS.find((each) => each === id);
  if (sized && drawing[0]) return refuseAt(Math.max(sized.number, drawing[0].number), repeatedSetting(sized.text));
  if (named && !builtIn && !sized && !drawing[0]) {
    return refuseAt(named.number, id ? NO_SIZE : unknown("unknown-field", named.value, FIELD_NAMES));
  }
  const drawn = drawing[0] ? readDrawing(drawing) : accept({});
  if (!drawn.ok) return drawn;
  let field: Field = { ...FIELDS[builtIn ?? "standard"], ...drawn.value };
  const ownName: SettingLine[] = named && !id ? [{ ...named, key: "fieldName" }] : [];
  const rest = lines.filter((line) => line !== named && line !== sized);
  for (const line of [...ownName, ...(sized ? [sized] : []), ...rest]) {
    const next = applied(field, line);
    if (!next.ok) return refuseAt(line.number, next.refusal);
    if (!fieldSchema.safeParse(next.value).success) return refuseAt(line.number, BAD_WALLS);
    field = next.value;
  }
  const isBuiltIn = builtIn && !sized && !drawing[0] && rest.every(({ key }) => key === "altitude");
  return accept(isBuiltIn ? { field: builtIn, altitude: rest[0] ? field.altitude : null } : { field, altitude: null });
}

export function writeGround(ground: Ground, language: Language): string[] {
  const line = (key: SettingKey, value: string) => settingLine(key, value, language);
  const { name, rows, columns, altitude, walls, effects } = fieldOf(ground);
  const heights = line("altitude", `${altitude.min}~${altitude.max}`);
  if (typeof ground.field === "string") {
    return [line("field", spell(FIELD_NAMES[ground.field], language)), ...(ground.altitude ? [heights] : [])];
  }
  const pairs = walls.map((wall) => wall.map(formatSquare).join("|"));
  const effectNames = effects.map((effect) => spell(EFFECT_NAMES[effect], language));
  return [
    line("field", spell(FIELD_NAMES.custom, language)),
    ...(name ? [line("fieldName", name)] : []),
    line("size", `A0~${formatSquare({ row: rows - 1, column: columns - 1 })}`),
    heights,
    ...pairs.flatMap((_, at) =>
      at % WALLS_PER_LINE === 0 ? line("walls", listed(pairs.slice(at, at + WALLS_PER_LINE), language)) : [],
    ),
    ...(effects.length > 0 ? [line("effects", listed(effectNames, language))] : []),
  ];
}

function unknown(code: string, value: Phrase, names: Keywords): Problem {
  const { ja, en } = inBoth((language) =>
    listed(
      Object.values(names).map((name) => spell(name, language)),
      language,
    ),
  );
  const found = excerpt(value.raw);
  return problem(code, `「${found}」は使えません。書けるもの：${ja}`, `There is no "${found}". Expected: ${en}`);
}

const BAD_ALTITUDE = problem(
  "bad-altitude",
  `高度は「0~4」や「-4~4」のように、0を含む範囲で書いてください（-${MAX_ALTITUDE}〜${MAX_ALTITUDE}）。`,
  `Give the altitude as a range that includes 0, such as "0~4" or "-4~4", within ±${MAX_ALTITUDE}.`,
);
const BAD_SIZE = problem(
  "bad-size",
  `広さは「5x6」（行×列）か「A0~E5」の形で、${MAX_ROWS}行×${MAX_COLUMNS}列までです。`,
  `Give the size as "5x6" (rows by columns) or "A0~E5", up to ${MAX_ROWS} rows and ${MAX_COLUMNS} columns.`,
);
const BAD_WALLS = problem(
  "bad-walls",
  "壁は「B1|B2」のように、戦場内の隣り合う2マスの組で書いてください。",
  'A wall is a pair of neighbouring cells on the field, such as "B1|B2".',
);
const NO_SIZE = problem(
  "missing-size",
  "自作の戦場には、「広さ: 5x5」の行か、■で描いた図が必要です。",
  'A custom field needs a "Size: 5x5" line, or a drawing in ■.',
);
