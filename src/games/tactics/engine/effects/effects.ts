import type { EffectId } from "../board/field.ts";
import { noEquipment, noSkills } from "./bans.ts";
import { closingZone } from "./closing-zone.ts";
import { downdraft } from "./downdraft.ts";
import type { Effect } from "./effect.ts";
import { ambush, undergrowth, woodcraft } from "./forest.ts";
import { objective } from "./objective.ts";
import { drowning, waterDrag } from "./water.ts";

export const EFFECTS: Readonly<Record<EffectId, Effect>> = {
  "no-equipment": noEquipment,
  "no-skills": noSkills,
  "water-drag": waterDrag,
  drowning,
  objective,
  "closing-zone": closingZone,
  downdraft,
  undergrowth,
  ambush,
  woodcraft,
};
