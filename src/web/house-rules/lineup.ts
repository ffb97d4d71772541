import { accept, type Result, refuse } from "../../rules/result.ts";
import type { Game } from "../../rules/rule-set.ts";
import { withoutStart } from "../../rules/start.ts";
import { HOUSE_RULE_FAULTS, type HouseRule, withHouseRule } from "../../text/house-rule.ts";
import { bilingual, type Language } from "../../text/language.ts";
import type { Problem } from "../../text/problem.ts";
import { withOneMore } from "../match/lineup.ts";
import type { Lineup, RuleScreens } from "../match/screens.ts";

const SEAT = bilingual(
  (number: number) => `${number}人目`,
  (number) => `Fighter ${number}`,
);

/** Adds fighters until each seat whose HP the rule sets apart has one. */
export function withSeatsFor(screens: RuleScreens, lineup: Lineup, { hp }: HouseRule, language: Language): Lineup {
  const wanted = Math.min(hp.length, screens.roster?.max ?? 0);
  let filled = lineup;
  while (filled.settings.fighters.length < wanted) filled = withOneMore(screens, filled, language);
  return filled;
}

function adopted(screens: RuleScreens, before: Game["settings"], rule: HouseRule, language: Language) {
  const settings = withHouseRule(before, rule);
  return screens.fitFighters?.(settings, before, language) ?? settings;
}

/** The rule's settings around nameless fighters, checked, which is how it is put into words. */
export function sampleOf(screens: RuleScreens, rule: HouseRule, language: Language): Result<Game["settings"], Problem> {
  const { settings } = withSeatsFor(screens, screens.initialLineup(language), rule, language);
  const fighters = settings.fighters.map((fighter, seat) => ({ ...fighter, name: SEAT[language](seat + 1) }));
  try {
    const { data, error } = screens.rules.settingsSchema.safeParse(
      adopted(screens, { ...settings, fighters }, rule, language),
    );
    if (data) return accept(data);
    // A new setting does not raise a rule set's version.
    return refuse(
      HOUSE_RULE_FAULTS[error?.issues.some(({ code }) => code === "unrecognized_keys") ? "newer" : "damaged"],
    );
  } catch {
    // Fitting the fighters reads settings that nothing has checked yet.
    return refuse(HOUSE_RULE_FAULTS.damaged);
  }
}

/** The present fighters under the rule. Their starting position stays if the rule allows it. */
export function underRule(
  screens: RuleScreens,
  before: Game["settings"],
  rule: HouseRule,
  language: Language,
): Result<Game["settings"], Problem> {
  const sample = sampleOf(screens, rule, language);
  if (!sample.ok) return sample;
  const { fighters: _fighters, ...checked } = sample.value;
  const settings = adopted(screens, before, { ...rule, settings: checked }, language);
  const issues = screens.rules.settingsSchema.safeParse(settings).error?.issues ?? [];
  return accept(issues.some(({ path }) => path[0] === "start") ? withoutStart(settings) : settings);
}
