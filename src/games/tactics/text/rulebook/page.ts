import { bilingual, type Language, listed } from "../../../../text/language.ts";
import { type Spellings, spell } from "../../../../text/script/cursor.ts";
import { PROFILE, PROFILE_KEYS, type ProfileKey } from "../../engine/model/profile.ts";
import { STATS } from "../../engine/sheet/stats.ts";
import { writeModifiers } from "../sheet/write.ts";

/** The page quotes the profile, and so cannot disagree with the referee. */
export const figure = (key: ProfileKey): number => PROFILE[key].value;

export const figureAt = (subject: string, aspect: string): number | undefined => {
  const key = PROFILE_KEYS.find((each) => each === `${subject}.${aspect}`);
  return key && figure(key);
};

/** Writes the page in one language, from text that keeps its two languages side by side. */
export function pen(language: Language) {
  const say = (ja: string, en: string) => bilingual(ja, en)[language];
  return {
    language,
    say,
    ruling: (ja: string, en: string) => ({ ruling: say(ja, en) }),
    word: (spellings: Spellings) => spell(spellings, language),
    /** The stat modifiers that the profile gives an action or a status. */
    modifiers(subject: string): string {
      const stats = STATS.filter((stat) => stat !== "hp" && stat !== "ap" && figureAt(subject, stat));
      const amounts = Object.fromEntries(stats.map((stat) => [stat, figureAt(subject, stat)]));
      return listed(writeModifiers(amounts, language), language);
    },
  };
}

export type Pen = ReturnType<typeof pen>;
