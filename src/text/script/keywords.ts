import type { Keywords } from "./cursor.ts";

export const SCRIPT_SETTINGS = {
  rules: ["ルール", "Rules", "rule"],
  version: ["ルール版", "Rule version"],
} as const satisfies Keywords;

/** A thread's opening post may say when the match begins. No rule reads it. */
export const START_TIME = { startsAt: ["開始時刻", "Starts", "開始日時"] } as const satisfies Keywords;

/** What any fighter of any rule set may do. */
export const SHARED_VERBS = {
  adjust: ["裁定", "adjust"],
  concede: ["降参", "concede", "投了"],
  roleplay: ["RP", "RP"],
} as const satisfies Keywords;

export const DRAW = { draw: ["引き分け", "draw", "引分"] } as const satisfies Keywords;

/** Follows dice that a player's own device rolled. */
export const ON_DEVICE = { onDevice: ["端末のダイス", "on device"] } as const satisfies Keywords;
