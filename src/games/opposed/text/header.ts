import { haveDistinctNames, nameSchema } from "../../../rules/names.ts";
import type { Phrase } from "../../../rules/phrase.ts";
import { accept, type Result, refuse } from "../../../rules/result.ts";
import type { SettingValues } from "../../../rules/setting.ts";
import { type Language, listed } from "../../../text/language.ts";
import { excerpt, type LineProblem, type Problem, problem, refuseAt } from "../../../text/problem.ts";
import type { ScriptHeader } from "../../../text/rule-text.ts";
import { startsAction } from "../../../text/script/action-line.ts";
import { spell } from "../../../text/script/cursor.ts";
import type { Line } from "../../../text/script/lines.ts";
import { hasKey, readCount, readSetting, repeatedSetting, wholeKeyword } from "../../../text/script/setting.ts";
import { SWITCH } from "../../../text/settings/keywords.ts";
import { BAD_NAME, joinNames, SAME_NAMES, splitNames } from "../../../text/settings/names.ts";
import { mapped, withSettingLine } from "../../../text/settings/read.ts";
import type { StartLine } from "../../../text/settings/start.ts";
import { unknownSetting } from "../../../text/settings/unknown.ts";
import { scriptLine } from "../../../text/settings/write.ts";
import type { Opposed } from "../engine/game.ts";
import { HOUSE_RULES, MAX_BANDS, MAX_FIGHTERS, MAX_HP, MIN_FIGHTERS } from "../engine/house-rules.ts";
import { lacksMargin, NO_MARGIN, type OpposedSettings, opposedSettingsSchema } from "../engine/settings.ts";
import { readBand, readRange } from "./bands.ts";
import { writeRules } from "./house-rules.ts";
import { readHp } from "./hp.ts";
import { DAMAGE_NAMES, OWN_SETTINGS, SETTINGS, START_SETTINGS, VERBS } from "./keywords.ts";
import { readOpposedStart } from "./start.ts";
import { ruleWarnings } from "./warnings.ts";

type Read<Value> = Result<Value, Problem>;
type Draft = Partial<SettingValues<typeof HOUSE_RULES> & Pick<OpposedSettings, "damage" | "bands" | "revival">> & {
  readonly hp?: readonly number[];
};

function withNames(names: readonly string[], { key, value, text }: StartLine): Read<string[]> {
  if (key === "fighters" && names.length > 0) return refuse(repeatedSetting(text));
  const all = [...names, ...(key === "fighters" ? splitNames(value) : [value.raw])];
  if (all.length > MAX_FIGHTERS) return refuse(BAD_COUNT);
  if (all.some((name) => !nameSchema.safeParse(name).success)) return refuse(BAD_NAME);
  return haveDistinctNames(all.map((name) => ({ name }))) ? accept(all) : refuse(SAME_NAMES);
}

function readDamage(value: Phrase): Read<OpposedSettings["damage"]> {
  const source = wholeKeyword(value, DAMAGE_NAMES);
  if (source) return accept(source);
  return /^\d+(?!\d|d)/.test(value.folded) ? readCount(value, 0, MAX_HP) : refuse(badDamage(value));
}

function readOwn(draft: Draft, { key, value, text }: StartLine, names: readonly string[]): Read<Draft> {
  const { doubleZero = HOUSE_RULES.doubleZero.default, bands = [] } = draft;
  if (key in draft) return refuse(repeatedSetting(text));
  if (key === "hp") return mapped(readHp(value, names), (hp) => ({ ...draft, hp }));
  if (key === "damage") return mapped(readDamage(value), (damage) => ({ ...draft, damage }));
  const isNone = wholeKeyword(value, SWITCH) === "off";
  if (key === "revival")
    return mapped(isNone ? accept(null) : readRange(value, doubleZero), (revival) => ({ ...draft, revival }));
  if (isNone) return accept(draft);
  if (bands.length === MAX_BANDS) return refuse(TOO_MANY_BANDS);
  return mapped(readBand(value, doubleZero), (band) => ({ ...draft, bands: [...bands, band] }));
}

/** The rules' own lines come last, since what their 00 means may be said after them. */
function readRules(lines: readonly StartLine[], names: readonly string[]): Result<Draft, LineProblem> {
  const isOwn = ({ key }: StartLine) => key in OWN_SETTINGS;
  let draft: Draft = {};
  for (const line of [...lines.filter((each) => !isOwn(each)), ...lines.filter(isOwn)]) {
    const read: Read<Draft> = isOwn(line) ? readOwn(draft, line, names) : withSettingLine(HOUSE_RULES, draft, line);
    if (!read.ok) return refuseAt(line.number, read.refusal);
    draft = read.value;
  }
  const later = lines.findLast(({ key }) => key === "damage" || key === "defense");
  return later && lacksMargin(draft)
    ? refuseAt(later.number, { code: NO_MARGIN.error, message: NO_MARGIN.params })
    : accept(draft);
}

/** A fighter may be called 防御, so a line with a colon after its key is a setting whatever else it could be. */
const isAction = (line: Phrase, names: readonly string[]): boolean =>
  !hasKey(line, SETTINGS) &&
  (startsAction(line, names, VERBS) || (!line.folded.includes(":") && !readSetting(line, SETTINGS)));

export function readHeader(lines: readonly Line[], rulesLine: number): Result<ScriptHeader<Opposed>, LineProblem> {
  const keyed: StartLine[] = [];
  let names: string[] = [];
  let length = 0;
  for (const { number, text } of lines) {
    if (names.length >= MIN_FIGHTERS && isAction(text, names)) break;
    const setting = readSetting(text, SETTINGS);
    if (!setting) return refuseAt(number, unknownSetting(text, SETTINGS));
    const line = { number, text, ...setting };
    if (line.key === "fighters" || line.key === "fighter") {
      const named = withNames(names, line);
      if (!named.ok) return refuseAt(number, named.refusal);
      names = named.value;
    } else keyed.push(line);
    length++;
  }
  if (names.length < MIN_FIGHTERS) return refuseAt(rulesLine, BAD_COUNT);
  const isStart = ({ key }: StartLine) => key in START_SETTINGS;
  const read = readRules(
    keyed.filter((line) => !isStart(line)),
    names,
  );
  if (!read.ok) return read;
  const { hp = [], ...rules } = read.value;
  const fighters = names.map((name, fighter) => ({ name, hp: hp[fighter] ?? hp[0] }));
  const settings = readOpposedStart(opposedSettingsSchema.parse({ ...rules, fighters }), keyed.filter(isStart));
  if (!settings.ok) return settings;
  const bandLines = keyed.filter(({ key }) => key === "band");
  const notices = ruleWarnings(settings.value).map(({ band = -1, code, message }) => ({
    code,
    message,
    line: bandLines[band]?.number ?? rulesLine,
  }));
  return accept({ settings: settings.value, length, notices });
}

/** `write` makes a line of a script, or of a post. */
export function writeHeader(settings: OpposedSettings, language: Language, write = scriptLine): string[] {
  const names = settings.fighters.map(({ name }) => name);
  const together = joinNames(names, language);
  const fighters = together
    ? [write(SETTINGS.fighters, together, language)]
    : names.map((name) => write(SETTINGS.fighter, name, language));
  return [...fighters, ...writeRules(settings, language, write)];
}

const BAD_COUNT = problem(
  "fighter-count",
  `攻防の対戦者は${MIN_FIGHTERS}〜${MAX_FIGHTERS}人です。「対戦者: アオイ、レン」のように書いてください。`,
  `A match has ${MIN_FIGHTERS} to ${MAX_FIGHTERS} fighters. Write them as "Fighters: Aoi, Ren".`,
);
const TOO_MANY_BANDS = problem("too-many-bands", `特殊は${MAX_BANDS}行までです。`, `There may be ${MAX_BANDS} bands.`);

function badDamage({ raw }: Phrase): Problem {
  const sources = (language: Language) =>
    listed(
      Object.values(DAMAGE_NAMES).map((name) => spell(name, language)),
      language,
    );
  return problem(
    "bad-choice",
    `ダメージに「${excerpt(raw)}」は使えません。書けるもの：数値、${sources("ja")}`,
    `"Damage" cannot be "${excerpt(raw)}". Expected: a number, ${sources("en")}`,
  );
}
