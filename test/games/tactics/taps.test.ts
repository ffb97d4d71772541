import { expect, test } from "vitest";
import { pickOne, seededRandom } from "../../../src/dice/random.ts";
import { FIELD_IDS } from "../../../src/games/tactics/engine/board/fields.ts";
import { allCells } from "../../../src/games/tactics/engine/board/grid.ts";
import { aimedCell } from "../../../src/games/tactics/engine/legality/area.ts";
import { commandRefusal } from "../../../src/games/tactics/engine/legality/legality.ts";
import { fieldOf } from "../../../src/games/tactics/engine/model/settings.ts";
import { tactics } from "../../../src/games/tactics/index.ts";
import { approachNearest, tapOrApproach } from "../../../src/games/tactics/web/play/approach.ts";
import { commandOf, optionsOf, sameAim } from "../../../src/games/tactics/web/play/plan.ts";
import { tap } from "../../../src/games/tactics/web/play/tap.ts";
import { randomInput } from "../../../src/rules/random-play.ts";
import { unwrap } from "../../../src/rules/result.ts";
import { step } from "../../../src/rules/step.ts";
import { randomSetup } from "./random-parties.ts";

/** The commands of a few random matches, each with its state and the plan that its action starts. */
function* declarations(field, revise = (setup) => setup, sizes = [2, 6, 12]) {
  for (const size of sizes) {
    const random = seededRandom(`taps ${field} ${size}`);
    let { state } = tactics.start(tactics.settingsSchema.parse(revise(randomSetup(field, size, random))));
    for (let count = 0; count < 300 && !state.outcome; count++) {
      const input = randomInput(tactics, state, random);
      if (input.type === "command") {
        const { fighter, command } = input;
        yield { state, command, random, plan: { fighter, type: command.type, skill: command.skill, cells: [] } };
      }
      state = unwrap(step(tactics, state, input)).state;
    }
  }
}

test.each(FIELD_IDS)("on %s, taps on the board can make any legal command", (field) => {
  let aimed = 0;
  for (const { state, command, plan: begun } of declarations(field)) {
    let plan = begun;
    const aim = command.cell ?? command.aim ?? command.target;
    // In a crowd, each tap takes the next fighter.
    for (let taps = 0; aim !== undefined && !sameAim(plan.aim, aim) && taps <= 13; taps++) {
      plan = tap(state, plan, aimedCell(state, aim), true).plan;
      aimed++;
    }
    for (const cell of command.cells ?? (command.exit ? [command.exit] : [])) plan = tap(state, plan, cell, true).plan;
    const { pause: _, ...made } = commandOf(state, plan);
    expect(made).toEqual(command);
  }
  expect(aimed).toBeGreaterThan(20);
});

test.each(FIELD_IDS)("on %s, any tap picks something legal or says why not", (field) => {
  let [refused, complete] = [0, 0];
  for (const { state, command, plan, random } of declarations(field)) {
    if ((command.cell ?? command.aim ?? command.target) === undefined) continue;
    const picked = tap(state, plan, pickOne(allCells(fieldOf(state.settings)), random), random(2) === 0);
    if (picked.objection) refused++;
    else if (optionsOf(state, picked.plan).further.length === 0) {
      expect(commandRefusal(state, commandOf(state, picked.plan))).toBeNull();
      complete++;
    }
  }
  expect(complete).toBeGreaterThan(5);
  expect(refused > 0).toBe(field !== "blood");
});

test("an approach is a legal move and a legal attack, and is offered whenever an enemy needs and allows one", () => {
  const seen = { approaches: 0, none: 0 };
  for (const field of ["indoor", "sea", "storm"]) {
    for (const { state, command, plan } of declarations(field)) {
      if (command.type !== "move") continue;
      const { fighter } = plan;
      const sides = tactics.sides(state.settings);
      const strikes = (now) =>
        sides.some((side, aim) => side !== sides[fighter] && !commandRefusal(now, { type: "attack", aim }));
      const moved = (cell) => unwrap(tactics.command(state, fighter, { type: "move", cell })).state;
      const approach = approachNearest(state, { fighter, type: "attack", cells: [] });
      seen[approach ? "approaches" : "none"]++;
      if (approach) expect(commandRefusal(moved(approach.via), commandOf(state, approach))).toBeNull();
      else expect(strikes(state) || !strikes(moved(command.cell))).toBe(true);
    }
  }
  expect(Math.min(seen.approaches, seen.none)).toBeGreaterThan(3);
});

const advancing = ({ fighters, ...setup }) => ({
  ...setup,
  laterWords: true,
  fighters: fighters.map((sheet) => ({ ...sheet, sources: [{ kind: "passive", name: "疾走", byHand: ["【移】"] }] })),
});

test("taps can make any legal attack with 移, and a stray one leaves a legal plan or says why not", () => {
  let moved = 0;
  for (const field of ["indoor", "sea"]) {
    for (const { state, command, plan: begun, random } of declarations(field, advancing, [4])) {
      if (!command.move) continue;
      moved++;
      let { plan } = tapOrApproach(state, { ...begun, picksMove: true }, command.move, true);
      const isEnemy = tactics.sides(state.settings)[command.aim] !== tactics.sides(state.settings)[plan.fighter];
      for (let taps = 0; !sameAim(plan.aim, command.aim) && taps <= 4; taps++) {
        plan = (isEnemy ? tapOrApproach : tap)(state, plan, aimedCell(state, command.aim), true).plan;
      }
      for (const cell of command.cells ?? []) plan = tapOrApproach(state, plan, cell, true).plan;
      const { pause: _, ...made } = commandOf(state, plan);
      expect(made).toEqual(command);

      const stray = tapOrApproach(state, plan, pickOne(allCells(fieldOf(state.settings)), random), false);
      if (stray.plan?.aim !== undefined) expect(commandRefusal(state, commandOf(state, stray.plan))).toBeNull();
    }
  }
  expect(moved).toBeGreaterThan(10);
});
