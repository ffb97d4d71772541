import type { FighterId, Game } from "../../rules/rule-set.ts";
import type { Bilingual, Language } from "../language.ts";

/** What a story stops for. `fighter` rolled the critical, survived, or fell. */
export interface Moment {
  readonly kind: "critical" | "survival" | "knockout";
  readonly fighter: FighterId;
}

/** A row and a column of a `BoardPicture`, from 0. */
export interface Spot {
  readonly row: number;
  readonly column: number;
}

export interface BoardPiece extends Spot {
  /** Null for a thing, such as a target. */
  readonly fighter: FighterId | null;
  readonly name: string;
  /** Where it stands, as the players write it. */
  readonly place: string;
  /** What a view from above would hide, in a character or two. */
  readonly badge?: string;
  readonly out: boolean;
}

/** A position on a grid, for a keepsake to draw. */
export interface BoardPicture {
  /** Their labels. */
  readonly rows: readonly string[];
  readonly columns: readonly string[];
  /** Each stands between two neighbours. */
  readonly walls: readonly (readonly [Spot, Spot])[];
  readonly shaded?: { readonly name: string; readonly spots: readonly Spot[] };
  readonly pieces: readonly BoardPiece[];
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
  /** For dice that are told apart by colour, in the order of a roll's faces. A roll of another size is plain. */
  readonly diceColours?: readonly ("red" | "blue")[];
  /** Where the match is fought. */
  stage?(settings: G["settings"], language: Language): string;
  /** Without it, a keepsake shows `RuleWords.board` if there is one. */
  board?(state: G["state"], language: Language): BoardPicture;
  /**
   * Of the last turn's events, those that tell the blow that ended the match in `state`. None if no blow did. Without
   * it, the blow is the gist of a last move that knocked someone out.
   */
  decidingBlow?(events: readonly G["event"][], state: G["state"]): readonly G["event"][];
}
