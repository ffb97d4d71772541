import type { Game, RuleSet } from "../rules/rule-set.ts";
import { appended, type Chain, chainOf, chainUpTo, itemsOf } from "./chain.ts";
import { patched } from "./patch.ts";
import type { Entry, MatchRecord } from "./record.ts";

/**
 * A record, with the states that it stores laid out for reading. `record` and `states` are built when first read, in
 * time that grows with their length. Code that runs at every move uses `entryCount`, `entryAt` and `stateAt`.
 */
export interface Match<G extends Game = Game> {
  readonly rules: RuleSet<G>;
  readonly record: MatchRecord<G>;
  /** `states[n]` is the state after the first n entries. */
  readonly states: readonly G["state"][];
  readonly state: G["state"];
}

/** The match at its opening, or after one of its entries. */
interface Moment<G extends Game> {
  readonly entry: Entry<G> | null;
  /** The version of the rules then, and the state in that version's shape, which the next patch applies to. */
  readonly version: number;
  readonly stored: G["state"];
  /** The same state in the present version's shape, which is all that the rules, words and screens ever see. */
  readonly state: G["state"];
}

type Head<G extends Game> = Omit<MatchRecord<G>, "entries">;

/** What stands behind a match. It is no part of the library's `Match`, and a copy such as `{ ...match }` lacks it. */
interface Backing<G extends Game> {
  readonly head: Head<G>;
  readonly moments: Chain<Moment<G>>;
  record?: MatchRecord<G>;
  states?: readonly G["state"][];
}

const BACKING = Symbol("backing");

function backingOf<G extends Game>(match: Match<G> & { readonly [BACKING]?: Backing<G> }): Backing<G> {
  const own = match[BACKING];
  if (own) return own;
  const { entries, ...head } = match.record;
  return backingOf(entries.reduce((copy, entry) => withEntry(copy, entry), begunMatch(match.rules, head)));
}

/** Whether this product built the match, as against a copy of one. */
export const isOriginal = (match: Match): boolean => BACKING in match;

const RECORD_VIEW = {
  enumerable: true,
  get(this: Match) {
    const backing = backingOf(this);
    backing.record ??= { ...backing.head, entries: entriesFrom(this, 0) };
    return backing.record;
  },
};

const STATES_VIEW = {
  enumerable: true,
  get(this: Match) {
    const backing = backingOf(this);
    backing.states ??= itemsOf(backing.moments).map(({ state }) => state);
    return backing.states;
  },
};

function matchOf<G extends Game>(rules: RuleSet<G>, head: Head<G>, moments: Chain<Moment<G>>): Match<G> {
  const match = { rules, state: moments.last.state };
  Object.defineProperty(match, BACKING, { value: { head, moments } });
  Object.defineProperty(match, "record", RECORD_VIEW);
  return Object.defineProperty(match, "states", STATES_VIEW) as Match<G>;
}

function moment<G extends Game>(
  rules: RuleSet<G>,
  entry: Entry<G> | null,
  version: number,
  stored: G["state"],
): Moment<G> {
  const state = version < rules.version && rules.upgrade ? rules.upgrade(stored, version) : stored;
  return { entry, version, stored, state };
}

export function begunMatch<G extends Game>(rules: RuleSet<G>, head: Head<G>): Match<G> {
  const state = { ...head.opening.state, settings: head.settings } as G["state"];
  return matchOf(rules, head, chainOf(moment(rules, null, head.rules.version, state)));
}

/** Adds an entry, and runs no rule. A caller that has the state after it saves applying its patch. */
export function withEntry<G extends Game>(match: Match<G>, entry: Entry<G>, after?: G["state"]): Match<G> {
  const { rules } = match;
  const { head, moments } = backingOf(match);
  const { move, patch } = entry;
  if (move.type === "rewind")
    return matchOf(rules, head, appended(moments, { ...chainUpTo(moments, move.to).last, entry }));
  const version = move.type === "upgrade" ? move.version : moments.last.version;
  const next = moment(rules, entry, version, after ?? patched(moments.last.stored, patch));
  return matchOf(rules, head, appended(moments, next));
}

/** The match as it stood after its first `count` entries. */
export function matchAt<G extends Game>(match: Match<G>, count: number): Match<G> {
  const { head, moments } = backingOf(match);
  return matchOf(match.rules, head, chainUpTo(moments, count));
}

export const entryCount = (match: Match): number => backingOf(match).moments.index;

/** The moment after the first `count` entries, or after them all. */
export function momentOf<G extends Game>(match: Match<G>, count?: number): Moment<G> {
  const { moments } = backingOf(match);
  return chainUpTo(moments, count ?? moments.index).last;
}

export const stateAt = <G extends Game>(match: Match<G>, count: number): G["state"] => momentOf(match, count).state;

export function entryAt<G extends Game>(match: Match<G>, index: number): Entry<G> {
  const { entry } = momentOf(match, index + 1);
  if (!entry) throw new RangeError(`No entry ${index}.`);
  return entry;
}

export const entriesFrom = <G extends Game>(match: Match<G>, index: number): Entry<G>[] =>
  itemsOf(backingOf(match).moments, index + 1).flatMap(({ entry }) => entry ?? []);
