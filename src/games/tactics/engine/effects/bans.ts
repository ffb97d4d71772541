import type { Effect } from "./effect.ts";

export const noEquipment: Effect = { bans: "equipment" };
export const noSkills: Effect = { bans: "skills" };
