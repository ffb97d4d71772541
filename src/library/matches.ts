import type { Random } from "../dice/random.ts";
import * as kernel from "../match/match.ts";
import { type Move, moveSchema } from "../match/record.ts";
import * as requests from "../match/requests.ts";
import * as roleplay from "../match/roleplay.ts";
import { isAdjusting } from "../rules/input.ts";
import { type Result, refuse } from "../rules/result.ts";
import type { Game, RuleSet } from "../rules/rule-set.ts";
import { type ArgumentRefusal, checked, notA, orThrow, throwRefusal } from "./arguments.ts";
import { requiredRandom } from "./dice.ts";
import { checkedMatch, checkedRules, requiredMatch } from "./recognize.ts";

type Match<G extends Game> = kernel.Match<G>;

export function startMatch<G extends Game>(
  rules: RuleSet<G>,
  setup: G["setup"],
): Result<Match<G>, kernel.SettingsRefusal | ArgumentRefusal> {
  const known = checkedRules(rules);
  return known.ok ? kernel.startMatch(rules, setup) : known;
}

export function play<G extends Game>(
  match: Match<G>,
  move: Move<G>,
): Result<Match<G>, kernel.MatchRefusal | G["refusal"] | ArgumentRefusal> {
  const known = checkedMatch(match);
  if (!known.ok) return known;
  const whole = move && isAdjusting<G>(move) ? { ...move, reason: move.reason ?? "" } : move;
  const read = checked("move", moveSchema(match.rules), whole);
  if (read.ok && read.value.type === "upgrade" && read.value.version > match.rules.version) {
    return refuse(notA("move", `an upgrade to no version above ${match.rules.version}`));
  }
  if (read.ok) return kernel.play(match, read.value);
  // Where a number is only out of range, the referee may have a more telling refusal, such as `no-such-fighter`.
  const outOfRange = read.refusal.issues.every(({ code }) => code === "too_big" || code === "too_small");
  const judged = outOfRange && move.type !== "roleplay" && kernel.play(match, whole);
  return judged && !judged.ok ? judged : read;
}

export const isMatchOf = <G extends Game>(rules: RuleSet<G>, match: kernel.Match): match is Match<G> =>
  kernel.isMatchOf(orThrow(checkedRules(rules)), requiredMatch(match));

export const pendingRequests: typeof requests.pendingRequests = (match) =>
  requests.pendingRequests(requiredMatch(match));

export const legalChoices: typeof requests.legalChoices = (match, draft) => {
  const { rules, state } = requiredMatch(match);
  if (draft === undefined || draft === null) return requests.legalChoices(match);
  if (!rules.isDraft?.(state, draft)) throwRefusal(notA("draft", "the draft of one of legalChoices' options"));
  return requests.legalChoices(match, draft);
};

export const rollPending = <G extends Game>(match: Match<G>, random: Random): Match<G> =>
  requests.rollPending(requiredMatch(match), requiredRandom(random));

export const roleplayOf: typeof roleplay.roleplayOf = (match) => roleplay.roleplayOf(requiredMatch(match));
