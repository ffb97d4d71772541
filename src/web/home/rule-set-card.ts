import type { LucideIcon } from "lucide-react";
import type { ComponentType } from "react";
import type { Bilingual } from "../../text/language.ts";
import type { RuleScreens } from "../match/screens.ts";

/** A page of a rule set's own, with a button among the front page's tools. */
export interface RuleSetTool {
  readonly path: string;
  readonly icon: LucideIcon;
  readonly label: Bilingual<string>;
  /** Made with `lazy`. */
  readonly Page: ComponentType;
}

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
  readonly tools?: readonly RuleSetTool[];
  loadScreens(): Promise<{ screens: RuleScreens }>;
}
