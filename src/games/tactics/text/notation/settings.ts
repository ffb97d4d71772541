import type { Dice } from "../../../../dice/dice.ts";
import { accept, type Result, refuse } from "../../../../rules/result.ts";
import type { Language } from "../../../../text/language.ts";
import { type LineProblem, type Problem, problem, refuseAt } from "../../../../text/problem.ts";
import { Cursor } from "../../../../text/script/cursor.ts";
import type { Line } from "../../../../text/script/lines.ts";
import { readCount, repeatedSetting } from "../../../../text/script/setting.ts";
import { PROFILE, PROFILE_KEYS, type ProfileOverrides } from "../../engine/model/profile.ts";
import { MAX_NOTE_LENGTH, MAX_NOTES, type TacticsSettings } from "../../engine/model/settings.ts";
import { PROFILE_NAMES, profileLabel } from "../profile-labels.ts";
import { isNothing } from "../sheet/entries.ts";
import { badAmount } from "../sheet/remarks.ts";
import { readDie } from "./dice.ts";
import { readGround, type SettingLine, writeGround } from "./field.ts";
import { FIELD_KEYS, type SettingKey, settingLine } from "./keys.ts";

type Terms = Pick<TacticsSettings, "stage" | "turnCap" | "doubleZero" | "notes"> & {
  readonly overrides: ProfileOverrides;
};

export type HouseRules = Omit<TacticsSettings, "fighters" | "profile"> & { profile: { overrides: ProfileOverrides } };

const REPEATABLE: readonly SettingKey[] = ["walls", "effects", "override", "note"];

const BAD_TEXT = problem(
  "bad-note",
  `舞台と特記は1〜${MAX_NOTE_LENGTH}文字で、特記は${MAX_NOTES}行までです。`,
  `The stage and each note have 1 to ${MAX_NOTE_LENGTH} characters, and there may be ${MAX_NOTES} notes.`,
);
const BAD_DOUBLE_ZERO = problem("bad-number", "00の扱いは、100か0です。", "00 counts as either 100 or 0.");

function readOverride(terms: Terms, { value, text }: SettingLine): Result<Terms, Problem> {
  const cursor = new Cursor(value);
  const key = cursor.keyword(PROFILE_NAMES);
  const amount = key && cursor.integer();
  if (!key || amount === undefined || !cursor.done) return refuse(cursor.unexpected());
  const { min, max } = PROFILE[key];
  if (amount < min || amount > max) return refuse(badAmount(value.raw, `${min}~${max}`));
  if (key in terms.overrides) return refuse(repeatedSetting(text));
  return accept({ ...terms, overrides: { ...terms.overrides, [key]: amount } });
}

function applied(terms: Terms, line: SettingLine): Result<Terms, Problem> {
  const { key, value } = line;
  switch (key) {
    case "stage":
    case "note": {
      const text = value.raw.replace(/[\p{Cc}\p{Cs}]/gu, " ").trim();
      const notes = key === "note" ? [...terms.notes, text] : terms.notes;
      if (text.length > MAX_NOTE_LENGTH || notes.length > MAX_NOTES || notes.includes("")) return refuse(BAD_TEXT);
      return accept({ ...terms, notes, stage: key === "stage" ? text : terms.stage });
    }
    case "turnCap": {
      const cap = isNothing(value) ? accept(null) : readCount(value, 1, 999);
      return cap.ok ? accept({ ...terms, turnCap: cap.value }) : cap;
    }
    case "doubleZero":
      if (!/^(?:0|100)$/.test(value.folded)) return refuse(BAD_DOUBLE_ZERO);
      return accept({ ...terms, doubleZero: value.folded === "0" ? 0 : 100 });
    case "override":
      return readOverride(terms, line);
    default:
      return accept(terms);
  }
}

/** Every setting but the sheets. */
export function readSettings(
  lines: readonly SettingLine[],
  drawing: readonly Line[],
): Result<{ rules: HouseRules; omittedDice?: Dice }, LineProblem> {
  let terms: Terms = { stage: "", turnCap: null, doubleZero: 100, notes: [], overrides: {} };
  const seen = new Set<SettingKey>();
  for (const line of lines) {
    if (seen.has(line.key) && !REPEATABLE.includes(line.key)) return refuseAt(line.number, repeatedSetting(line.text));
    seen.add(line.key);
    const next = applied(terms, line);
    if (!next.ok) return refuseAt(line.number, next.refusal);
    terms = next.value;
  }
  const ground = readGround(
    lines.filter(({ key }) => key in FIELD_KEYS),
    drawing,
  );
  if (!ground.ok) return ground;
  const { overrides, ...rest } = terms;
  const rules = { ...rest, ...ground.value, profile: { overrides } };
  const omitted = lines.find(({ key }) => key === "omitted");
  if (!omitted) return accept({ rules });
  const dice = readDie(omitted.value.folded.replace(/^\[(.*)\]$/, "$1"), terms);
  return dice.ok ? accept({ rules, omittedDice: dice.value }) : refuseAt(omitted.number, dice.refusal);
}

export function writeSettings(settings: TacticsSettings, language: Language): string[] {
  const { stage, turnCap, doubleZero, profile, notes } = settings;
  const line = (key: SettingKey, value: string | number) => settingLine(key, value, language);
  return [
    ...writeGround(settings, language),
    ...(stage ? [line("stage", stage)] : []),
    ...(turnCap === null ? [] : [line("turnCap", turnCap)]),
    ...(doubleZero === 100 ? [] : [line("doubleZero", doubleZero)]),
    ...PROFILE_KEYS.filter((key) => profile.overrides[key] !== undefined).map((key) =>
      line("override", `${profileLabel(key, language)} = ${profile.overrides[key]}`),
    ),
    ...notes.map((note) => line("note", note)),
  ];
}
