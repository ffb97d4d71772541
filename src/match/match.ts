import type * as z from "zod";
import { accept, type Result, refuse } from "../rules/result.ts";
import type { Game, RuleSet } from "../rules/rule-set.ts";
import { type StepRefusal, step } from "../rules/step.ts";
import { begunMatch, entryCount, type Match, momentOf, withEntry } from "./moments.ts";
import { patchBetween } from "./patch.ts";
import { MAX_ENTRIES, type MatchRecord, type Move, RECORD_FORMAT } from "./record.ts";
import { type RoleplayRefusal, roleplayRefusal } from "./roleplay.ts";

export type { Match };

export type MatchRefusal =
  | StepRefusal
  | RoleplayRefusal
  | { readonly code: "bad-rewind"; readonly to: number; readonly entries: number }
  | { readonly code: "match-too-long"; readonly limit: number };

export interface SettingsRefusal {
  readonly code: "bad-settings";
  readonly issues: readonly z.core.$ZodIssue[];
}

export type Played<G extends Game> = Result<Match<G>, MatchRefusal | G["refusal"]>;

export function startMatch<G extends Game>(rules: RuleSet<G>, setup: G["setup"]): Result<Match<G>, SettingsRefusal> {
  const checked = rules.settingsSchema.safeParse(setup);
  if (!checked.success) return refuse({ code: "bad-settings", issues: checked.error.issues });
  const { state, events } = rules.start(checked.data);
  const { settings, ...position } = state;
  const stamp = { id: rules.id, version: rules.version };
  return accept(
    begunMatch(rules, { format: RECORD_FORMAT, rules: stamp, settings, opening: { state: position, events } }),
  );
}

/** Whether the last state was stored under an older version of the rules. */
export const isOutdated = (match: Match): boolean => momentOf(match).version < match.rules.version;

function upgraded<G extends Game>(match: Match<G>): Match<G> {
  const move = { type: "upgrade", version: match.rules.version } as const;
  return withEntry(match, { move, events: [], patch: patchBetween(momentOf(match).stored, match.state) }, match.state);
}

export function play<G extends Game>(match: Match<G>, move: Move<G>): Played<G> {
  const count = entryCount(match);
  if (count >= MAX_ENTRIES) return refuse({ code: "match-too-long", limit: MAX_ENTRIES });
  if (move.type === "upgrade") return accept(upgraded(match));
  if (move.type === "roleplay") {
    const refusal = roleplayRefusal(match, move);
    return refusal ? refuse(refusal) : accept(withEntry(match, { move, events: [], patch: [] }));
  }
  if (move.type === "rewind") {
    const exists = Number.isInteger(move.to) && move.to >= 0 && move.to < count;
    if (!exists) return refuse({ code: "bad-rewind", to: move.to, entries: count });
    return accept(withEntry(match, { move, events: [], patch: [] }));
  }
  if (isOutdated(match)) return play(upgraded(match), move);
  const stepped = step(match.rules, match.state, move);
  if (!stepped.ok) return stepped;
  const { state, events } = stepped.value;
  return accept(withEntry(match, { move, events, patch: patchBetween(match.state, state) }, state));
}

/** Plays all of the moves, or none of them. */
export const playAll = <G extends Game>(match: Match<G>, moves: readonly Move<G>[]): Played<G> =>
  moves.reduce<Played<G>>((played, move) => (played.ok ? play(played.value, move) : played), accept(match));

/** Stored settings, with the default of each setting that the rule set has gained since. */
export const currentSettings = <G extends Game>(rules: RuleSet<G>, stored: G["settings"]): G["settings"] =>
  rules.settingsSchema.safeParse(stored).data ?? stored;

/** Opens a record that this product stored. No rule runs. `readRecord` takes one from outside. */
export function openRecord<G extends Game>(rules: RuleSet<G>, { entries, ...head }: MatchRecord<G>): Match<G> {
  const begun = begunMatch(rules, { ...head, settings: currentSettings(rules, head.settings) });
  return entries.reduce((match, entry) => withEntry(match, entry), begun);
}

export const isMatchOf = <G extends Game>(rules: RuleSet<G>, match: Match): match is Match<G> =>
  match.rules.id === rules.id;
