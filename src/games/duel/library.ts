// The duel's own public functions, with their arguments checked.

import { budgetSchema, notA, orThrow, required, throwRefusal } from "../../library/arguments.ts";
import { checkedState, requiredMatch } from "../../library/recognize.ts";
import * as positions from "./analysis/position.ts";
import * as reviews from "./analysis/review.ts";
import { duelRules } from "./engine/rules.ts";

export const analyzeDuel: typeof positions.analyzeDuel = (state, budget) =>
  positions.analyzeDuel(orThrow(checkedState(duelRules, state)), required("budget", budgetSchema, budget));

export const reviewDuel: typeof reviews.reviewDuel = (match, budget) => {
  if (requiredMatch(match).rules.id !== duelRules.id) throwRefusal(notA("match", "a duel"));
  return reviews.reviewDuel(match, required("budget", budgetSchema, budget));
};
