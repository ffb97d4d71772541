import { haveDistinctNames, nameSchema } from "../../../rules/names.ts";
import { Phrase } from "../../../rules/phrase.ts";
import { accept, type Result, refuse } from "../../../rules/result.ts";
import { type Language, listed } from "../../../text/language.ts";
import { type LineProblem, type Problem, problem, refuseAt } from "../../../text/problem.ts";
import type { ScriptHeader } from "../../../text/rule-text.ts";
import { startsAction } from "../../../text/script/action-line.ts";
import { Cursor } from "../../../text/script/cursor.ts";
import type { Line } from "../../../text/script/lines.ts";
import { readCount, readSetting, repeatedSetting } from "../../../text/script/setting.ts";
import { BAD_NAME, joinNames, SAME_NAMES, splitNames } from "../../../text/settings/names.ts";
import { mapped, splitPair, withSettingLine, withSummaryLine } from "../../../text/settings/read.ts";
import type { StartLine } from "../../../text/settings/start.ts";
import { unknownSetting } from "../../../text/settings/unknown.ts";
import { scriptLine, writeSettingLines } from "../../../text/settings/write.ts";
import type { Duel } from "../engine/game.ts";
import type { HandicapKey } from "../engine/handicaps.ts";
import { HOUSE_RULES, MAX_HP } from "../engine/house-rules.ts";
import { type DuelSettings, duelSettingsSchema } from "../engine/settings.ts";
import { readModifier, writeHandicaps } from "./handicaps.ts";
import { SETTINGS, START_SETTINGS, VERBS } from "./keywords.ts";
import { readDuelStart, writeDuelStart } from "./start.ts";

type Draft = Partial<Omit<DuelSettings, "fighters" | "start">> & {
  first?: string;
  second?: string;
  hp?: [number, number];
};
type Read<Value> = Result<Value, Problem>;

function readFighters(value: Phrase): Read<Draft> {
  const [first, second, ...more] = splitNames(value);
  return first && second && more.length === 0 ? accept({ first, second }) : refuse(TWO_FIGHTERS);
}

/** The numbers of `アオイ 30、レン 25`, as the summary of house rules has it. */
function afterNames(value: Phrase, names: readonly string[]): [Phrase, Phrase] | undefined {
  const cursor = new Cursor(value);
  const [one, other] = names.map((name) => {
    const number = cursor.name([name]) === undefined ? undefined : cursor.integer();
    return number === undefined ? undefined : Phrase.of(String(number));
  });
  return one && other && cursor.done ? [one, other] : undefined;
}

/** One number for both, or one for each. */
const eachFighter =
  (key: "hp" | HandicapKey, readOne: (value: Phrase) => Read<number>) =>
  (value: Phrase, draft: Draft): Read<Draft> => {
    const [one, other = one] = afterNames(value, namesOf(draft)) ?? splitPair(value);
    const first = readOne(one);
    return first.ok ? mapped(readOne(other), (second) => ({ [key]: [first.value, second] })) : first;
  };

const FIGHTER_LINES: Partial<Record<string, (value: Phrase, draft: Draft) => Read<Draft>>> = {
  fighters: readFighters,
  firstFighter: ({ raw }) => accept({ first: raw }),
  secondFighter: ({ raw }) => accept({ second: raw }),
  hp: eachFighter("hp", (value) => readCount(value, 1, MAX_HP)),
  hitModifier: eachFighter("hitModifier", (value) => readModifier("hitModifier", value)),
  damageModifier: eachFighter("damageModifier", (value) => readModifier("damageModifier", value)),
};

function applySetting(draft: Draft, line: Phrase): Read<Draft> {
  const setting = readSetting(line, SETTINGS);
  if (!setting) return refuse(unknownSetting(line, SETTINGS));
  const read = FIGHTER_LINES[setting.key]?.(setting.value, draft);
  if (!read) return withSettingLine(HOUSE_RULES, draft, { ...setting, text: line });
  if (!read.ok) return read;
  if (Object.keys(read.value).some((field) => field in draft)) return refuse(repeatedSetting(line));
  const next = { ...draft, ...read.value };
  const named = namesOf(next).map((name) => ({ name }));
  if (named.some(({ name }) => !nameSchema.safeParse(name).success)) return refuse(BAD_NAME);
  return haveDistinctNames(named) ? accept(next) : refuse(SAME_NAMES);
}

const namesOf = ({ first, second }: Draft): string[] => [first, second].filter((name) => name !== undefined);

function isAction(line: Phrase, names: readonly string[]): boolean {
  if (startsAction(line, names, VERBS)) return true;
  if (line.folded.includes(":")) return false;
  // A fighter may be called 先攻.
  const isNamed = new Cursor(line).candidates(names).some(({ end }) => line.folded[end] === " ");
  return !readSetting(line, SETTINGS) || (isNamed && readSetting(line, START_SETTINGS) !== undefined);
}

export function readHeader(lines: readonly Line[], rulesLine: number): Result<ScriptHeader<Duel>, LineProblem> {
  let draft: Draft = {};
  const startLines: StartLine[] = [];
  let length = 0;
  for (const { number, text } of lines) {
    const names = namesOf(draft);
    if (names.length === 2 && isAction(text, names)) break;
    const start = readSetting(text, START_SETTINGS);
    if (start) startLines.push({ number, text, ...start });
    const applied = start ? accept(draft) : applySetting(draft, text);
    const read = applied.ok ? applied : (withSummaryLine(HOUSE_RULES, draft, text) ?? applied);
    if (!read.ok) return refuseAt(number, read.refusal);
    draft = read.value;
    length++;
  }
  const { first, second, hp, ...rules } = draft;
  if (first === undefined || second === undefined) return refuseAt(rulesLine, TWO_FIGHTERS);
  const fighters = [first, second].map((name, fighter) => ({ name, hp: hp?.[fighter] }));
  const settings = readDuelStart(duelSettingsSchema.parse({ ...rules, fighters }), startLines);
  return settings.ok ? accept({ settings: settings.value, length, notices: [] }) : settings;
}

/** `write` makes a line of a script, or of the summary. */
export function writeFighters({ fighters: [one, other] }: DuelSettings, language: Language, write = scriptLine) {
  const line = (key: keyof typeof SETTINGS, value: string) => write(SETTINGS[key], value, language);
  const together = joinNames([one.name, other.name], language);
  return together ? [line("fighters", together)] : [line("firstFighter", one.name), line("secondFighter", other.name)];
}

export function writeHeader(settings: DuelSettings, language: Language): string[] {
  const [one, other] = settings.fighters;
  return [
    ...writeFighters(settings, language),
    scriptLine(SETTINGS.hp, one.hp === other.hp ? one.hp : listed([one.hp, other.hp], language), language),
    ...writeHandicaps(settings, language),
    ...writeSettingLines(HOUSE_RULES, settings, language),
    ...writeDuelStart(settings, language, scriptLine),
  ];
}

const TWO_FIGHTERS = problem(
  "two-fighters",
  "決闘の対戦者は2人です。「対戦者: アオイ、レン」のように書いてください。",
  'A duel has two fighters. Write them as "Fighters: Aoi, Ren".',
);
