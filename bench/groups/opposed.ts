import { investigate } from "../../src/analysis/findings.ts";
import { type Player, playNext } from "../../src/analysis/play-out.ts";
import { botsFor } from "../../src/analysis/rule-analysis.ts";
import { finish } from "../../src/analysis/work.ts";
import { pickOne, seededRandom } from "../../src/dice/random.ts";
import { solveDuel } from "../../src/games/duel/analysis/solver/solve.ts";
import type { Duel } from "../../src/games/duel/engine/game.ts";
import { ABILITIES } from "../../src/games/duel/engine/roll.ts";
import { STANDARD_DUEL } from "../../src/games/duel/engine/settings.ts";
import { duel } from "../../src/games/duel/index.ts";
import { SHAPE_IDS, type ShapeId, settingsOfShape } from "../../src/games/opposed/engine/presets.ts";
import { opposed } from "../../src/games/opposed/index.ts";
import { itemAt, unwrap } from "../../src/rules/result.ts";
import type { Game, RuleSet } from "../../src/rules/rule-set.ts";
import { cpuTimed, median } from "../measure.ts";
import { type Row, report } from "../report.ts";

const MOVES = 100_000;
const MOVE_ROUNDS = 5;
const LAB_ROUNDS = 3;

const random = seededRandom("bench");
const bots = botsFor(opposed).slice(0, 1);
const shaped = (shape: ShapeId, size: number) => settingsOfShape(shape, [..."ABCDEFGHIJKL"].slice(0, size));
const attacker: Player<Duel> = (_state, { kind }) =>
  kind === "ability" ? { type: "ability", ability: pickOne(ABILITIES, random) } : { type: "attack" };

function movesPerSecond<G extends Game>(rules: RuleSet<G>, settings: G["settings"], player: Player<G>): number {
  const opening = rules.start(settings).state;
  const ms = cpuTimed(() => {
    for (let state = opening, move = 0; move < MOVES; move++)
      state = playNext(rules, state.outcome ? opening : state, player, random);
  });
  return (MOVES * 1000) / ms;
}

function playRow(shape: ShapeId, size: number): Row {
  // The two take turns, so that a busy spell falls on both. The first round only warms up.
  const rounds = Array.from({ length: MOVE_ROUNDS + 1 }, () => ({
    own: movesPerSecond(opposed, shaped(shape, size), (state) => itemAt(bots, 0).decide(state, random)),
    duel: movesPerSecond(duel, STANDARD_DUEL, attacker),
  })).slice(1);
  const millions = (side: "own" | "duel") => (median(rounds.map((round) => round[side])) / 1e6).toFixed(2);
  const ratio = median(rounds.map((round) => round.own / round.duel));
  return {
    work: `Moves: ${shape}, ${size} fighters`,
    measured: `${millions("own")} M/s against the duel's ${millions("duel")}: ${ratio.toFixed(2)} times`,
    target: "1 time",
    met: ratio >= 1,
  };
}

function labRows(size: number): Row[] {
  // Fresh settings each time, so that nothing is remembered from the last round.
  const answer = (shape: ShapeId) => finish(investigate(opposed, { settings: shaped(shape, size), bots, seed: "1" }));
  const rounds = Array.from({ length: LAB_ROUNDS }, () => ({
    solving: cpuTimed(() => unwrap(finish(solveDuel(STANDARD_DUEL)))),
    answers: SHAPE_IDS.map((shape) => cpuTimed(() => answer(shape))),
  }));
  return SHAPE_IDS.map((shape, at) => {
    const ms = median(rounds.map(({ answers }) => itemAt(answers, at)));
    const ratio = median(rounds.map(({ answers, solving }) => itemAt(answers, at) / solving));
    return {
      work: `The lab: ${shape}, ${size} fighters`,
      measured: `${ms.toFixed(0)} ms, ${ratio.toFixed(2)} of solving the duel`,
      target: "under 1",
      met: ratio < 1,
    };
  });
}

const SIZES = [2, 4, 12];
report(SIZES.flatMap((size) => SHAPE_IDS.map((shape) => playRow(shape, size))));
report(SIZES.flatMap(labRows));
