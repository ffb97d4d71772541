import type { ReactNode } from "react";
import type { Dice } from "../../dice/dice.ts";
import type { Look } from "../../match/look.ts";
import type { AnyAdjustment } from "../../rules/adjust.ts";
import type { Input } from "../../rules/input.ts";
import type { FighterId, Game, RuleSet } from "../../rules/rule-set.ts";
import type { Language } from "../../text/language.ts";
import type { Collection } from "../characters/merge.ts";
import type { CharacterPart } from "../characters/part.ts";
import type { Table } from "./table.ts";

export type Fighter<G extends Game> = G["settings"]["fighters"][number];

/** A match being set up. Its settings may not be valid yet. */
export interface Lineup<G extends Game = Game> {
  readonly settings: G["settings"];
  readonly looks: readonly Look[];
}

export interface FighterFormProps<G extends Game> {
  readonly settings: G["settings"];
  readonly index: number;
  readonly look: Look;
  /** For a form in which the fighter has no place in a lineup yet. */
  readonly nameLabel?: string;
  onChange(fighter: Fighter<G>, look: Look): void;
  /** Another character has been chosen. Their colour gives way to one that is already in the match. */
  onReplace(fighter: Fighter<G>, look: Look): void;
}

export interface SettingsFormProps<G extends Game> {
  readonly settings: G["settings"];
  onChange(settings: G["settings"]): void;
}

/** A match that starts in one tap: the initial lineup, the player as its first fighter, and the page rolling. */
export interface Trial<G extends Game = Game> {
  /** The id of the bot that plays the others. */
  readonly bot: string;
  /** Makes an opening decision for a player who could not judge it yet. Undefined once play proper begins. */
  prepare?(state: G["state"]): Input<G> | undefined;
}

export interface AdjustmentFormProps<G extends Game> {
  readonly state: G["state"];
  /** Whom the change before this one was for, where several are being agreed as one. */
  readonly fighter?: number;
  /** Reports one change as filled in so far, or undefined while there is none. */
  onChange(adjustment: AnyAdjustment<G> | undefined): void;
}

export interface PickerProps<G extends Game> {
  readonly table: Table<G>;
  readonly fighter: FighterId;
  readonly command: G["command"];
  onChange(command: G["command"]): void;
}

/** All that a rule set adds to the page. The companion, rooms, replays and the lab are built from these. */
export interface RuleScreens<G extends Game = Game> {
  readonly rules: RuleSet<G>;
  /** Valid as it stands, so that a newcomer can start at once. */
  initialLineup(language: Language): Lineup<G>;
  readonly trial?: Trial<G>;
  /** For a rule set whose number of fighters varies. `add` appends one. */
  readonly roster?: {
    readonly min: number;
    readonly max: number;
    add(lineup: Lineup<G>, language: Language): Lineup<G>;
    /** For settings that refer to fighters by their place in the list. */
    remove?(settings: G["settings"], index: number): G["settings"];
  };
  /** What a player brings: one fighter and their look. */
  FighterForm(props: FighterFormProps<G>): ReactNode;
  /** What the rule set keeps of each of the player's own characters. */
  readonly character?: CharacterPart<G>;
  /** Lists of its own in `localStorage`, which a restored backup adds to. */
  readonly collections?: readonly Collection[];
  /** One fighter in full, to read before accepting. */
  FighterSheet?(props: { readonly settings: G["settings"]; readonly index: number }): ReactNode;
  /** What the players agree on: house rules, the field, sides. */
  RulesForm(props: SettingsFormProps<G>): ReactNode;
  /** `settings` are `before` under another house rule. Gives its fighters what that rule needs of them, such as sides. */
  fitFighters?(settings: G["settings"], before: G["settings"], language: Language): G["settings"];
  /** A section under the fighters, for settings that their sheets call for. Empty while there are none. */
  Advice?(props: SettingsFormProps<G>): ReactNode;
  /** What a joining player should also know of how long these settings take, under the usual figure. */
  LengthNote?(props: { readonly settings: G["settings"] }): ReactNode;
  /** What can be known of these settings without playing them, shown under the lab's results. */
  LabFindings?(props: { readonly settings: G["settings"] }): ReactNode;
  /** Something to try, under a section of the rules page. Nothing for a section that has none. */
  RuleExercise?(props: { readonly section: string }): ReactNode;
  /** Words for a settings schema's own issue messages, such as "two-sides". */
  settingsIssue?(message: string, language: Language): string | undefined;

  /** The position, with a `<Prompt>` that holds the controls for the open decision. */
  Stage(props: { readonly table: Table<G> }): ReactNode;
  /** A roll on the timeline, where its name and number are not enough. */
  RolledDice?(props: { readonly dice: Dice }): ReactNode;
  AdjustmentForm(props: AdjustmentFormProps<G>): ReactNode;
  /** For decisions small enough to be made inside a forum post. Without it they are made on the stage first. */
  readonly quickChoice?: {
    /** What stands picked until the player picks another. */
    usual(state: G["state"], fighter: FighterId): G["command"];
    Picker(props: PickerProps<G>): ReactNode;
  };
  /** Whether any roll can be moot, which makes leaving those out an option. */
  readonly hasMootRolls?: boolean;
  /** Whether the stage offers best-play hints, which makes allowing them a term of a room. */
  readonly hasHints?: boolean;
  /** Whether a room closes each side's run of moves with the tally and 【パス】, as the rule text's posts do. */
  readonly hasTally?: boolean;
}

export const withoutFighter = <G extends Game>(
  screens: RuleScreens<G>,
  settings: G["settings"],
  index: number,
): G["settings"] =>
  screens.roster?.remove?.(settings, index) ?? { ...settings, fighters: settings.fighters.toSpliced(index, 1) };
