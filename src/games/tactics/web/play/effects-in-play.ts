import type { Language } from "../../../../text/language.ts";
import { POWER_LIMITS, type Power, type Technique } from "../../engine/sheet/blocks.ts";
import { effectsByHand } from "../../text/sheet/flags.ts";
import { writeEffects } from "../../text/sheet/write.ts";
import { powerName } from "../../text/words/meanings.ts";

/** What the referee will apply: a club's terms as what they stand for, and nothing whose condition fails. */
export function effectsInPlay(skill: Technique, language: Language): string[] {
  const byHand = effectsByHand(skill, language);
  const known = writeEffects({ ...skill, keywords: [...skill.keywords, ...skill.lends] }, language);
  const powers = (Object.entries(skill.powers) as [Power, number][]).map(([power, amount]) =>
    [powerName(power, language), ...(POWER_LIMITS[power] > 1 ? [amount] : [])].join(language === "ja" ? "" : " "),
  );
  return [...known.filter((effect) => !byHand.includes(effect)), ...powers];
}
