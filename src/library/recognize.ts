// Rule sets, matches and states come from the library itself, so they are told from other things, not checked in depth.

import { entryCount, isOriginal, type Match } from "../match/moments.ts";
import { accept, type Result, refuse } from "../rules/result.ts";
import type { Game, RuleSet } from "../rules/rule-set.ts";
import { type ArgumentRefusal, notA, orThrow, passes } from "./arguments.ts";

const isRuleSet = (value: unknown): boolean => typeof Object(value).requests === "function";

/** Whether `value` has numbers and lists where `model` has them, itself and in each of its fighters. */
function isShapedLike(model: object, value: unknown): boolean {
  return Object.entries(model).every(([key, part]) => {
    const own = Object(value)[key];
    if (typeof part === "number") return Number.isFinite(own);
    if (!Array.isArray(part)) return true;
    return Array.isArray(own) && (key !== "fighters" || part.every((each, at) => isShapedLike(each, own[at])));
  });
}

/** For each rule set, the opening state of the settings that have been seen. A match's states all share theirs. */
const openings = new WeakMap<object, WeakMap<object, Game["state"]>>();

function openingOf<G extends Game>(rules: RuleSet<G>, settings: object): Game["state"] {
  const known = openings.get(rules) ?? new WeakMap();
  const opening = known.get(settings) ?? rules.start(rules.settingsSchema.parse(settings)).state;
  openings.set(rules, known.set(settings, opening));
  return opening;
}

const isState = <G extends Game>(rules: RuleSet<G>, state: G["state"]): boolean =>
  passes(
    () =>
      isShapedLike(openingOf(rules, state.settings), state) &&
      (rules.requests(state).length > 0 ? state.outcome === null : Array.isArray(state.outcome?.winners)),
  );

/** A copy such as `{ ...match }` counts. One that went through JSON has lost its rules. */
const isMatch = (match: Match): boolean =>
  passes(
    () =>
      isOriginal(match) ||
      (isState(match.rules, match.state) &&
        isState(match.rules, match.states[entryCount(match)] as Game["state"]) &&
        match.rules.id === match.record.rules.id),
  );

export const checkedRules = <Rules>(rules: Rules): Result<Rules, ArgumentRefusal> =>
  isRuleSet(rules) ? accept(rules) : refuse(notA("rules", "a rule set, such as duel or tactics"));

export const checkedMatch = <G extends Game>(match: Match<G>): Result<Match<G>, ArgumentRefusal> =>
  isMatch(match) ? accept(match) : refuse(notA("match", "a match, from startMatch, readMatch or play"));

export const checkedState = <G extends Game>(
  rules: RuleSet<G>,
  state: G["state"],
): Result<G["state"], ArgumentRefusal> =>
  isState(rules, state) ? accept(state) : refuse(notA("state", `the state of a ${rules.id} match`));

export const requiredMatch = <G extends Game>(match: Match<G>): Match<G> => orThrow(checkedMatch(match));
