import { finish } from "../../src/analysis/work.ts";
import { matchupKey, openingMatchups } from "../../src/games/duel/analysis/solver/matchup.ts";
import { emptyModel } from "../../src/games/duel/analysis/solver/model.ts";
import { solveDuel } from "../../src/games/duel/analysis/solver/solve.ts";
import { sweeper } from "../../src/games/duel/analysis/solver/sweep.ts";
import { widestGap } from "../../src/games/duel/analysis/solver/vectors.ts";
import { withPreset } from "../../src/games/duel/engine/presets.ts";
import { type DuelSettings, STANDARD_DUEL } from "../../src/games/duel/engine/settings.ts";
import { itemAt, unwrap } from "../../src/rules/result.ts";
import { timed } from "../measure.ts";
import { dampedValueIteration } from "../peer/value-iteration.ts";
import { report } from "../report.ts";

const seconds = (ms: number) => `${(ms / 1000).toFixed(2)} s`;
const solve = (settings: DuelSettings) => unwrap(finish(solveDuel(settings)));

// First and cold, as a player meets it, and so that the peak memory is the solver's.
let start = performance.now();
const [table = new Float64Array()] = solve(STANDARD_DUEL).tables.values();
const solverMs = performance.now() - start;
const peakMb = process.resourceUsage().maxRSS / 1024;

start = performance.now();
const { values, sweeps } = dampedValueIteration();
const baselineMs = performance.now() - start;
const gap = widestGap(table, values);

// The same iteration over the solver's own sweep shows how much of the gain is the sweep's.
function solverSweep(values: Float64Array) {
  const model = emptyModel(STANDARD_DUEL);
  const matchup = itemAt(openingMatchups(STANDARD_DUEL), 0);
  model.tables.set(matchupKey(matchup), values);
  return sweeper(model, matchup);
}
const factoredMs = timed(() => dampedValueIteration(solverSweep));

const unequal: DuelSettings = {
  ...STANDARD_DUEL,
  fighters: [
    { name: "A", hp: 35 },
    { name: "B", hp: 30 },
  ],
};
const others: [string, DuelSettings][] = [
  ["Preset: short", withPreset(STANDARD_DUEL, "short")],
  ["Preset: no-stall", withPreset(STANDARD_DUEL, "no-stall")],
  ["35 HP against 30", unequal],
];

report([
  { work: "Damped value iteration", measured: `${seconds(baselineMs)}, ${sweeps} sweeps` },
  { work: "The same over the solver's sweep, warm", measured: seconds(factoredMs) },
  { work: "The solver, cold", measured: seconds(solverMs), target: "about a second", met: solverMs < 1_500 },
  {
    work: "Share of the baseline's time",
    measured: (solverMs / baselineMs).toFixed(3),
    target: "0.5",
    met: solverMs <= baselineMs / 2,
  },
  { work: "Peak memory of the process", measured: `${peakMb.toFixed(0)} MB`, target: "150 MB", met: peakMb < 150 },
  {
    work: `Widest gap between the two, of ${values.length}`,
    measured: gap.toExponential(1),
    target: "1e-6",
    met: gap < 1e-6,
  },
  ...others.map(([work, settings]) => ({ work, measured: seconds(timed(() => solve(settings))) })),
]);
