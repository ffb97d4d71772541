import type { Phrase } from "../../../../rules/phrase.ts";
import { accept, type Result, refuse } from "../../../../rules/result.ts";
import { type SettingValues, type Spellings, toggle } from "../../../../rules/setting.ts";
import type { Language } from "../../../../text/language.ts";
import type { Problem } from "../../../../text/problem.ts";
import { type Keywords, spell } from "../../../../text/script/cursor.ts";
import { SWITCH, settingKeywords } from "../../../../text/settings/keywords.ts";
import { withSettingLine } from "../../../../text/settings/read.ts";
import type { scriptLine } from "../../../../text/settings/write.ts";
import { isClubStatus, type Status } from "../../engine/sheet/statuses.ts";
import { clubStatuses, type Definition, type Glossary } from "../../engine/words/dictionary.ts";
import { STATUS_NAMES, statusNames } from "../../engine/words/names.ts";
import { isSpelt } from "../../engine/words/terms.ts";
import { definitionProblem, NEEDS_EQUALS } from "../words/definition-faults.ts";

const LATER = { laterWords: toggle({ name: ["追加用語", "Later words"], default: false }) };

const DEFINITION_KEYS: Keywords<Definition["kind"]> = {
  word: ["用語", "Term", "独自用語"],
  status: ["独自BS", "Own status"],
};

export const GLOSSARY_KEYS = { ...settingKeywords(LATER), ...DEFINITION_KEYS };

type Draft = Partial<SettingValues<typeof LATER>> & { readonly dictionary?: Definition[] };

/** Adds a line of `GLOSSARY_KEYS` to those read so far. */
export function withGlossaryLine<Read extends Draft>(
  draft: Read,
  line: { readonly key: string; readonly value: Phrase; readonly text: Phrase },
): Result<Read, Problem> {
  const { key, value } = line;
  if (key !== "word" && key !== "status") return withSettingLine(LATER, draft, line);
  const equals = value.folded.search(/[=:→]/);
  if (equals < 0) return refuse(NEEDS_EQUALS);
  const name = value.slice(0, equals).trim();
  const bare = /^[【[「].*[】\]」]$/.test(name.folded) ? name.slice(1, name.folded.length - 1).trim() : name;
  const meaning = value
    .slice(equals + 1)
    .trim()
    .raw.replaceAll("\t", " ");
  const definition: Definition = { kind: key, name: bare.raw, meaning };
  const earlier = draft.dictionary ?? [];
  const refusal = definitionProblem(definition, earlier);
  return refusal ? refuse(refusal) : accept({ ...draft, dictionary: [...earlier, definition] });
}

export function writeGlossary(
  { laterWords, dictionary = [] }: Glossary,
  language: Language,
  line: typeof scriptLine,
): string[] {
  return [
    ...(laterWords ? [line(LATER.laterWords.name, SWITCH.on[language === "ja" ? 0 : 1], language)] : []),
    ...dictionary.map(({ kind, name, meaning }) => line(DEFINITION_KEYS[kind], `${name} = ${meaning}`, language)),
  ];
}

/** A club's BS can also be put in 【】, which tells it from a word of the notation. */
function spellingsOf(status: Status): Spellings {
  const names = statusNames(status);
  return isClubStatus(status) ? [...names, `【${names[0]}】`] : names;
}

/** A name that reads back as this BS: one that neither the line's `other` words nor the club have taken. */
export function writeStatus(status: Status, glossary: Glossary, other: Keywords, language: Language): string {
  const taken = isClubStatus(status) ? Object.values(other) : [...clubStatuses(glossary).keys()].map(statusNames);
  const names = spellingsOf(status);
  const usual = spell(names, language);
  return [usual, ...names].find((name) => !taken.some((each) => isSpelt(each, name))) ?? usual;
}

/** Every BS that a match knows. Ours gives up a name that the club has taken. */
export function statusKeywords(glossary: Glossary): Keywords<Status> {
  const own = [...clubStatuses(glossary).keys()].map((status) => [status, spellingsOf(status)] as const);
  return { ...Object.fromEntries(own), ...STATUS_NAMES };
}
