import type { FighterId } from "../../../rules/rule-set.ts";
import { OBJECTIVE, type Unit } from "../engine/model/commands.ts";
import { kitOf } from "../engine/model/roster.ts";
import type { TacticsState } from "../engine/model/state.ts";
import type { Attack } from "../engine/model/tasks.ts";
import type { Block } from "../engine/sheet/blocks.ts";
import { hasKeyword } from "../engine/sheet/skill.ts";
import { reflectedPercent, skillIn } from "../engine/steps/strike.ts";

/** What a fighter's passives may come to give, or cease to, as HP and AP change during an attack. */
const changeable = (state: TacticsState, fighter: FighterId): Block[] =>
  kitOf(state, fighter).passives.flatMap(({ clauses }) =>
    clauses.flatMap(({ when, block }) => (when.length > 0 ? block : [])),
  );

const mayReflect = (state: TacticsState, unit: Unit): boolean =>
  unit !== OBJECTIVE &&
  (reflectedPercent(state, unit) > 0 || changeable(state, unit).some(({ type }) => type === "trait"));

/** The units a strike on whom changes the attacker, in a way that may tell on the strikes that follow. */
function actingBack(state: TacticsState, attack: Attack, units: readonly Unit[]): readonly Unit[] {
  const skill = skillIn(state, attack);
  const passives = changeable(state, attack.attacker);
  const heedsPools = "vengeance" in skill.powers || passives.length > 0;
  const heedsFall = hasKeyword(skill, "chain") || attack.strikes !== undefined || skill.statuses.includes("rage");
  if (!heedsPools && !heedsFall) return [];
  const reflecting = units.filter((unit) => mayReflect(state, unit));
  const drains = (["hp-drain", "ap-drain"] as const).some(
    (drain) => drain in skill.powers || passives.some((block) => block.type === "power" && block.power === drain),
  );
  return drains && (heedsPools || reflecting.length > 0 || skill.recoil) ? units : reflecting;
}

/** Units whose fates are bound together are followed together, and all others apart. */
export function groupsOf(state: TacticsState, attack: Attack): Unit[][] {
  const struck = (unit: Unit) => attack.targets.includes(unit);
  const bonds: Unit[][] = [
    ...state.covers.filter(({ target }) => struck(target)).map(({ coverer, target }) => [coverer, target]),
    ...state.holds.map(({ holder, target }) => [holder, target]),
  ];
  let groups = attack.targets.map((target) => [target]);
  for (const bond of bonds.map((units) => units.filter((unit) => unit !== attack.attacker))) {
    const bound = groups.filter((group) => bond.some((unit) => group.includes(unit)));
    groups = [...groups.filter((group) => !bound.includes(group)), [...new Set([...bound.flat(), ...bond])]];
  }
  const felt = actingBack(state, attack, groups.flat());
  const shared = groups.filter((group) => group.some((unit) => felt.includes(unit))).flat();
  const whole = groups.map((group) => [...new Set([...group, ...shared])]);
  // Those that have come to the same units are followed once.
  return [...new Map(whole.map((group) => [group.toSorted().join(), group])).values()];
}
