import { Phrase } from "../../../../rules/phrase.ts";
import { bilingual, type Language, listed } from "../../../../text/language.ts";
import { type Spellings, spell } from "../../../../text/script/cursor.ts";
import { escapeComments } from "../../../../text/script/lines.ts";
import type { Sheet, Source } from "../../engine/sheet/sheet.ts";
import type { Skill, StrayEffects } from "../../engine/sheet/skill.ts";
import { type Modifiers, STATS, type Stat } from "../../engine/sheet/stats.ts";
import type { Trait } from "../../engine/sheet/traits.ts";
import { hasEquipmentRange } from "../../engine/words/equipment-range.ts";
import { AMOUNT_NAMES, KEYWORD_NAMES, STAT_NAMES, statusNames, TRAIT_NAMES } from "../../engine/words/names.ts";
import { AREA_NAMES, KIND_NAMES, NOTHING, RANGE_NAMES } from "../vocabulary.ts";
import { isNothing, readSkillEntry, readSourceEntry, skillOf, sourceOf } from "./entries.ts";
import { SHEET_KEYS, type SheetKey } from "./keys.ts";
import { sourcesIn } from "./pasted/sources.ts";
import { FIGURE_NAMES } from "./stat-tokens.ts";

const STYLE = bilingual(
  { colon: "：", gap: "", tag: (word: string) => `【${word}】`, stats: " " },
  { colon: ": ", gap: " ", tag: (word) => `[${word}]`, stats: ", " },
);
const LONGEST_LINE = 1_000;

export const signed = (amount: number): string => (amount < 0 ? String(amount) : `+${amount}`);

const numbered = (name: Spellings, amount: number | string, language: Language): string =>
  `${spell(name, language)}${STYLE[language].gap}${amount}`;

export const writeModifiers = (modifiers: Modifiers, language: Language): string[] =>
  STATS.flatMap((stat) => {
    const amount = modifiers[stat];
    return amount === undefined ? [] : numbered(STAT_NAMES[stat], signed(amount), language);
  });

export const writeTrait = (trait: Trait, language: Language): string =>
  "amount" in trait ? numbered(TRAIT_NAMES[trait.id], trait.amount, language) : spell(TRAIT_NAMES[trait.id], language);

/** Statuses and keywords, as `【出血】【弱点】`. */
export function writeTags(
  { statuses, keywords }: Pick<StrayEffects, "statuses" | "keywords">,
  language: Language,
): string[] {
  const names = [...statuses.map((status) => statusNames(status)), ...keywords.map((word) => KEYWORD_NAMES[word])];
  const { tag, gap } = STYLE[language];
  return names.length > 0 ? [names.map((name) => tag(spell(name, language))).join(gap)] : [];
}

/** `物近単` */
export function writeSkillKind({ kind, range, area }: Skill, language: Language): string {
  const named: Partial<Record<Skill["range"], Spellings>> = RANGE_NAMES;
  const parts: Spellings[] = [KIND_NAMES[kind], named[range] ?? [`R${range}`, `R${range}`], AREA_NAMES[area]];
  return parts.map((part) => spell(part, language)).join(STYLE[language].gap);
}

/** Each of a skill's or a source's effects, those to apply by hand last. */
export function writeEffects(entry: Skill | Source, language: Language): string[] {
  const amounts = (Object.keys(AMOUNT_NAMES) as (keyof typeof AMOUNT_NAMES)[]).flatMap((field) => {
    const amount = "ap" in entry ? entry[field] : undefined;
    return amount === undefined ? [] : numbered(AMOUNT_NAMES[field], amount, language);
  });
  return [
    ...writeModifiers(entry.modifiers, language),
    ...amounts,
    ...entry.traits.map((trait) => writeTrait(trait, language)),
    ...("ap" in entry ? writeTags(entry, language) : []),
    ...entry.byHand,
  ];
}

/** A skill or a source on one line, without its label: `霞斬り 物近単：AP30：物攻+80、【出血】`. */
export function writeEntry(entry: Skill | Source, language: Language): string {
  const head = "ap" in entry ? [`${entry.name} ${writeSkillKind(entry, language)}`] : [entry.name];
  const cost = "ap" in entry ? [numbered(STAT_NAMES.ap, entry.ap, language)] : [];
  const effects = listed(writeEffects(entry, language), language);
  return [...head, ...cost, effects].filter((part) => part !== "").join(STYLE[language].colon);
}

function readsBack(text: string, entry: Skill | Source, language: Language): boolean {
  const phrase = Phrase.of(text);
  const read = "ap" in entry ? readSkillEntry(phrase, 1, true) : readSourceEntry(phrase, 1, entry.kind);
  if (!read || text === "" || text.length > LONGEST_LINE || isNothing(phrase)) return false;
  // A pasted sheet finds effects in a name such as 槍（必中）.
  if (!("ap" in entry) && entry.name !== "" && sourcesIn(phrase, entry.kind, true)[0] !== phrase) return false;
  const back = typeof read.head === "string" ? sourceOf(read, read.head) : skillOf(read, read.head);
  const outline = (of: Skill | Source) => JSON.stringify([of.name, of.byHand, writeEffects(of, language)]);
  return outline(back) === outline(entry);
}

const keyed = (key: SheetKey, value: string, language: Language) => `${spell(SHEET_KEYS[key], language)}: ${value}`;

/** Where the plain form would read back as something else, the name is quoted and each free text gets a line. */
function entryLines(key: SheetKey, entry: Skill | Source, language: Language): string[] {
  const plain = writeEntry(entry, language);
  if (readsBack(plain, entry, language)) return [keyed(key, plain, language)];
  return [
    keyed(key, writeEntry({ ...entry, name: `「${entry.name}」`, byHand: [] }, language), language),
    ...entry.byHand.map((effect) => keyed("byHand", effect, language)),
  ];
}

type Entrant = Sheet & { readonly side?: string | null };

export function detailLines(sheet: Entrant, language: Language): string[] {
  return (["name", "nickname", "side", "screenshot"] as const).flatMap((key) => {
    const value = sheet[key];
    return value ? keyed(key, value, language) : [];
  });
}

export const effectLines = ({ skills, sources, unequipped }: Sheet, language: Language): string[] => [
  ...(unequipped ? [keyed("equipment", spell(NOTHING.none, language), language)] : []),
  ...sources.flatMap((source) => entryLines(source.kind, source, language)),
  ...skills.flatMap((skill) => entryLines("skill", skill, language)),
];

/** The whole sheet, before any `#` in it is escaped. */
export const sheetLines = (sheet: Entrant, language: Language, stats: readonly Stat[] = STATS): string[] => [
  ...detailLines(sheet, language),
  stats.map((stat) => numbered(STAT_NAMES[stat], sheet.stats[stat], language)).join(STYLE[language].stats),
  ...(hasEquipmentRange(sheet) ? [] : [`${spell(FIGURE_NAMES.normalRange, language)}: ${sheet.normalRange}`]),
  ...effectLines(sheet, language),
];

/** Text that `readSheets` reads back to the same sheet. */
export const writeSheet = (sheet: Entrant, language: Language = "ja"): string =>
  `${sheetLines(sheet, language).map(escapeComments).join("\n")}\n`;
