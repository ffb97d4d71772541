import type { Bot } from "../../../../analysis/bot.ts";
import { randomCommand } from "../../../../rules/random-play.ts";
import type { FighterId } from "../../../../rules/rule-set.ts";
import type { Cell } from "../../engine/board/cell.ts";
import { allCells } from "../../engine/board/grid.ts";
import type { Tactics } from "../../engine/game.ts";
import { picksFor } from "../../engine/legality/area.ts";
import { commandRefusal } from "../../engine/legality/legality.ts";
import { reachable } from "../../engine/legality/movement.ts";
import type { TacticsCommand } from "../../engine/model/commands.ts";
import { statOf, traitsOf } from "../../engine/model/fighter.ts";
import { lookupsOf } from "../../engine/model/lookups.ts";
import { placeOf } from "../../engine/model/roster.ts";
import type { TacticsState } from "../../engine/model/state.ts";
import { techniqueOf } from "../../engine/model/technique.ts";
import { tacticsRules } from "../../engine/rules.ts";
import { dealsDamage, isAttack, statedRange } from "../../engine/sheet/skill.ts";
import { canFly } from "../../engine/sheet/traits.ts";
import { decisionOf } from "../../engine/steps/agenda.ts";
import { costToReach, enemiesOf, offCentre, usableSkills } from "./reach.ts";

/** Any legal command, each stage of the choice at random. */
export const randomBot: Bot<Tactics> = {
  id: "random",
  decide: (state, random) => randomCommand(tacticsRules, state, random),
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
  const { field } = lookupsOf(state);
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
  function nearerCells(full: boolean): Cell[] {
    const way = (cell: Cell) => wayFrom(state, fighter, cell, range);
    const nearer = reachable(state, fighter, full).filter(({ cell }) => way(cell) < way(here));
    return sortedBy(nearer, (stop) => way(stop.cell) + stop.cost / 1000).map(({ cell }) => cell);
  }

  const steps = nearerCells(false);
  for (const cell of steps) yield { type: "move", cell };
  for (const { index, skill } of strongest) {
    for (const move of [undefined, ...(skill.powers.advance ? steps.slice(0, 1) : [])]) {
      for (const aim of sortedBy(enemiesOf(state, fighter), (enemy) => wayFrom(state, fighter, here, 0, [enemy]))) {
        const picks = picksFor(lookupsOf(state).field, move ?? here, placeOf(state, aim), skill).cells;
        const cells = skill.area === "pierce" ? picks.slice(0, 1) : [];
        const how = { ...(index !== undefined && { skill: index }), ...(move && { move }) };
        yield { type: "attack", aim, ...how, ...(cells.length > 0 && { cells }) };
      }
    }
  }
  for (const cell of nearerCells(true)) yield { type: "full-move", cell };
  yield { type: "end" };
}

function wishes(state: TacticsState): Iterable<TacticsCommand> {
  const decision = decisionOf(state);
  if (decision?.kind === "act") return charge(state, decision.fighter);
  if (decision?.kind !== "place") return [{ type: "begin" }];
  const ground = allCells(lookupsOf(state).field).filter(({ altitude }) => altitude === 0);
  return sortedBy(ground, (cell) => wayFrom(state, decision.fighter, cell, 0)).map((cell) => ({ type: "place", cell }));
}

/** Walks up to the nearest enemy, round walls, and uses the strongest attack that it can pay for. */
export const charger: Bot<Tactics> = {
  id: "charger",
  decide(state, random) {
    for (const command of wishes(state)) if (!commandRefusal(state, command)) return command;
    return randomCommand(tacticsRules, state, random);
  },
};
