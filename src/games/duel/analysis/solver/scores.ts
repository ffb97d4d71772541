import { itemAt, unwrap } from "../../../../rules/result.ts";
import type { FighterId } from "../../../../rules/rule-set.ts";
import { isRoll } from "../../../../rules/step.ts";
import { currentAbility } from "../../engine/action.ts";
import type { DuelCommand } from "../../engine/commands.ts";
import { afterInitiative } from "../../engine/opening.ts";
import { ALL_PAIRS, initiativeValue, type Pair } from "../../engine/roll.ts";
import { duelRules } from "../../engine/rules.ts";
import { type DuelOutcome, type DuelState, duelist, opponentOf } from "../../engine/state.ts";
import { decider } from "../instinct.ts";
import { expected } from "../outcomes.ts";
import { actionScores } from "./mid-turn.ts";
import type { Model } from "./model.ts";
import { DRAW } from "./turn-end.ts";

export interface ScoredChoice {
  readonly command: DuelCommand;
  /** The expected score of the fighter who chooses. */
  readonly score: number;
}

/** Turns the first listed fighter's score into this fighter's, and back. */
export const scoreFor = (fighter: FighterId, score: number): number => (fighter === 0 ? score : 1 - score);

export const finalScore = ({ winners }: DuelOutcome): number =>
  winners.length === 0 ? DRAW : scoreFor(itemAt(winners, 0), 1);

export const legalCommands = (state: DuelState): DuelCommand[] =>
  duelRules.choices(state).flatMap(({ command }) => command ?? []);

/** Each legal command of the open decision, with its value if both sides play their best after it. */
export function scoreChoices(model: Model, state: DuelState): ScoredChoice[] {
  const fighter = decider(state);
  const scoreAction = state.phase.type === "action" ? actionScores(model, state, fighter) : null;
  return legalCommands(state).map((command) => {
    if (scoreAction && command.type !== "ability") return { command, score: scoreAction(command) };
    return {
      command,
      score: scoreFor(fighter, scoreState(model, unwrap(duelRules.command(state, fighter, command)).state)),
    };
  });
}

/** Scores this close are equal. */
export const TIE = 1e-9;

/** Of equal choices it takes the earliest, which prefers attacking, and keeping the ability. */
export const bestChoice = (model: Model, state: DuelState): ScoredChoice =>
  scoreChoices(model, state).reduce((best, choice) => (choice.score > best.score + TIE ? choice : best));

/** The first listed fighter's expected score under best play, from any point of a duel. */
export function scoreState(model: Model, state: DuelState): number {
  if (state.outcome) return finalScore(state.outcome);
  const request = itemAt(duelRules.requests(state), 0);
  if (!isRoll(request)) {
    return scoreFor(request.fighter, Math.max(...scoreChoices(model, state).map(({ score }) => score)));
  }
  const { attack, heal, survival } = itemAt(model.outcomes, request.fighter);
  const after = (_amount: number, pair: Pair) => scoreState(model, duelRules.roll(state, request, pair).state);
  if (request.kind === "attack") return expected(attack[currentAbility(state, request.fighter)], after);
  if (request.kind === "initiative") return scoreInitiative(model, state, request.fighter);
  return expected(request.kind === "heal" ? heal : survival, after);
}

function scoreInitiative(model: Model, state: DuelState, roller: FighterId): number {
  const rival = duelist(state, opponentOf(roller)).initiative;
  // A tie is rolled again, which is an even chance.
  const wins = (pair: Pair) => (rival === null ? DRAW : DRAW + Math.sign(initiativeValue(pair) - rival) * DRAW);
  const chance = ALL_PAIRS.reduce((sum, pair) => sum + wins(pair), 0) / ALL_PAIRS.length;
  const ledBy = (first: FighterId) => scoreState(model, afterInitiative(state, first, []).state);
  return chance * ledBy(roller) + (1 - chance) * ledBy(opponentOf(roller));
}
