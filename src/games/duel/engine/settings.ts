import * as z from "zod";
import { haveDistinctNames, nameSchema } from "../../../rules/names.ts";
import { shapeOf } from "../../../rules/setting.ts";
import { startCheck } from "../../../rules/start.ts";
import { HANDICAP_SHAPE } from "./handicaps.ts";
import { HOUSE_RULES, MAX_HP } from "./house-rules.ts";
import { duelStartFaults, duelStartSchema } from "./start.ts";

const fighter = z.strictObject({ name: nameSchema, hp: z.int().min(1).max(MAX_HP).default(35) });

export const duelSettingsSchema = z
  .strictObject({
    fighters: z.tuple([fighter, fighter]).refine(haveDistinctNames, "distinct-names"),
    ...shapeOf(HOUSE_RULES),
    ...HANDICAP_SHAPE,
    start: duelStartSchema,
  })
  .check((payload) => startCheck<typeof payload.value>(duelStartFaults)(payload));

export type DuelSetup = z.input<typeof duelSettingsSchema>;
export type DuelSettings = z.output<typeof duelSettingsSchema>;

/** The rule text's own values. */
export const STANDARD_DUEL: DuelSettings = duelSettingsSchema.parse({ fighters: [{ name: "A" }, { name: "B" }] });
