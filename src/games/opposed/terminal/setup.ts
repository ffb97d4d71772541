import { haveDistinctNames, nameSchema } from "../../../rules/names.ts";
import { bilingual, type Language } from "../../../text/language.ts";
import { BAD_NAME, SAME_NAMES } from "../../../text/settings/names.ts";
import type { Questions } from "../../rule-terminal.ts";
import { MAX_FIGHTERS, MIN_FIGHTERS } from "../engine/house-rules.ts";
import { SHAPE_IDS, settingsOfShape } from "../engine/presets.ts";
import type { OpposedSettings } from "../engine/settings.ts";
import { SAMPLE_NAMES } from "../text/keywords.ts";
import { SHAPE_NAMES } from "../text/overview.ts";

const WORDS = bilingual(
  { shape: "ルールの型", count: "人数", name: (number: number) => `${number}人目の名前` },
  { shape: "Shape of the rule", count: "Fighters", name: (number) => `Fighter ${number}'s name` },
);

export async function setUp(questions: Questions, language: Language): Promise<OpposedSettings | undefined> {
  const [words, shapes] = [WORDS[language], SHAPE_NAMES[language]];
  const shape = await questions.choose(words.shape, SHAPE_IDS, (id) => `${shapes[id].name} - ${shapes[id].about}`);
  let count = 0;
  while (shape && !(Number.isInteger(count) && count >= MIN_FIGHTERS && count <= MAX_FIGHTERS)) {
    const answer = await questions.text(`${words.count} (${MIN_FIGHTERS}-${MAX_FIGHTERS})`, `${MIN_FIGHTERS}`);
    if (answer === undefined) return undefined;
    count = Number(answer.normalize("NFKC"));
  }
  const names: string[] = [];
  while (names.length < count) {
    const name = await questions.text(words.name(names.length + 1), SAMPLE_NAMES[language][names.length] ?? "");
    if (name === undefined) return undefined;
    if (!nameSchema.safeParse(name).success) questions.say(BAD_NAME.message[language]);
    else if (!haveDistinctNames([...names, name].map((each) => ({ name: each }))))
      questions.say(SAME_NAMES.message[language]);
    else names.push(name);
  }
  return shape && settingsOfShape(shape, names);
}
