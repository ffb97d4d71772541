import { bilingual, type Language } from "../../../text/language.ts";
import type { Questions } from "../../rule-terminal.ts";
import { type DuelSettings, duelSettingsSchema } from "../engine/settings.ts";
import { SAMPLE_NAMES } from "../text/keywords.ts";

const WORDS = bilingual(
  { name: (number: number) => `${number}人目の名前`, badNames: "40文字までの、別々の名前にしてください。" },
  { name: (number) => `Fighter ${number}'s name`, badNames: "The names must differ, and have up to 40 characters." },
);

export async function setUp(questions: Questions, language: Language): Promise<DuelSettings | undefined> {
  const fighters = [];
  for (const [index, sample] of SAMPLE_NAMES[language].entries()) {
    const name = await questions.text(WORDS[language].name(index + 1), sample);
    if (name === undefined) return undefined;
    fighters.push({ name });
  }
  const checked = duelSettingsSchema.safeParse({ fighters });
  if (checked.success) return checked.data;
  questions.say(WORDS[language].badNames);
  return setUp(questions, language);
}
