import { type Language, listed } from "../../../text/language.ts";
import { describeSettings, summaryLine } from "../../../text/settings/write.ts";
import { HOUSE_RULES } from "../engine/house-rules.ts";
import type { DuelSettings } from "../engine/settings.ts";
import { SETTINGS } from "./keywords.ts";
import { writeDuelStart } from "./start.ts";

export function houseRules(settings: DuelSettings, language: Language): string[] {
  const [one, other] = settings.fighters;
  const each = settings.fighters.map(({ name, hp }) => `${name} ${hp}`);
  return [
    summaryLine(SETTINGS.hp, one.hp === other.hp ? one.hp : listed(each, language), language),
    ...describeSettings(HOUSE_RULES, settings, language),
    ...writeDuelStart(settings, language, summaryLine),
  ];
}
