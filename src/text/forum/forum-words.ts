import type { FighterId, Game, RollRequest } from "../../rules/rule-set.ts";

export interface Brief {
  /** It has an arrow (→) or begins with a fighter's name, which is how a reader tells it from a declaration. */
  readonly text: string;
  /** It only says what was declared, so the post that declares it leaves it out. */
  readonly restates?: boolean;
}

/** What a post is about to ask the forum's dice for. */
export interface Declaration<G extends Game> {
  /** The poster's commands since the last result, each with the state that it was made in. */
  readonly commands: readonly { readonly command: G["command"]; readonly state: G["state"] }[];
  /** The poster's roll that the match now waits for. */
  readonly roll: (G["request"] & RollRequest) | undefined;
}

/** A rule set in the few words that a forum post has room for. */
export interface ForumWords<G extends Game = Game> {
  /** Null for an event that a reader can do without. `state` is the one after the event's step. */
  brief(event: G["event"], state: G["state"]): Brief | null;
  /** What a poster says of their own fighter: HP18. */
  claim(state: G["state"], fighter: FighterId): string;
  /** Its tags, without their brackets. */
  declare(declaration: Declaration<G>, fighter: FighterId, state: G["state"]): string[];
  /** Whether the rule asks for role-play in a thread of its own. */
  readonly separateRoleplay?: boolean;
}
