import { itemAt } from "../../../../rules/result.ts";
import type { FighterId } from "../../../../rules/rule-set.ts";
import { currentAbility } from "../../engine/action.ts";
import type { Action, ActionCommand } from "../../engine/commands.ts";
import { settledHp } from "../../engine/roll.ts";
import { type DuelState, healsLeft, lockLeft, maxHp, opponentOf, survivalsLeft } from "../../engine/state.ts";
import { runningHp } from "../odds.ts";
import { afterHeal, type Matchup, type Stock, strikerOf } from "./matchup.ts";
import { type Model, rollsOf } from "./model.ts";
import { TurnEnd } from "./turn-end.ts";

/** The first mover's score, from both fighters' running HP. */
type Scorer = (firstHp: number, secondHp: number) => number;

function stockOf(state: DuelState, fighter: FighterId): Stock {
  return {
    maxHp: maxHp(state, fighter),
    striker: strikerOf(state.settings, fighter),
    fixedAbility: state.settings.abilityLock === null ? currentAbility(state, fighter) : null,
    heals: healsLeft(state, fighter),
    survivals: survivalsLeft(state, fighter),
  };
}

/** A turn once the first mover's action is chosen, with where each action of the second's ends it. */
interface HalfTurn extends Matchup {
  readonly ends: Readonly<Record<Action, TurnEnd | null>>;
}

function halfTurn(model: Model, { first, second, turnsLeft }: Matchup): HalfTurn {
  const heal = second.heals > 0 ? TurnEnd.of(model, { first, second: afterHeal(second), turnsLeft }) : null;
  return { first, second, turnsLeft, ends: { attack: TurnEnd.of(model, { first, second, turnsLeft }), heal } };
}

function secondAction(model: Model, acted: HalfTurn, firstStance: number, ending: number, action: Action): Scorer {
  const { first, second } = acted;
  const heals = action === "heal";
  const end = acted.ends[action];
  if (!end) throw new Error("No heals are left.");
  const { heal, attack } = rollsOf(model, second);
  const outcomes = heals ? heal : attack[model.stances.ability(ending, second)];
  return (firstHp, secondHp) => {
    let sum = 0;
    for (const { amount, chance } of outcomes) {
      const firstEnds = settledHp(firstHp, heals ? 0 : amount, 0, first.maxHp);
      const secondEnds = settledHp(secondHp, 0, heals ? amount : 0, second.maxHp);
      sum += chance * end.score(firstStance, ending, firstEnds, secondEnds);
    }
    return sum;
  };
}

function bestReply(model: Model, acted: HalfTurn, firstStance: number, secondStance: number): Scorer {
  const replies: Scorer[] = [];
  for (const ending of itemAt(model.stances.options, secondStance)) {
    replies.push(secondAction(model, acted, firstStance, ending, "attack"));
    if (acted.ends.heal) replies.push(secondAction(model, acted, firstStance, ending, "heal"));
  }
  return (firstHp, secondHp) => replies.reduce((least, reply) => Math.min(least, reply(firstHp, secondHp)), 1);
}

/**
 * Scores the actions of the fighter who is to move, for that fighter. It plays the rest of the turn out rather than
 * look it up, so any amounts that an adjustment left pending are taken as they are.
 */
export function actionScores(model: Model, state: DuelState, mover: FighterId): (action: ActionCommand) => number {
  const { stances } = model;
  const first = state.first ?? mover;
  const second = opponentOf(first);
  const turnsLeft = (state.settings.turnCap ?? Infinity) - state.turn + 1;
  const matchup = { first: stockOf(state, first), second: stockOf(state, second), turnsLeft };
  const outcomes = rollsOf(model, matchup.first);
  const firstHp = runningHp(state, first);
  const secondHp = runningHp(state, second);
  const stanceOf = (fighter: FighterId) => stances.index(currentAbility(state, fighter), lockLeft(state, fighter));
  const nextStance = (fighter: FighterId) =>
    stances.index(currentAbility(state, fighter), Math.max(0, lockLeft(state, fighter) - 1));

  const unhealed = halfTurn(model, matchup);
  const spendsHeal = mover === first && matchup.first.heals > 0 && matchup.first.heals < Infinity;
  const healed = spendsHeal ? halfTurn(model, { ...matchup, first: afterHeal(matchup.first) }) : unhealed;

  return ({ type, ability }) => {
    const changes = ability !== undefined && ability !== currentAbility(state, mover);
    const ending = changes ? stances.index(ability, (state.settings.abilityLock ?? 1) - 1) : nextStance(mover);
    if (mover === second) return 1 - secondAction(model, unhealed, nextStance(first), ending, type)(firstHp, secondHp);

    const heals = type === "heal";
    const reply = bestReply(model, heals ? healed : unhealed, ending, stanceOf(second));
    let sum = 0;
    for (const { amount, chance } of heals ? outcomes.heal : outcomes.attack[stances.ability(ending, matchup.first)]) {
      sum += chance * (heals ? reply(firstHp + amount, secondHp) : reply(firstHp, secondHp - amount));
    }
    return sum;
  };
}
