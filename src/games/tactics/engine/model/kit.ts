import { boonWith, type Clause, NO_BOON } from "../sheet/blocks.ts";
import { type Sheet, worksFrom } from "../sheet/sheet.ts";
import type { Modifiers } from "../sheet/stats.ts";
import type { Trait } from "../sheet/traits.ts";
import type { Glossary } from "../words/dictionary.ts";
import { hasEquipmentRange } from "../words/equipment-range.ts";
import { clausesIn, type GlossedSheet, glossSheet } from "../words/gloss.ts";
import { countedByHand } from "../words/notices.ts";

/** What a sheet brings to one match: on its field, and with its words. */
export interface Kit extends GlossedSheet {
  readonly normalRange: number;
  /** Those that it always has. */
  readonly traits: readonly Trait[];
  /** The modifiers of equipment that the field takes off. */
  readonly removed: readonly Modifiers[];
  /** The sources' clauses that are not in the sheet's totals or in `traits`. */
  readonly passives: readonly { readonly source: number; readonly clauses: readonly Clause[] }[];
  /** What the players must still apply, of the sources in force. */
  readonly reminders: readonly { readonly source: number; readonly effects: readonly string[] }[];
}

const isStanding = ({ when, block }: Clause): boolean =>
  when.length === 0 && (block.type === "modifier" || block.type === "trait");

export function kitFor(sheet: Sheet, glossary: Glossary, equipmentOff: boolean): Kit {
  const { skills, sources } = glossSheet(sheet, glossary);
  const parts = sources.map((data, source) => {
    const clauses = clausesIn(data.terms);
    const own = {
      ...NO_BOON,
      modifiers: data.modifiers,
      traits: data.traits.filter((trait) => worksFrom(data, trait)),
    };
    return {
      ...clauses.filter(isStanding).reduce((boon, { block }) => boonWith(boon, block), own),
      source,
      off: equipmentOff && data.kind === "equipment",
      clauses: clauses.filter((clause) => !isStanding(clause)),
      effects: countedByHand(data),
    };
  });
  const kept = parts.filter(({ off }) => !off);
  return {
    skills,
    sources,
    normalRange: equipmentOff && hasEquipmentRange(sheet) ? 0 : sheet.normalRange,
    traits: kept.flatMap(({ traits }) => traits),
    removed: parts.filter(({ off }) => off).map(({ modifiers }) => modifiers),
    passives: kept.filter(({ clauses }) => clauses.length > 0),
    reminders: kept.filter(({ effects }) => effects.length > 0),
  };
}
