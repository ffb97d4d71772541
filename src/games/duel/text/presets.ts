import { bilingual } from "../../../text/language.ts";
import type { Described } from "../../../text/rule-text.ts";
import type { DuelPresetId } from "../engine/presets.ts";

export const PRESET_WORDS = bilingual<Readonly<Record<DuelPresetId, Described>>>(
  {
    standard: { name: "標準", about: "原文どおり。HP35、回復は無制限。" },
    short: { name: "短期決戦", about: "HP20、回復は1回まで。6ターンほどで決着します。" },
    "no-stall": { name: "回復制限", about: "回復は2回まで。どう戦っても長引きません。" },
  },
  {
    standard: { name: "Standard", about: "As the rules are written: 35 HP and unlimited healing." },
    short: { name: "Short", about: "20 HP and one heal each. Over in about 6 turns." },
    "no-stall": { name: "No stalling", about: "Two heals each, so no way of playing drags it out." },
  },
);
