import { describe, expect, test } from "vitest";
import { pickOne, seededRandom } from "../../../src/dice/random.ts";
import { EFFECT_IDS, wall } from "../../../src/games/tactics/engine/board/field.ts";
import { FIELD_IDS } from "../../../src/games/tactics/engine/board/fields.ts";
import { allCells, onField } from "../../../src/games/tactics/engine/board/grid.ts";
import { actionOptions } from "../../../src/games/tactics/engine/legality/choices.ts";
import { maxAp, maxHp } from "../../../src/games/tactics/engine/model/fighter.ts";
import { fieldOf } from "../../../src/games/tactics/engine/model/settings.ts";
import { STATS } from "../../../src/games/tactics/engine/sheet/stats.ts";
import { STATUSES } from "../../../src/games/tactics/engine/sheet/statuses.ts";
import { tactics } from "../../../src/games/tactics/index.ts";
import { openRecord } from "../../../src/match/match.ts";
import { adjusting, isAdjusting } from "../../../src/rules/input.ts";
import { randomInput } from "../../../src/rules/random-play.ts";
import { unwrap } from "../../../src/rules/result.ts";
import { step } from "../../../src/rules/step.ts";
import { randomMatch } from "../../support/play.ts";
import { randomSetup, randomWordySetup } from "./random-parties.ts";

const EVERYTHING = {
  rows: 3,
  columns: 4,
  altitude: { min: -2, max: 2 },
  walls: [wall("A0", "A1"), wall("B2", "C2")],
  effects: EFFECT_IDS.filter((id) => id !== "no-skills"),
};
const CROWDED = { rows: 2, columns: 2, altitude: { min: 0, max: 2 }, effects: ["downdraft"] };
const FIELDS = [...FIELD_IDS.map((id) => [id, id]), ["every effect", EVERYTHING], ["a crowded field", CROWDED]];
const SIZES = [2, 3, 5, 8, 12];

/** Parties of these sizes bring the later words and a dictionary. */
const WORDY_SIZES = [3, 4, 5];

const saved = (value) => JSON.parse(JSON.stringify(value));

function* walk(field, size, steps, interfere = () => null) {
  const random = seededRandom(`${JSON.stringify(field)} ${size}`);
  const setup = (WORDY_SIZES.includes(size) ? randomWordySetup : randomSetup)(field, size, random);
  let { state } = tactics.start(tactics.settingsSchema.parse(setup));
  for (let count = 0; count < steps && !state.outcome; count++) {
    const input = interfere(state, random) ?? randomInput(tactics, state, random);
    const result = step(tactics, state, input);
    yield { state, input, result, random };
    if (result.ok) state = result.value.state;
  }
}

function faultsOf(state) {
  const field = fieldOf(state.settings);
  const faults = state.fighters.flatMap(({ hp, ap, cell, out }, id) => [
    !(Number.isInteger(hp) && hp >= 0 && hp <= maxHp(state, id)) && `HP ${hp}`,
    !(Number.isInteger(ap) && ap >= 0 && ap <= maxAp(state, id)) && `AP ${ap}`,
    cell && !onField(field, cell) && "off the field",
    out === "fallen" && hp > 0 && "fallen with HP",
  ]);
  const requests = tactics.requests(state);
  faults.push((requests.length === 0) !== (state.outcome !== null) && "stuck");
  faults.push(requests.some(({ moot, skippable }) => moot && !skippable) && "moot but required");
  return faults.filter(Boolean);
}

function randomInterference(state, random) {
  if (random(12) > 0) return null;
  const fighter = random(state.fighters.length);
  if (random(25) === 0) return { type: "concede", fighter };
  const change = () =>
    pickOne(
      [
        { field: "hp", value: pickOne([0, 1, 250], random) },
        { field: "ap", value: random(100) },
        { field: pickOne(["hp", "ap", "damage"], random), by: random(900) - 600 },
        { field: "cell", value: pickOne(allCells(fieldOf(state.settings)), random) },
        { field: "status", status: pickOne(STATUSES, random), present: random(3) > 0 },
        { field: "modifier", stat: pickOne(STATS, random), amount: random(120) - 60, turns: 1 + random(3) },
      ],
      random,
    );
  return adjusting(
    Array.from({ length: 1 + random(3) }, () => ({ fighter: random(state.fighters.length), ...change() })),
    "",
  );
}

describe.each(FIELDS)("random play on %s", (_name, field) => {
  test("never gets stuck or leaves a value out of bounds, with 2 to 12 fighters", () => {
    for (const size of SIZES) {
      for (const { result } of walk(field, size, 400)) expect(faultsOf(unwrap(result).state)).toEqual([]);
    }
  });

  test("bears adjustments and concessions at any moment", () => {
    let borne = 0;
    for (const size of [2, 4, 12]) {
      for (const { input, result } of walk(field, size, 500, randomInterference)) {
        if (result.ok) expect(faultsOf(result.value.state)).toEqual([]);
        else expect(["adjust", "adjustments", "concede"]).toContain(input.type);
        if (result.ok && isAdjusting(input)) borne++;
      }
    }
    expect(borne).toBeGreaterThan(10);
  });

  test("accepts every command that it lists, and every draft leads on", () => {
    let [menus, laterStages] = [0, 0];
    for (const { state, input, random } of walk(field, 5, 200)) {
      if (input.type !== "command") continue;
      const offered = tactics.choices(state);
      const stages = [offered];
      for (const [depth, stage] of stages.entries()) {
        expect(stage.length).toBeGreaterThan(0);
        for (const { command } of stage.filter((choice) => choice.command)) {
          unwrap(step(tactics, state, { ...input, command: tactics.commandSchema.parse(command) }));
        }
        const drafts = stage.flatMap(({ draft }) => draft ?? []);
        const followed = depth === 0 ? drafts : drafts.length > 0 && random(2) ? [pickOne(drafts, random)] : [];
        stages.push(...followed.map((draft) => tactics.choices(state, draft)));
        expect(drafts.filter((draft) => !tactics.isDraft(state, draft))).toEqual([]);
      }
      laterStages += stages.length - 1;
      const options = actionOptions(state);
      if (options.length === 0) continue;
      expect(options.flatMap(({ choice, refusal }) => (refusal ? [] : choice))).toEqual(offered);
      menus++;
    }
    expect(Math.min(menus, laterStages)).toBeGreaterThan(10);
  });

  test("continues identically from a state saved at any step, and never changes a state in place", () => {
    for (const { state, input, result } of walk(field, 4, 120)) {
      const copy = saved(state);
      expect(step(tactics, copy, input)).toStrictEqual(saved(result));
      expect(copy).toStrictEqual(state);
    }
  });

  test("opens its stored record to the live state", () => {
    const match = randomMatch(tactics, randomSetup(field, 3, seededRandom(1)), 1);
    expect(openRecord(tactics, saved(match.record)).state).toEqual(match.state);
  });

  test("marks a roll moot only if no face changes the result", () => {
    let moot = 0;
    for (const { state, input } of walk(field, 4, 400)) {
      const [request] = tactics.requests(state);
      if (!request.moot) continue;
      const after = (dice) => unwrap(step(tactics, state, { ...input, dice })).state;
      for (const die of [request.shape.min, 50, request.shape.max]) {
        expect(after([die]).fighters).toEqual(after(null).fighters);
      }
      moot++;
    }
    expect(moot).toBeGreaterThan(0);
  });
});
