import type { ComponentType } from "react";
import type { Bilingual } from "../../text/language.ts";
import type { Persona } from "../characters/character.ts";
import type { RuleScreens } from "../match/screens.ts";

/** A rule set on the front page. It is in the first download, so it reaches the rules only by `import()`. */
export interface RuleSetCard {
  readonly id: string;
  readonly words: Bilingual<{ readonly name: string; readonly about: string }>;
  /** A square picture. */
  readonly Art: ComponentType;
  /** Whether its screens have a `trial`. */
  readonly hasTrial?: boolean;
  /** Whether a match can be read from a whole thread. */
  readonly hasThreads?: boolean;
  /** Characters that an earlier release kept for this rule set alone, under a key of `localStorage`. */
  readonly formerCharacters?: { readonly key: string; read(stored: unknown): Persona[] };
  loadScreens(): Promise<{ screens: RuleScreens }>;
}
