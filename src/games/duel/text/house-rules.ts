import { type Language, listed } from "../../../text/language.ts";
import { escapeComments } from "../../../text/script/lines.ts";
import { describeSettings, summaryLine } from "../../../text/settings/write.ts";
import { HOUSE_RULES } from "../engine/house-rules.ts";
import type { DuelSettings } from "../engine/settings.ts";
import { describeHandicaps } from "./handicaps.ts";
import { writeFighters } from "./header.ts";
import { KNOWN_AS, SETTINGS } from "./keywords.ts";
import { writeDuelStart } from "./start.ts";

export function houseRules(settings: DuelSettings, language: Language): string[] {
  const [one, other] = settings.fighters;
  const each = settings.fighters.map(({ name, hp }) => `${name} ${hp}`);
  return [
    summaryLine(SETTINGS.hp, one.hp === other.hp ? one.hp : listed(each, language), language),
    ...describeHandicaps(settings, language),
    ...describeSettings(HOUSE_RULES, settings, language),
    ...writeDuelStart(settings, language, summaryLine),
  ];
}

/** A thread's opening post, which reads back as a script's settings. */
export const openingPost = (settings: DuelSettings, language: Language): string[] =>
  [KNOWN_AS[language], ...writeFighters(settings, language, summaryLine), ...houseRules(settings, language)].map(
    escapeComments,
  );
