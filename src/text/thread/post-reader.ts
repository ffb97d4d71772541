import type { Dice } from "../../dice/dice.ts";
import type { Match } from "../../match/match.ts";
import type { Phrase } from "../../rules/phrase.ts";
import type { Result } from "../../rules/result.ts";
import type { FighterId, Game } from "../../rules/rule-set.ts";
import type { Bilingual } from "../language.ts";
import type { Problem } from "../problem.ts";
import type { Spellings } from "../script/cursor.ts";

/** One thing that a tag declares, as a script spells it: 攻撃, or 移動 B2. */
export type Declared = Spellings;

/** What one post asks of the referee. */
export interface PostedMove {
  readonly fighter: FighterId;
  readonly declared: readonly Declared[];
  /** A forum gives every post a die, so bad dice matter only where a roll is made. */
  readonly dice?: Result<Dice, Problem>;
  /** The dice were pasted by themselves, for a roll that had been declared before. */
  readonly diceAlone?: boolean;
}

export interface PlayedMove<G extends Game> {
  readonly match: Match<G>;
  /** What must wait until another fighter has declared something. */
  readonly early: readonly Declared[];
}

/** What the referee makes a figure that a poster may state. */
export interface Figure {
  readonly computed: number;
  /** With what has been rolled against it, and has yet to land. */
  readonly due?: number;
  /** Other ways of stating it that are right too. */
  readonly alsoRight?: readonly number[];
}

export interface CorrectionField {
  readonly label: Bilingual<string>;
  readonly options: readonly Declared[];
}

/** A rule set's part in reading posts: the reverse of its `ForumWords`. */
export interface PostReader<G extends Game = Game> {
  /**
   * What a tag declares, which may be nothing, or undefined if the rule set does not know it. `mayReport` says that it has an arrow or begins with a
   * name, as a report of an earlier result does.
   */
  declarations(tag: Phrase, poster: FighterId, state: G["state"], mayReport: boolean): Declared[] | undefined;
  /** Whether the post's die belongs to this declaration. */
  takesDie(declared: Declared): boolean;
  isBoardLine?(line: string): boolean;
  /** `thread` is every post at hand, this one among them. */
  play(match: Match<G>, move: PostedMove, thread: readonly PostedMove[]): Result<PlayedMove<G>, Problem>;

  /** What posters state of their own fighter, in capitals: HP. */
  readonly stats: readonly string[];
  figure(match: Match<G>, fighter: FighterId, stat: string): Figure;
  /** The adjustment that makes a stated figure right. */
  adopt(state: G["state"], fighter: FighterId, stat: string, claimed: number): G["adjustment"];

  /** Present where a thread's posts say all that a match needs, so that one can be read from nothing else. */
  readonly threads?: {
    /** The least and, where more may fight, the most. */
    readonly fighters: number;
    readonly mostFighters?: number;
    setup(names: readonly string[]): G["setup"];
    /** The lists that a misread post is corrected from. */
    readonly fields: readonly CorrectionField[];
    /** Further lists, whose options depend on the match. */
    fieldsFor?(settings: G["settings"]): readonly CorrectionField[];
  };
}
