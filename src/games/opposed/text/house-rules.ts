import { type Language, listed } from "../../../text/language.ts";
import { spell } from "../../../text/script/cursor.ts";
import { describeSettings, type scriptLine, summaryLine, writeSettingLines } from "../../../text/settings/write.ts";
import { HOUSE_RULES } from "../engine/house-rules.ts";
import type { OpposedSettings } from "../engine/settings.ts";
import { writeBand, writeRange } from "./bands.ts";
import { DAMAGE_NAMES, OWN_SETTINGS } from "./keywords.ts";
import { writeOpposedStart } from "./start.ts";

const { revivalLimit, order, turnCap, notes, ...ROLLING } = HOUSE_RULES;
const LATER = { revivalLimit, order, turnCap, notes };

/** Everything but the fighters' names, as lines that read back. `write` makes a line of a script, or of the summary. */
export function writeRules(settings: OpposedSettings, language: Language, write: typeof scriptLine): string[] {
  const { fighters, damage, bands, revival } = settings;
  const line = (key: keyof typeof OWN_SETTINGS, value: string | number) => write(OWN_SETTINGS[key], value, language);
  const described = write === summaryLine ? describeSettings : writeSettingLines;
  const hp = fighters.map((fighter) => fighter.hp);
  return [
    line("hp", listed(new Set(hp).size > 1 ? hp : hp.slice(0, 1), language)),
    ...described(ROLLING, settings, language),
    line("damage", typeof damage === "number" ? damage : spell(DAMAGE_NAMES[damage], language)),
    ...bands.map((band) => line("band", writeBand(band, language))),
    ...(revival ? [line("revival", writeRange(revival))] : []),
    ...described(LATER, settings, language),
    ...writeOpposedStart(settings, language, write),
  ];
}
