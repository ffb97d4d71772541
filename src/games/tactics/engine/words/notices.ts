import type { Field } from "../board/field.ts";
import { isNumbersOnly, type Sheet, type Source, worksFrom } from "../sheet/sheet.ts";
import { type StrayEffects, strayEffects } from "../sheet/skill.ts";
import type { Trait } from "../sheet/traits.ts";
import { glossSheet } from "./gloss.ts";

/** `skill` and `source` are places in the sheet's lists. */
export type SheetNotice = Readonly<
  | { type: "skill-by-hand"; skill: number; effects: readonly string[]; stray: StrayEffects | null }
  | { type: "source-by-hand"; source: number; effects: readonly string[] }
  | { type: "role-play-only"; source: number; traits: readonly Trait[]; effects: readonly string[] }
  /** The field takes equipment off, and the sheet does not say whether its totals include any. */
  | { type: "equipment-unstated" }
>;

const hasNumber = (effect: string): boolean => /\p{Nd}/u.test(effect);

/** The rest of a source's `byHand` is for role-play only. */
export const countedByHand = (source: Source): string[] =>
  source.byHand.filter((effect) => !isNumbersOnly(source) || hasNumber(effect));

/** What the players should know about a sheet before they play with it, on this field and as it is glossed. */
export function sheetNotices(sheet: Sheet, field?: Field, { skills, sources } = glossSheet(sheet)): SheetNotice[] {
  const notices: SheetNotice[] = [];
  for (const [skill, { technique: data }] of skills.entries()) {
    const stray = strayEffects(data);
    if (stray || data.byHand.length > 0) notices.push({ type: "skill-by-hand", skill, effects: data.byHand, stray });
  }
  for (const [source, data] of sources.entries()) {
    const counted = countedByHand(data);
    const effects = data.byHand.filter((effect) => !counted.includes(effect));
    const traits = data.traits.filter((trait) => !worksFrom(data, trait));
    if (counted.length > 0) notices.push({ type: "source-by-hand", source, effects: counted });
    if (traits.length + effects.length > 0) notices.push({ type: "role-play-only", source, traits, effects });
  }
  const stated = sheet.unequipped || sheet.sources.some(({ kind }) => kind === "equipment");
  if (field?.effects.includes("no-equipment") && !stated) notices.push({ type: "equipment-unstated" });
  return notices;
}
