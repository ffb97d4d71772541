import { randomCommand } from "../../../rules/random-play.ts";
import type { FighterId } from "../../../rules/rule-set.ts";
import { decisionOf } from "../../../tactics/agenda.ts";
import { picksFor, techniqueOf } from "../../../tactics/area.ts";
import type { Cell } from "../../../tactics/cell.ts";
import type { TacticsCommand } from "../../../tactics/commands.ts";
import { statOf, traitsOf } from "../../../tactics/fighter.ts";
import type { Tactics } from "../../../tactics/game.ts";
import { allCells } from "../../../tactics/grid.ts";
import { commandRefusal } from "../../../tactics/legality.ts";
import { reachable } from "../../../tactics/movement.ts";
import { placeOf } from "../../../tactics/roster.ts";
import { tactics } from "../../../tactics/rules.ts";
import { dealsDamage, isAttack, statedRange } from "../../../tactics/skill.ts";
import type { TacticsState } from "../../../tactics/state.ts";
import { termsOf } from "../../../tactics/terms.ts";
import { canFly } from "../../../tactics/traits.ts";
import type { Bot } from "../../bot.ts";
import { costToReach, enemiesOf, offCentre, usableSkills } from "./reach.ts";

/** Any legal command, each stage of the choice at random. */
export const randomBot: Bot<Tactics> = {
  id: "random",
  decide: (state, random) => randomCommand(tactics, state, random),
};

const sortedBy = <Item>(items: readonly Item[], key: (item: Item) => number): Item[] =>
  items.toSorted((one, other) => key(one) - key(other));

/** The way from a cell to bringing the nearest enemy within a range. */
function wayFrom(
  state: TacticsState,
  fighter: FighterId,
  cell: Cell,
  range: number,
  enemies = enemiesOf(state, fighter),
): number {
  const { field } = termsOf(state);
  const flies = canFly(traitsOf(state, fighter));
  if (enemies.length === 0) return offCentre(field, cell);
  return Math.min(
    Number.MAX_SAFE_INTEGER,
    ...enemies.map((enemy) => costToReach(field, cell, placeOf(state, enemy), range, flies)),
  );
}

function* charge(state: TacticsState, fighter: FighterId): Generator<TacticsCommand> {
  const here = placeOf(state, fighter);
  const attacks = [undefined, ...usableSkills(state, fighter)]
    .map((index) => ({ index, skill: techniqueOf(state, fighter, index) }))
    .filter(({ skill }) => isAttack(skill) && dealsDamage(skill) && !skill.charge);
  const strongest = sortedBy(
    attacks,
    ({ skill }) => -statOf(state, fighter, skill.kind).total - (skill.modifiers[skill.kind] ?? 0),
  );
  const range = Math.min(...strongest.slice(0, 1).map(({ skill }) => statedRange(skill)));
  function* approach(type: "move" | "full-move"): Generator<TacticsCommand> {
    const way = (cell: Cell) => wayFrom(state, fighter, cell, range);
    const nearer = reachable(state, fighter, type === "full-move").filter(({ cell }) => way(cell) < way(here));
    for (const { cell } of sortedBy(nearer, (stop) => way(stop.cell) + stop.cost / 1000)) yield { type, cell };
  }

  yield* approach("move");
  for (const { index, skill } of strongest) {
    for (const aim of sortedBy(enemiesOf(state, fighter), (enemy) => wayFrom(state, fighter, here, 0, [enemy]))) {
      const picks = picksFor(termsOf(state).field, here, placeOf(state, aim), skill).cells;
      const cells = skill.area === "pierce" ? picks.slice(0, 1) : [];
      yield { type: "attack", aim, ...(index !== undefined && { skill: index }), ...(cells.length > 0 && { cells }) };
    }
  }
  yield* approach("full-move");
  yield { type: "end" };
}

function wishes(state: TacticsState): Iterable<TacticsCommand> {
  const decision = decisionOf(state);
  if (decision?.kind === "act") return charge(state, decision.fighter);
  if (decision?.kind !== "place") return [{ type: "begin" }];
  const ground = allCells(termsOf(state).field).filter(({ altitude }) => altitude === 0);
  return sortedBy(ground, (cell) => wayFrom(state, decision.fighter, cell, 0)).map((cell) => ({ type: "place", cell }));
}

/** Walks up to the nearest enemy, round walls, and uses the strongest attack that it can pay for. */
export const charger: Bot<Tactics> = {
  id: "charger",
  decide(state, random) {
    for (const command of wishes(state)) if (!commandRefusal(state, command)) return command;
    return randomCommand(tactics, state, random);
  },
};
