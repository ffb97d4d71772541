import { isLongerThan } from "../../rules/characters.ts";
import type { Phrase } from "../../rules/phrase.ts";
import { accept, type Result, refuse } from "../../rules/result.ts";
import {
  type ChoiceSetting,
  type LimitSetting,
  MAX_NOTE_LENGTH,
  MAX_NOTES,
  type Setting,
  type SettingTable,
  type SettingValues,
  type TextSetting,
} from "../../rules/setting.ts";
import { inBoth, listed } from "../language.ts";
import { excerpt, type Problem, problem } from "../problem.ts";
import { spell } from "../script/cursor.ts";
import { readCount, repeatedSetting, wholeKeyword } from "../script/setting.ts";
import { SWITCH, switchKey } from "./keywords.ts";
import { readSummaryLine } from "./read-summary.ts";
import { secondOnLine } from "./shared-line.ts";

type Read<Value> = Result<Value, Problem>;
type Values = Readonly<Record<string, unknown>>;

export const mapped = <From, To>(read: Read<From>, map: (value: From) => To): Read<To> =>
  read.ok ? accept(map(read.value)) : read;

/** The one or two numbers of a value, unread. Anything else comes back whole, to be refused as one number. */
export function splitPair(value: Phrase): [Phrase, Phrase?] {
  // 1,000 may be one number or two.
  const [one = value, other, ...more] = /^\d,\d{3}$/.test(value.folded) ? [] : value.split(/[、,/;・ ]+|vs/g);
  return more.length > 0 ? [value] : [one, other];
}

function readSwitch(value: Phrase): Read<boolean> {
  const switched = wholeKeyword(value, SWITCH);
  if (switched) return accept(switched === "on");
  return refuse(problem("bad-switch", "「あり」か「なし」で書いてください。", 'Expected "on" or "off".'));
}

/** `回復回数: なし` allows no heals, while `ターン上限: なし`, which cannot be 0, sets no cap. */
function readLimit({ min, max }: LimitSetting, value: Phrase): Read<number | null> {
  const switched = wholeKeyword(value, SWITCH);
  if (switched && min === 0) return accept(switched === "on" ? null : 0);
  const isUnlimited = switched === "off" || wholeKeyword(value, { unlimited: ["無制限", "unlimited"] });
  return isUnlimited ? accept(null) : readCount(value, min, max);
}

function readChoice({ name, options }: ChoiceSetting, value: Phrase): Read<string | number> {
  const chosen = options.find((option) => wholeKeyword(value, { option: option.name }));
  if (chosen) return accept(chosen.value);
  const { ja, en } = inBoth((language) =>
    listed(
      options.map((option) => spell(option.name, language)),
      language,
    ),
  );
  const found = excerpt(value.raw);
  return refuse(
    problem(
      options.every((option) => typeof option.value === "number") ? "bad-number" : "bad-choice",
      `${name[0]}に「${found}」は使えません。書けるもの：${ja}`,
      `"${name[1]}" cannot be "${found}". Expected: ${en}`,
    ),
  );
}

const freeText = (value: Phrase): string => value.raw.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/gu, " ").trim();

function readText({ name: [ja, en], maxLength }: TextSetting, value: Phrase): Read<string> {
  const text = freeText(value);
  if (!isLongerThan(text, maxLength)) return accept(text);
  return refuse(problem("bad-note", `${ja}は${maxLength}文字までです。`, `"${en}" has up to ${maxLength} characters.`));
}

function readValue(setting: Setting, value: Phrase, earlier: unknown): Read<unknown> {
  switch (setting.kind) {
    case "count":
    case "switched-count":
      return readCount(value, setting.min, setting.max);
    case "limit":
      return readLimit(setting, value);
    case "toggle":
      return readSwitch(value);
    case "choice":
      return readChoice(setting, value);
    case "text":
      return readText(setting, value);
    case "notes": {
      const notes = setting.schema.safeParse([...setting.schema.parse(earlier), freeText(value)]);
      return notes.success ? accept(notes.data) : refuse(BAD_NOTE);
    }
  }
}

/** The values that one line gives. */
function readLine(table: SettingTable, draft: Values, lineKey: string, value: Phrase): Read<Values> {
  const found = Object.entries(table).find(([key]) => lineKey === key || lineKey === switchKey(key));
  if (!found) throw new Error(`No setting has the key ${lineKey}.`);
  const [key, setting] = found;
  if (lineKey !== key) return mapped(readSwitch(value), (on) => (on ? {} : { [key]: null }));
  const second = secondOnLine(table, key);
  const [one, other] = second ? splitPair(value) : [value];
  const first = mapped(readValue(setting, one, draft[key]), (read) => ({ [key]: read }));
  if (!first.ok || !second || !other) return first;
  return mapped(readValue(second[1], other, undefined), (read) => ({ ...first.value, [second[0]]: read }));
}

/** Adds a line to the settings read so far. `line.key` is one of `settingKeywords(table)`. */
export function withSettingLine<Table extends SettingTable, Draft extends Partial<SettingValues<Table>>>(
  table: Table,
  draft: Draft,
  line: { readonly key: string; readonly value: Phrase; readonly text: Phrase },
): Read<Draft> {
  const read = readLine(table, draft, line.key, line.value);
  return read.ok ? withValues(table, draft, read.value, line.text) : read;
}

/** The same for a line as the summary of house rules words it. Undefined if it is none. */
export function withSummaryLine<Draft extends object>(table: SettingTable, draft: Draft, line: Phrase) {
  const values = readSummaryLine(table, line);
  return values && withValues(table, draft, values, line);
}

function withValues<Draft extends object>(
  table: SettingTable,
  draft: Draft,
  values: Values,
  line: Phrase,
): Read<Draft> {
  const repeats = Object.keys(values).some((key) => key in draft && table[key]?.kind !== "notes");
  return repeats ? refuse(repeatedSetting(line)) : accept({ ...draft, ...values });
}

const BAD_NOTE = problem(
  "bad-note",
  `特記は1〜${MAX_NOTE_LENGTH}文字で、${MAX_NOTES}行までです。`,
  `A note has 1 to ${MAX_NOTE_LENGTH} characters, and there may be ${MAX_NOTES} of them.`,
);
