import jsonPatch from "fast-json-patch";
import { immutableJSONPatch, type JSONPatchDocument } from "immutable-json-patch";
import type * as z from "zod";
import type { Input } from "../rules/input.ts";
import { accept, itemAt, type Result, refuse } from "../rules/result.ts";
import type { Game, RuleSet } from "../rules/rule-set.ts";
import { type StepRefusal, step } from "../rules/step.ts";
import { type Entry, MAX_ENTRIES, type MatchRecord, type Move, RECORD_FORMAT } from "./record.ts";

/** A record, with the states that it stores laid out for reading. */
export interface Match<G extends Game = Game> {
  readonly rules: RuleSet<G>;
  readonly record: MatchRecord<G>;
  /** `states[n]` is the state after the first n entries. */
  readonly states: readonly G["state"][];
  readonly state: G["state"];
}

export type MatchRefusal =
  | StepRefusal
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
  const record: MatchRecord<G> = {
    format: RECORD_FORMAT,
    rules: { id: rules.id, version: rules.version },
    settings,
    opening: { state: position, events },
    entries: [],
  };
  return accept({ rules, record, states: [state], state });
}

export const play = <G extends Game>(match: Match<G>, move: Move<G>): Played<G> => playAll(match, [move]);

/** The entry that an input makes and the state after it, for callers that keep the record themselves. */
export function playInput<G extends Game>(
  rules: RuleSet<G>,
  before: G["state"],
  move: Input<G>,
): Result<{ readonly entry: Entry<G>; readonly state: G["state"] }, StepRefusal | G["refusal"]> {
  const stepped = step(rules, before, move);
  if (!stepped.ok) return stepped;
  const { state, events } = stepped.value;
  return accept({ entry: { move, events, patch: jsonPatch.compare(before, state) as JSONPatchDocument }, state });
}

/** Plays all of the moves, or none of them. */
export function playAll<G extends Game>(match: Match<G>, moves: readonly Move<G>[]): Played<G> {
  const known = match.record.entries.length;
  const entries: Entry<G>[] = [];
  const states: G["state"][] = [];
  for (const move of moves) {
    const count = known + entries.length;
    if (count >= MAX_ENTRIES) return refuse({ code: "match-too-long", limit: MAX_ENTRIES });
    if (move.type === "rewind") {
      const state = match.states[move.to] ?? states[move.to - known - 1];
      if (!state || move.to === count) return refuse({ code: "bad-rewind", to: move.to, entries: count });
      entries.push({ move, events: [], patch: [] });
      states.push(state);
    } else {
      const played = playInput(match.rules, states.at(-1) ?? match.state, move);
      if (!played.ok) return played;
      entries.push(played.value.entry);
      states.push(played.value.state);
    }
  }
  return accept(extended(match, entries, states));
}

/** Adds entries that were played earlier or elsewhere. No rule runs. */
function withEntries<G extends Game>(match: Match<G>, entries: readonly Entry<G>[]): Match<G> {
  const states: G["state"][] = [];
  const known = match.states.length;
  for (const { move, patch } of entries) {
    if (move.type !== "rewind") states.push(immutableJSONPatch<G["state"]>(states.at(-1) ?? match.state, patch));
    else states.push(move.to < known ? itemAt(match.states, move.to) : itemAt(states, move.to - known));
  }
  return extended(match, entries, states);
}

/** Opens a record that this product stored. `readRecord` takes one from outside. */
export function openRecord<G extends Game>(rules: RuleSet<G>, record: MatchRecord<G>): Match<G> {
  const state = { ...record.opening.state, settings: record.settings } as G["state"];
  return withEntries({ rules, record: { ...record, entries: [] }, states: [state], state }, record.entries);
}

/** The match as it stood after its first `count` entries. */
export function matchAt<G extends Game>(match: Match<G>, count: number): Match<G> {
  return {
    rules: match.rules,
    record: { ...match.record, entries: match.record.entries.slice(0, count) },
    states: match.states.slice(0, count + 1),
    state: itemAt(match.states, count),
  };
}

export const isMatchOf = <G extends Game>(rules: RuleSet<G>, match: Match): match is Match<G> =>
  match.rules.id === rules.id;

function extended<G extends Game>(
  match: Match<G>,
  entries: readonly Entry<G>[],
  states: readonly G["state"][],
): Match<G> {
  return {
    rules: match.rules,
    record: { ...match.record, entries: match.record.entries.concat(entries) },
    states: match.states.concat(states),
    state: states.at(-1) ?? match.state,
  };
}
