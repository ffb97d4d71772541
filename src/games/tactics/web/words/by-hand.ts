import type { Language } from "../../../../text/language.ts";
import type { Sheet } from "../../engine/sheet/sheet.ts";
import { definitionFault, type Glossary } from "../../engine/words/dictionary.ts";
import { glossSheet } from "../../engine/words/gloss.ts";
import { countedByHand } from "../../engine/words/notices.ts";
import { effectsByHand } from "../../text/sheet/flags.ts";
import { sourceName } from "../../text/working.ts";
import { grouped } from "../grouped.ts";
import { nameFor } from "./definitions.ts";

export interface LeftByHand {
  readonly effect: string;
  /** The skills and the equipment that have it. */
  readonly places: readonly { readonly fighter: string; readonly entry: string }[];
  /** Not so for a known word that stands where it can do nothing, nor for text that no name could match. */
  readonly definable: boolean;
}

/** The effects that not even the later words would take off the players' hands, each once. */
export function leftByHand(
  { fighters, dictionary }: Glossary & { readonly fighters: readonly Sheet[] },
  language: Language,
): LeftByHand[] {
  const glossary = { laterWords: true, dictionary };
  const all = fighters.flatMap((sheet) => {
    const { skills, sources } = glossSheet(sheet, glossary);
    const found = (entry: string, effects: readonly string[], unknown = effects) =>
      effects.map((effect) => ({ effect, fighter: sheet.name, entry, definable: unknown.includes(effect) }));
    return [
      ...skills.flatMap(({ technique }) => found(technique.name, effectsByHand(technique, language), technique.byHand)),
      ...sources.flatMap((source) => found(sourceName(source, language), countedByHand(source))),
    ];
  });
  return grouped(all, ({ effect }) => effect).map(([effect, places]) => ({
    effect,
    places,
    definable:
      places.some(({ definable }) => definable) &&
      !definitionFault({ kind: "word", name: nameFor(effect), meaning: "none" }),
  }));
}
