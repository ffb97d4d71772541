import type { FighterId, Game } from "../../rules/rule-set.ts";
import type { Bilingual } from "../language.ts";

/** What a story stops for. `fighter` rolled the critical, survived, or fell. */
export interface Moment {
  readonly kind: "critical" | "survival" | "knockout";
  readonly fighter: FighterId;
}

/** How a rule set's match divides into the cards of a timeline, and what each one leads with. */
export interface StoryText<G extends Game = Game> {
  /**
   * A card holds one fighter's `deed`, after any `prelude` of theirs such as a move. An `aside`, such as ending a slot,
   * stays with the card before it.
   */
  role(command: G["command"]): "deed" | "prelude" | "aside";
  /** Whether the event's line shows on a closed card. */
  isGist(event: G["event"]): boolean;
  moments(event: G["event"], state: G["state"]): readonly Moment[];
  /** Where the rule set has a word of its own. */
  readonly momentNames?: Bilingual<Partial<Record<Moment["kind"], string>>>;
}
