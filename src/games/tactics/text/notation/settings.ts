import type { Dice } from "../../../../dice/dice.ts";
import { accept, type Result, refuse } from "../../../../rules/result.ts";
import { defaultsOf, type SettingValues } from "../../../../rules/setting.ts";
import { readRoll } from "../../../../text/dice/read-dice.ts";
import type { Language } from "../../../../text/language.ts";
import { type LineProblem, type Problem, refuseAt } from "../../../../text/problem.ts";
import { Cursor } from "../../../../text/script/cursor.ts";
import type { Line } from "../../../../text/script/lines.ts";
import { repeatedSetting } from "../../../../text/script/setting.ts";
import { settingKeywords } from "../../../../text/settings/keywords.ts";
import { withSettingLine } from "../../../../text/settings/read.ts";
import { scriptLine, writeSettingLines } from "../../../../text/settings/write.ts";
import { dieShape } from "../../engine/model/dice.ts";
import { CAP_RULES, FREE_RULES, HOUSE_RULES } from "../../engine/model/house-rules.ts";
import { PROFILE, PROFILE_KEYS, type ProfileOverrides } from "../../engine/model/profile.ts";
import type { TacticsSettings } from "../../engine/model/settings.ts";
import { PROFILE_NAMES, profileLabel } from "../profile-labels.ts";
import { badAmount } from "../sheet/remarks.ts";
import { readGround, type SettingLine, writeGround } from "./field.ts";
import { GLOSSARY_KEYS, withGlossaryLine, writeGlossary } from "./glossary.ts";
import { FIELD_KEYS, type SettingKey, settingLine } from "./keys.ts";

const DESCRIBED = { ...HOUSE_RULES, ...FREE_RULES };
const DESCRIBED_KEYS = settingKeywords(DESCRIBED);

type Draft = Partial<SettingValues<typeof DESCRIBED>> &
  Pick<TacticsSettings, "capResult" | "laterWords" | "dictionary"> & { readonly overrides: ProfileOverrides };

export type HouseRules = Omit<TacticsSettings, "fighters" | "profile"> & { profile: { overrides: ProfileOverrides } };

const ONCE: readonly SettingKey[] = ["field", "fieldName", "size", "altitude", "omitted"];

function readOverride(draft: Draft, { value, text }: SettingLine): Result<Draft, Problem> {
  const cursor = new Cursor(value);
  const key = cursor.keyword(PROFILE_NAMES);
  const amount = key && cursor.integer();
  if (!key || amount === undefined || !cursor.done) return refuse(cursor.unexpected());
  const { min, max } = PROFILE[key];
  if (amount < min || amount > max) return refuse(badAmount(value.raw, `${min}~${max}`));
  if (key in draft.overrides) return refuse(repeatedSetting(text));
  return accept({ ...draft, overrides: { ...draft.overrides, [key]: amount } });
}

function applied(draft: Draft, line: SettingLine): Result<Draft, Problem> {
  if (line.key in DESCRIBED_KEYS) return withSettingLine(DESCRIBED, draft, line);
  if (line.key in CAP_RULES) return withSettingLine(CAP_RULES, draft, line);
  if (line.key in GLOSSARY_KEYS) return withGlossaryLine(draft, line);
  return line.key === "override" ? readOverride(draft, line) : accept(draft);
}

/** Every setting but the sheets. */
export function readSettings(
  lines: readonly SettingLine[],
  drawing: readonly Line[],
): Result<{ rules: HouseRules; omittedDice?: Dice }, LineProblem> {
  let draft: Draft = { overrides: {} };
  const seen = new Set<SettingKey>();
  for (const line of lines) {
    if (seen.has(line.key) && ONCE.includes(line.key)) return refuseAt(line.number, repeatedSetting(line.text));
    seen.add(line.key);
    const next = applied(draft, line);
    if (!next.ok) return refuseAt(line.number, next.refusal);
    draft = next.value;
  }
  const ground = readGround(
    lines.filter(({ key }) => key in FIELD_KEYS),
    drawing,
  );
  if (!ground.ok) return ground;
  const { overrides, capResult, laterWords, ...rest } = draft;
  const rules = {
    ...defaultsOf(DESCRIBED),
    ...rest,
    ...(capResult === "hp-share" && { capResult }),
    ...(laterWords && { laterWords }),
    ...ground.value,
    profile: { overrides },
  };
  const omitted = lines.find(({ key }) => key === "omitted");
  if (!omitted) return accept({ rules });
  const dice = readRoll(omitted.value.folded, dieShape(rules));
  return dice.ok ? accept({ rules, omittedDice: dice.value }) : refuseAt(omitted.number, dice.refusal);
}

export function writeSettings(settings: TacticsSettings, language: Language): string[] {
  const { profile } = settings;
  const line = (key: SettingKey, value: string | number) => settingLine(key, value, language);
  return [
    ...writeGround(settings, language),
    ...writeSettingLines(HOUSE_RULES, settings, language),
    ...writeSettingLines(CAP_RULES, { capResult: settings.capResult ?? "draw" }, language),
    ...writeGlossary(settings, language, scriptLine),
    ...PROFILE_KEYS.filter((key) => profile.overrides[key] !== undefined).map((key) =>
      line("override", `${profileLabel(key, language)} = ${profile.overrides[key]}`),
    ),
    ...writeSettingLines(FREE_RULES, settings, language),
  ];
}
