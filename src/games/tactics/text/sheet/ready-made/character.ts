import { type Bilingual, bilingual, inBoth } from "../../../../../text/language.ts";
import { type Sheet, type SheetInput, sheetSchema } from "../../../engine/sheet/sheet.ts";
import { STATS } from "../../../engine/sheet/stats.ts";

export interface Character {
  readonly id: string;
  /** `#rrggbb`, dark enough to carry white text. */
  readonly colour: string;
  /** Its sheet needs 追加用語. */
  readonly laterWords?: true;
  readonly description: Bilingual<string>;
  /** The same numbers, under names in each language. */
  readonly sheet: Bilingual<Sheet>;
}

/** Picks the name for the language being built. */
type Named = (ja: string, en: string) => string;
type Design = Omit<SheetInput, "stats">;

/** `figures` are in the order of `STATS`: HP, AP, 物攻, 神攻, 命中, 回避, 防技, 抵抗, EXA, EXF, CT, FB, 反応, 機動力. */
export function character(
  about: Omit<Character, "sheet">,
  figures: readonly number[],
  design: (named: Named) => Design,
): Character {
  const stats = Object.fromEntries(STATS.map((stat, index) => [stat, figures[index]]));
  const sheet = inBoth((language) => sheetSchema.parse({ ...design((ja, en) => bilingual(ja, en)[language]), stats }));
  return { ...about, sheet };
}
