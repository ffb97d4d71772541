import type { CountSetting, SettingTable } from "../../rules/setting.ts";

/** The setting whose number follows this one's on its line, if there is one. */
export function secondOnLine(table: SettingTable, key: string): [key: string, setting: CountSetting] | undefined {
  const entries = Object.entries(table);
  const [nextKey, next] = entries[entries.findIndex(([each]) => each === key) + 1] ?? [];
  return nextKey && next?.kind === "count" && next.sharesLine ? [nextKey, next] : undefined;
}
