import type { Budget } from "../../../analysis/bot.ts";
import { type Estimate, exactly } from "../../../analysis/statistics.ts";
import { portion, type Work } from "../../../analysis/work.ts";
import { type EffectiveEntry, effectiveEntries } from "../../../match/history.ts";
import type { Match } from "../../../match/match.ts";
import { itemAt } from "../../../rules/result.ts";
import type { FighterId } from "../../../rules/rule-set.ts";
import type { DuelCommand } from "../engine/commands.ts";
import type { Duel } from "../engine/game.ts";
import { BOTH } from "../engine/state.ts";
import { type Basis, basisOf } from "./basis.ts";
import { sampleScores } from "./sample.ts";
import type { Model } from "./solver/model.ts";
import { bestChoice, scoreFor, scoreState, TIE } from "./solver/scores.ts";
import { solutionFor } from "./solver/solutions.ts";

/** One move, and what it did to the first listed fighter's expected score. */
export interface Swing {
  /** Its place in the record. */
  readonly index: number;
  readonly turn: number;
  /** A ruling is an adjustment, a concession or an agreed draw. */
  readonly cause: "luck" | "decision" | "ruling";
  readonly fighter: FighterId | null;
  readonly change: number;
  /** For a decision that was not the best, the one that was. */
  readonly better?: DuelCommand;
}

/** Changes in one fighter's own expected score. */
export interface Account {
  /** From their own rolls. */
  readonly luck: number;
  /** From their own choices, so never above 0. */
  readonly decisions: number;
}

export interface DuelReview extends Basis {
  /** The first listed fighter's expected score: at the start and after every swing, or at some turns if simulated. */
  readonly curve: readonly { readonly turn: number; readonly score: Estimate }[];
  /** Empty if simulated: a simulation's noise is larger than most decisions' cost. */
  readonly swings: readonly Swing[];
  /** By fighter. Empty if simulated. */
  readonly accounts: readonly Account[];
}

const SAMPLED_POINTS = 24;
/** The share of the progress bar that goes to solving the house rules. */
const SOLVING = 0.9;

function swingOf(model: Model, match: Match<Duel>, { move, index }: EffectiveEntry<Duel>, change: number): Swing {
  const before = itemAt(match.states, index);
  const swing = { index, turn: before.turn, change };
  if (move.type === "roll") return { ...swing, cause: "luck", fighter: move.fighter };
  if (move.type !== "command") return { ...swing, cause: "ruling", fighter: null };
  const decision = { ...swing, cause: "decision", fighter: move.fighter } as const;
  return Math.abs(change) > TIE
    ? { ...decision, better: bestChoice(model, before).command }
    : { ...decision, change: 0 };
}

function accountOf(swings: readonly Swing[], fighter: FighterId): Account {
  const total = (cause: Swing["cause"]) =>
    swings
      .filter((swing) => swing.cause === cause && swing.fighter === fighter)
      .reduce((sum, { change }) => sum + scoreFor(fighter, change) - scoreFor(fighter, 0), 0);
  return { luck: total("luck"), decisions: total("decision") };
}

/** Follows the expected score through a duel, and puts each change down to the dice or to a choice. */
export function* reviewDuel(match: Match<Duel>, budget?: Budget): Work<DuelReview> {
  const solved = yield* portion(solutionFor(match.state.settings, budget), 0, SOLVING);
  const basis = basisOf(match.state.settings, solved);
  const entries = effectiveEntries(match);
  const opening = itemAt(match.states, 0);
  if (!solved.ok) {
    const every = Math.ceil((match.state.turn - opening.turn + 1) / SAMPLED_POINTS);
    const turnStarts = entries
      .map(({ index }) => itemAt(match.states, index))
      .filter(({ turn }, at, all) => turn !== all[at - 1]?.turn && (turn - opening.turn) % every === 0);
    const states = [...turnStarts, match.state];
    const samples = yield* portion(sampleScores(states), solved.refusal.code === "too-large" ? 0 : SOLVING, 1);
    const curve = samples.map(({ score }, at) => ({ turn: itemAt(states, at).turn, score }));
    return { ...basis, curve, swings: [], accounts: [] };
  }

  let score = scoreState(solved.value, opening);
  const curve = [{ turn: opening.turn, score: exactly(score) }];
  const swings: Swing[] = [];
  for (const entry of entries) {
    const after = scoreState(solved.value, itemAt(match.states, entry.index + 1));
    const swing = swingOf(solved.value, match, entry, after - score);
    swings.push(swing);
    curve.push({ turn: swing.turn, score: exactly(after) });
    score = after;
    yield SOLVING + ((1 - SOLVING) * swings.length) / entries.length;
  }
  return { ...basis, curve, swings, accounts: BOTH.map((fighter) => accountOf(swings, fighter)) };
}

const NOTABLE = 0.005;

/** The largest swings of one cause, in the order played. */
export const largestSwings = ({ swings }: DuelReview, cause: Swing["cause"], count: number): Swing[] =>
  swings
    .filter((swing) => swing.cause === cause && Math.abs(swing.change) >= NOTABLE)
    .sort((one, other) => Math.abs(other.change) - Math.abs(one.change))
    .slice(0, count)
    .sort((one, other) => one.index - other.index);
