import { haveDistinctNames, MAX_NAME_LENGTH, nameSchema } from "../../../rules/names.ts";
import { accept, type Result, refuse } from "../../../rules/result.ts";
import { type Language, listed } from "../../../text/language.ts";
import { excerpt, type LineProblem, type Problem, problem, refuseAt } from "../../../text/problem.ts";
import type { ScriptHeader } from "../../../text/rule-text.ts";
import { startsAction } from "../../../text/script/action-line.ts";
import { spell } from "../../../text/script/cursor.ts";
import type { Line } from "../../../text/script/lines.ts";
import { Phrase } from "../../../text/script/phrase.ts";
import { readCount, readSetting, repeatedSetting, type Setting, wholeKeyword } from "../../../text/script/setting.ts";
import type { Duel } from "../engine/game.ts";
import {
  type DuelSettings,
  duelSettingsSchema,
  MAX_HP,
  MAX_NOTE_LENGTH,
  MAX_NOTES,
  STANDARD_DUEL,
} from "../engine/settings.ts";
import { SETTINGS, SWITCH, VERBS } from "./keywords.ts";

type Key = keyof typeof SETTINGS;
type Rules = Omit<DuelSettings, "fighters">;
type Draft = Partial<Rules> & { first?: string; second?: string; hp?: [number, number] };
type Read<Value> = Result<Value, Problem>;

/** From the surest to the least sure, since a name may contain the later ones. */
const NAME_SEPARATORS = [/[、,]/g, / (?:vs\.?|対) /g, /[;/|]/g, /vs/g, / /g, /[・&×]/g];

const mapped = <From, To>(read: Read<From>, map: (value: From) => To): Read<To> =>
  read.ok ? accept(map(read.value)) : read;

function splitNames(value: Phrase): string[] {
  const tabbed = value.raw.split(/\t+/);
  if (tabbed.length > 1 && !/[、,]/.test(value.folded)) return tabbed.map((name) => name.trim());
  const parts = NAME_SEPARATORS.map((separator) => value.split(separator)).find(({ length }) => length > 1);
  return (parts ?? [value]).map(({ raw }) => raw);
}

function readFighters(value: Phrase): Read<Draft> {
  const [first, second, ...more] = splitNames(value);
  return first && second && more.length === 0 ? accept({ first, second }) : refuse(TWO_FIGHTERS);
}

/** One number for both, or one for each. */
function readPair(value: Phrase): Read<[number, number?]> {
  // 1,000 may be one number or two.
  const parts = /^\d,\d{3}$/.test(value.folded) ? [value] : value.split(/[、,/;・ ]+|vs/g);
  const [one = value, other] = parts.length <= 2 ? parts : [value];
  const first = readCount(one, 1, MAX_HP);
  if (!first.ok || !other) return mapped(first, (amount) => [amount]);
  return mapped(readCount(other, 1, MAX_HP), (second) => [first.value, second]);
}

function readLimit<On, Off>(value: Phrase, min: number, max: number, on: On, off: Off): Read<number | On | Off> {
  const switched = wholeKeyword(value, SWITCH);
  return switched ? accept(switched === "on" ? on : off) : readCount(value, min, max);
}

function readSwitch(value: Phrase): Read<boolean> {
  const switched = wholeKeyword(value, SWITCH);
  if (switched) return accept(switched === "on");
  return refuse(problem("bad-switch", "「あり」か「なし」で書いてください。", 'Expected "on" or "off".'));
}

function readValue({ key, value }: Setting<Exclude<Key, "note">>): Read<Draft> {
  switch (key) {
    case "fighters":
      return readFighters(value);
    case "firstFighter":
      return accept({ first: value.raw });
    case "secondFighter":
      return accept({ second: value.raw });
    case "hp":
      return mapped(readPair(value), ([first, second = first]) => ({ hp: [first, second] }));
    case "healAmount":
      return mapped(readPair(value), ([healAmount, critical]) =>
        critical === undefined ? { healAmount } : { healAmount, criticalHealAmount: critical },
      );
    case "abilityLock":
      return mapped(readCount(value, 1, 99), (abilityLock) => ({ abilityLock }));
    case "abilityChanges":
      return mapped(readSwitch(value), (on) => (on ? {} : { abilityLock: null }));
    case "healLimit":
    case "survivalLimit":
      return mapped(readLimit(value, 0, 99, null, 0), (limit) => ({ [key]: limit }));
    case "criticals":
      return mapped(readSwitch(value), (criticals) => ({ criticals }));
    case "hitThreshold":
      return mapped(readCount(value, 1, 10), (hitThreshold) => ({ hitThreshold }));
    case "turnCap": {
      const none = wholeKeyword(value, { none: [...SWITCH.off, "無制限", "unlimited"] });
      return none ? accept({ turnCap: null }) : mapped(readCount(value, 1, 999), (turnCap) => ({ turnCap }));
    }
  }
}

function applySetting(draft: Draft, line: Phrase): Read<Draft> {
  const setting = readSetting(line, SETTINGS);
  if (!setting) return refuse(unknownSetting(line));
  const { key, value } = setting;
  if (key === "note") {
    const notes = [...(draft.notes ?? []), value.raw.replace(/\t/g, " ")];
    return duelSettingsSchema.shape.notes.safeParse(notes).success ? accept({ ...draft, notes }) : refuse(BAD_NOTE);
  }
  const read = readValue({ key, value });
  if (!read.ok) return read;
  if (Object.keys(read.value).some((field) => field in draft)) return refuse(repeatedSetting(line));
  const next = { ...draft, ...read.value };
  const named = namesOf(next).map((name) => ({ name }));
  if (named.some(({ name }) => !nameSchema.safeParse(name).success)) return refuse(BAD_NAME);
  return haveDistinctNames(named) ? accept(next) : refuse(SAME_NAMES);
}

const namesOf = ({ first, second }: Draft): string[] => [first, second].filter((name) => name !== undefined);

export function readHeader(lines: readonly Line[], rulesLine: number): Result<ScriptHeader<Duel>, LineProblem> {
  let draft: Draft = {};
  let length = 0;
  for (const { number, text } of lines) {
    const names = namesOf(draft);
    const isSetting = text.folded.includes(":") || readSetting(text, SETTINGS);
    if (names.length === 2 && (!isSetting || startsAction(text, names, VERBS))) break;
    const applied = applySetting(draft, text);
    if (!applied.ok) return refuseAt(number, applied.refusal);
    draft = applied.value;
    length++;
  }
  const { first, second, hp, ...rules } = draft;
  if (first === undefined || second === undefined) return refuseAt(rulesLine, TWO_FIGHTERS);
  const fighters = [first, second].map((name, fighter) => ({ name, hp: hp?.[fighter] }));
  return accept({ settings: duelSettingsSchema.parse({ ...rules, fighters }), length, notices: [] });
}

export function writeHeader(settings: DuelSettings, language: Language): string[] {
  const line = (key: Key, value: string | number) => `${spell(SETTINGS[key], language)}: ${value}`;
  const off = spell(SWITCH.off, language);
  const differs = (field: keyof Rules) => settings[field] !== STANDARD_DUEL[field];
  const [one, other] = settings.fighters;
  const together = listed([one.name, other.name], language);
  const readsBack = splitNames(Phrase.of(together)).join("\n") === `${one.name}\n${other.name}`;
  const { abilityLock, healLimit, survivalLimit, turnCap } = settings;
  return [
    ...(readsBack ? [line("fighters", together)] : [line("firstFighter", one.name), line("secondFighter", other.name)]),
    line("hp", one.hp === other.hp ? one.hp : listed([one.hp, other.hp], language)),
    differs("abilityLock") && (abilityLock === null ? line("abilityChanges", off) : line("abilityLock", abilityLock)),
    (differs("healAmount") || differs("criticalHealAmount")) &&
      line("healAmount", listed([settings.healAmount, settings.criticalHealAmount], language)),
    healLimit !== null && line("healLimit", healLimit),
    survivalLimit !== null && line("survivalLimit", survivalLimit),
    !settings.criticals && line("criticals", off),
    differs("hitThreshold") && line("hitThreshold", settings.hitThreshold),
    turnCap !== null && line("turnCap", turnCap),
    ...settings.notes.map((note) => line("note", note)),
  ].filter((written) => written !== false);
}

function unknownSetting(line: Phrase): Problem {
  const keys = (language: Language) =>
    listed(
      Object.values(SETTINGS).map((spellings) => spell(spellings, language)),
      language,
    );
  return problem(
    "unknown-setting",
    `「${excerpt(line.raw)}」は設定として読み取れません。行動より前に書ける設定：${keys("ja")}`,
    `"${excerpt(line.raw)}" is not a setting. Before the actions, expected: ${keys("en")}`,
  );
}

const TWO_FIGHTERS = problem(
  "two-fighters",
  "決闘の対戦者は2人です。「対戦者: アオイ、レン」のように書いてください。",
  'A duel has two fighters. Write them as "Fighters: Aoi, Ren".',
);
const SAME_NAMES = problem(
  "same-names",
  "対戦者には別々の名前を付けてください。",
  "The fighters need different names.",
);
const BAD_NAME = problem(
  "bad-name",
  `名前は1〜${MAX_NAME_LENGTH}文字で、タブなどの制御文字は使えません。`,
  `A name has 1 to ${MAX_NAME_LENGTH} characters, and no tabs or other control characters.`,
);
const BAD_NOTE = problem(
  "bad-note",
  `特記は1〜${MAX_NOTE_LENGTH}文字で、${MAX_NOTES}行までです。`,
  `A note has 1 to ${MAX_NOTE_LENGTH} characters, and there may be ${MAX_NOTES} of them.`,
);
