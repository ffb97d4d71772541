import type { Unit } from "../engine/model/commands.ts";
import { GRADES, type Grade, type TacticsEvent } from "../engine/model/events.ts";
import type { TacticsState } from "../engine/model/state.ts";
import type { Status } from "../engine/sheet/statuses.ts";

/** What an attack has done to one unit. */
export interface Toll {
  readonly damage: number;
  /** Of its best hit. */
  readonly grade: Grade | null;
  readonly statuses: readonly Status[];
  /** Mアタック */
  readonly apDamage: number;
  /** What 吸収 offers the attacker for its hits, whether or not they have room for it. */
  readonly hpDrain: number;
  readonly apDrain: number;
}

/** One way that an attack can go for a group of units. */
export interface Future {
  readonly state: TacticsState;
  /** One for each unit of the group. */
  readonly tolls: readonly Toll[];
  readonly chance: number;
}

export const UNHARMED: Toll = { damage: 0, grade: null, statuses: [], apDamage: 0, hpDrain: 0, apDrain: 0 };

const bestOf = (one: Grade | null, other: Grade): Grade =>
  one && GRADES.indexOf(one) > GRADES.indexOf(other) ? one : other;

export function tollAfter(toll: Toll, unit: Unit, events: readonly TacticsEvent[]): Toll {
  let { damage, grade, statuses, apDamage, hpDrain, apDrain } = toll;
  let lastHit: Unit | undefined;
  for (const event of events) {
    if (event.type === "damaged" && event.cause.type === "attack") lastHit = event.unit;
    if (event.type === "ap-struck" && event.fighter === unit) apDamage += event.amount;
    if (event.type === "restored" && event.cause.type === "drain" && lastHit === unit && !event.blocked) {
      if (event.stat === "hp") hpDrain += event.offered;
      else apDrain += event.offered;
    }
    if (event.type === "damaged" && event.unit === unit) {
      damage += event.amount;
      if (event.cause.type === "attack") grade = bestOf(grade, event.cause.blow.grade);
    }
    if (event.type === "status-inflicted" && event.fighter === unit && !statuses.includes(event.status)) {
      statuses = [...statuses, event.status];
    }
  }
  return { damage, grade, statuses, apDamage, hpDrain, apDrain };
}
