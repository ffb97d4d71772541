import { type Budget, LOCAL_BUDGET } from "../../../../analysis/bot.ts";
import { portion, type Work } from "../../../../analysis/work.ts";
import { accept, type Result, refuse } from "../../../../rules/result.ts";
import type { DuelSettings } from "../../engine/settings.ts";
import { certainDraw } from "../endless.ts";
import { type Convergence, solveCycle } from "./cycle.ts";
import { type Layer, orderLayers } from "./layers.ts";
import { type Matchup, matchupKey, openingMatchups } from "./matchup.ts";
import { emptyModel, type Model, tableSize } from "./model.ts";
import { sweeper } from "./sweep.ts";
import { DRAW } from "./turn-end.ts";

/** Half of the promised 1e-6, so that a score rounded to six places keeps the promise. */
const MAX_ERROR = 5e-7;

const MAX_STEPS = 400;
/** A cycle is given up once its steps have gone over this many times the budget's positions. */
const MAX_PASSES = 30;

export interface Solution extends Model {
  /** Best play all but never ends. An unfinished duel then counts as a draw, and the error has no proven bound. */
  readonly stalemate: boolean;
}

export type Unsolved = { readonly code: "too-large"; readonly limit: number } | { readonly code: "stalemate" };

export type Solved = Result<Solution, Unsolved>;

function addTable(model: Model, matchup: Matchup): Float64Array {
  const table = new Float64Array(tableSize(model, matchup)).fill(DRAW);
  model.tables.set(matchupKey(matchup), table);
  return table;
}

function* solveLayer(
  model: Model,
  { matchup, swapped, cyclic }: Layer,
  error: number,
  budget: Budget,
): Work<Convergence> {
  const scores = addTable(model, matchup);
  const between = swapped && { scores: addTable(model, swapped), sweep: sweeper(model, swapped) };
  const sweep = sweeper(model, matchup);
  if (!cyclic) {
    sweep(scores);
    yield 1;
    return "proven";
  }
  const step = (image: Float64Array) => {
    between?.sweep(between.scores);
    sweep(image);
  };
  const endlessHealing = matchup.first.heals === Infinity;
  const maxSteps = Math.min(MAX_STEPS, (budget.positions * MAX_PASSES) / (scores.length * (between ? 2 : 1)));
  const convergence = yield* solveCycle({ scores, step, mirrored: !between, endlessHealing }, error, maxSteps);
  between?.sweep(between.scores);
  return convergence;
}

/** Finds the value of every position that a duel under these house rules can reach. */
export function* solveDuel(settings: DuelSettings, budget: Budget = LOCAL_BUDGET): Work<Solved> {
  const model = emptyModel(settings);
  const layers = orderLayers(model, openingMatchups(settings), budget);
  if (!layers) return refuse({ code: "too-large", limit: budget.positions });
  if (certainDraw(settings)) {
    // Either side can make sure of never falling, so every turn starts as a draw.
    for (const { matchup, swapped } of layers) for (const each of [matchup, swapped]) if (each) addTable(model, each);
    return accept({ ...model, stalemate: true });
  }

  const error = MAX_ERROR / Math.max(...layers.map(({ depth }) => depth));
  let stalemate = false;
  for (const [index, layer] of layers.entries()) {
    const work = solveLayer(model, layer, error, budget);
    const convergence = yield* portion(work, index / layers.length, (index + 1) / layers.length);
    // Between equals, symmetry pins the scores down however long play lasts. Between others nothing does.
    if (convergence === "unsettled" || (convergence === "settled" && layer.swapped))
      return refuse({ code: "stalemate" });
    stalemate ||= convergence === "settled";
  }
  return accept({ ...model, stalemate });
}
