import { expect } from "vitest";
import { rollDice } from "../../../../src/dice/random.ts";
import { GRADES } from "../../../../src/games/tactics/engine/model/events.ts";
import { isStanding } from "../../../../src/games/tactics/engine/model/roster.ts";
import { tactics } from "../../../../src/games/tactics/index.ts";
import { unwrap } from "../../../../src/rules/result.ts";

/** Has the referee play the attack out with real dice, and stop where it ends. */
function playOut(declared, random) {
  const end = declared.agenda.findLastIndex(({ type }) => type === "end-attack");
  let state = { ...declared, agenda: declared.agenda.slice(end) };
  const events = [];
  while (state.attack) {
    const [request] = tactics.requests(state);
    const next =
      request.type === "roll"
        ? tactics.roll(state, request, rollDice(request.shape, random))
        : unwrap(tactics.command(state, request.fighter, tactics.choices(state)[0].command));
    state = next.state;
    events.push(...next.events);
  }
  return { state, events };
}

function tollOf(unit, { state, events }) {
  const damaged = events.filter((event) => event.type === "damaged" && event.unit === unit);
  const inflicted = events.filter((event) => event.type === "status-inflicted" && event.fighter === unit);
  const total = (own) => events.filter(own).reduce((sum, { offered, amount }) => sum + (offered ?? amount), 0);
  const drain = (stat) => (event, at) =>
    event.cause?.type === "drain" &&
    event.stat === stat &&
    !event.blocked &&
    events.slice(0, at).findLast(({ cause }) => cause?.blow).unit === unit;
  return {
    meanApDamage: total((event) => event.type === "ap-struck" && event.fighter === unit),
    meanHpDrain: total(drain("hp")),
    meanApDrain: total(drain("ap")),
    grade: GRADES.findLast((grade) => damaged.some(({ cause }) => cause.blow?.grade === grade)),
    damage: damaged.reduce((sum, { amount }) => sum + amount, 0),
    statuses: inflicted.map(({ status }) => status),
    down: !isStanding(state, unit),
  };
}

/** Checks every figure of the odds against so many play-outs. Gives how many units were hit in any. */
export function expectPlayOutsToAgree({ targets, tolerance }, state, command, count, random) {
  const declared = unwrap(tactics.command(state, state.slot.fighter, command)).state;
  const samples = Array.from({ length: count }, () => playOut(declared, random));
  const hit = new Set(
    samples.flatMap(({ events }) => events.flatMap((event) => (event.cause?.blow ? event.unit : []))),
  );
  expect(targets.map(({ unit }) => unit)).toEqual(expect.arrayContaining([...hit]));

  const faults = [];
  for (const odds of targets) {
    const tolls = samples.map((sample) => tollOf(odds.unit, sample));
    const compare = (figure, chance, holds) => {
      const error = 4.5 * Math.sqrt(Math.abs(chance * (1 - chance)) / count) + 3 / count + tolerance;
      const played = tolls.filter(holds).length / count;
      if (!(Math.abs(played - chance) < error)) faults.push({ unit: odds.unit, figure, chance, played });
    };
    compare("hit", odds.hit, (toll) => toll.grade);
    compare("knockout", odds.knockout, (toll) => toll.down);
    for (const grade of GRADES) compare(grade, odds.grades[grade], (toll) => toll.grade === grade);
    for (const status of new Set([
      ...odds.statuses.map((each) => each.status),
      ...tolls.flatMap((toll) => toll.statuses),
    ])) {
      const chance = odds.statuses.find((each) => each.status === status)?.chance ?? 0;
      compare(status, chance, (toll) => toll.statuses.includes(status));
    }
    for (const figure of ["meanApDamage", "meanHpDrain", "meanApDrain"]) {
      const amounts = tolls.map((toll) => toll[figure]);
      const played = amounts.reduce((sum, amount) => sum + amount) / count;
      const error = Math.max(...amounts, 100) * (2.3 / Math.sqrt(count) + tolerance);
      if (!(Math.abs(played - odds[figure]) < error))
        faults.push({ unit: odds.unit, figure, mean: odds[figure], played });
    }
    let upTo = 0;
    for (const { amount, chance } of odds.damage) {
      upTo += chance;
      compare(`damage up to ${amount}`, upTo, (toll) => toll.damage <= amount);
    }
    expect(upTo).toBeCloseTo(1, 7);
    // Exact odds know every amount that can come up.
    const amounts = new Set(odds.damage.map(({ amount }) => amount));
    if (tolerance === 0) expect(tolls.filter(({ damage }) => !amounts.has(damage))).toEqual([]);
  }
  expect(faults).toEqual([]);
  return hit.size;
}
