import type * as z from "zod";
import type { Dice, DiceShape } from "../dice/dice.ts";
import type { Refusal, Result } from "./result.ts";
import type { Start } from "./start.ts";

/** A fighter's place in the settings' list, from 0. */
export type FighterId = number;

export interface RollRequest {
  readonly type: "roll";
  readonly fighter: FighterId;
  readonly kind: string;
  readonly shape: DiceShape;
  /** The players may leave this roll unrolled, and it then fails. */
  readonly skippable?: boolean;
  /** No face can change what happens, so the players need not be asked for it. */
  readonly moot?: boolean;
}

export interface DecisionRequest {
  readonly type: "decision";
  readonly fighter: FighterId;
  readonly kind: string;
}

/** What the referee is waiting for. */
export type Request = RollRequest | DecisionRequest;

export interface Outcome {
  /** In listed order. Empty for a draw. */
  readonly winners: readonly FighterId[];
  readonly cause: string;
  /** For a rule set that ranks its losers. Read it through `placesIn`. */
  readonly places?: readonly number[];
}

/** The types of one rule set. All of them are plain JSON, with no `undefined` in arrays. */
export interface Game {
  /** Settings as a caller writes them, with defaults left out. */
  setup: unknown;
  settings: {
    readonly fighters: readonly { readonly name: string }[];
    readonly start?: Start;
    readonly notes?: readonly string[];
  };
  /** It is stored, so changing its shape takes a new rule version and an `upgrade`. */
  state: { readonly settings: Game["settings"]; readonly turn: number; readonly outcome: Outcome | null };
  request: Request;
  command: { readonly type: string };
  /** A command that is still being chosen. */
  draft: unknown;
  adjustment: { readonly fighter: FighterId };
  event: { readonly type: string };
  refusal: Refusal;
}

export interface Step<G extends Game> {
  readonly state: G["state"];
  readonly events: readonly G["event"][];
}

/** An amount from 0 to a maximum, such as HP. */
export interface Gauge {
  readonly value: number;
  readonly max: number;
}

/** Declared as a method, so that a rule set's own gauges fit the list of all rule sets. */
interface GaugeReader<G extends Game> {
  read(state: G["state"], fighter: FighterId): Gauge;
}

export type Gauges<G extends Game, Field extends string = string> = Readonly<Record<Field, GaugeReader<G>["read"]>>;

/** One legal option at one stage of choosing a command. Every one of them leads to a legal command. */
export interface Choice<G extends Game> {
  /** Present when the choice can be played as it stands. */
  readonly command?: G["command"];
  /** Present when the choice can be taken further: pass it back to `choices`. */
  readonly draft?: G["draft"];
}

/**
 * The rules of one game, as pure functions of immutable states. Call the transitions through `step`, which
 * first checks that the match is still on, that the request is open and that the dice fit it.
 */
export interface RuleSet<G extends Game = Game> {
  readonly id: string;
  /** Goes up when a rule is corrected or the state changes shape. */
  readonly version: number;
  readonly settingsSchema: z.ZodType<G["settings"], G["setup"]>;
  readonly commandSchema: z.ZodType<G["command"]>;
  readonly adjustmentSchema: z.ZodType<G["adjustment"]>;
  /** The fields that an adjustment `{ fighter, field, value }` sets to a number. Each can then be shifted by one too. */
  readonly gauges?: Gauges<G>;

  /** A side number for each fighter. Allies share one. */
  sides(settings: G["settings"]): readonly number[];
  /** For ranking the fallen sides, where the outcome has no `places`. */
  isOut?(state: G["state"], fighter: FighterId): boolean;
  start(settings: G["settings"]): Step<G>;
  /** Either one decision or any number of rolls, in listed order. Empty exactly when the match is over. */
  requests(state: G["state"]): readonly G["request"][];
  /** The legal options for the open decision: the first stage, or the stage after `draft`. */
  choices(state: G["state"], draft?: G["draft"]): readonly Choice<G>[];
  /** Whether `choices` can take this value from outside as a draft. A rule set with no drafts needs none. */
  isDraft?(state: G["state"], value: unknown): boolean;

  command(state: G["state"], fighter: FighterId, command: G["command"]): Result<Step<G>, G["refusal"]>;
  /** `dice` is null for a skippable roll that was not rolled. */
  roll(state: G["state"], request: G["request"] & RollRequest, dice: Dice | null): Step<G>;
  /** With `more`, others that were agreed with this one follow, so no result is judged and play does not go on yet. */
  adjust(state: G["state"], adjustment: G["adjustment"], reason: string, more?: boolean): Result<Step<G>, G["refusal"]>;
  concede(state: G["state"], fighter: FighterId): Result<Step<G>, G["refusal"]>;
  draw(state: G["state"]): Step<G>;

  /** The answer to an open decision that leaves nothing to choose. Nobody is asked for it. */
  forced?(state: G["state"]): G["command"] | undefined;
  /**
   * A state that an older version stored, in this version's shape and waiting for the same requests. Its settings have
   * already been read through `settingsSchema`. A version that only corrects a rule needs none.
   */
  upgrade?(state: Game["state"], fromVersion: number): G["state"];

  /** The adjustments that bring the fighters of `state` to their values in `wanted`. */
  adjustmentsToward(state: G["state"], wanted: G["state"]): readonly G["adjustment"][];
  /** Whether the other side must agree to this command before it is played. */
  needsConsent?(state: G["state"], command: G["command"]): boolean;
}
