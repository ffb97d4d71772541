import { hasHandicaps } from "./handicaps.ts";
import { type DuelSettings, STANDARD_DUEL } from "./settings.ts";

export const DUEL_PRESET_IDS = ["standard", "short", "no-stall"] as const;
export type DuelPresetId = (typeof DUEL_PRESET_IDS)[number];

type Preset = Partial<Omit<DuelSettings, "fighters" | "notes" | "start">> & { readonly hp?: number };

/** Chosen with the lab. docs/analysis.md has the length of each, and of the rules that were passed over. */
const PRESETS: Readonly<Record<DuelPresetId, Preset>> = {
  standard: {},
  short: { hp: 20, healLimit: 1 },
  "no-stall": { healLimit: 2 },
};

/** Replaces the house rules with a preset's. The names, the notes and the start stay. */
export function withPreset({ fighters: [one, other], notes, start }: DuelSettings, id: DuelPresetId): DuelSettings {
  const { hp = STANDARD_DUEL.fighters[0].hp, ...rules } = PRESETS[id];
  return {
    ...STANDARD_DUEL,
    ...rules,
    fighters: [
      { ...one, hp },
      { ...other, hp },
    ],
    notes,
    ...(start && { start }),
  };
}

/** The preset that these house rules are, if any. */
export function presetOf(settings: DuelSettings): DuelPresetId | undefined {
  if (hasHandicaps(settings)) return undefined;
  return DUEL_PRESET_IDS.find((id) => {
    const { fighters, notes: _notes, start: _start, ...rules } = withPreset(settings, id);
    const sameHp = settings.fighters.every(({ hp }) => hp === fighters[0].hp);
    return sameHp && (Object.keys(rules) as (keyof typeof rules)[]).every((rule) => rules[rule] === settings[rule]);
  });
}
