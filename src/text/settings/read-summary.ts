// A line of the summary of house rules is read by finding the values that would write it, so it is worded only once.

import { fold, type Phrase } from "../../rules/phrase.ts";
import type { Setting, SettingTable } from "../../rules/setting.ts";

type Values = Readonly<Record<string, unknown>>;

const MOST_NUMBERS = 4;

const squeezed = (text: string): string => fold(text).replaceAll(" ", "");

/** With at least two that are allowed, which shows whether a line says anything of the setting. */
function candidates(setting: Setting, numbers: readonly number[]): unknown[] {
  const own = "options" in setting ? setting.options.map(({ value }) => value) : [];
  const bounds = "min" in setting ? [setting.min, setting.max] : [];
  const values = new Set([...numbers, ...own, ...bounds, null, true, false]);
  return [...values].filter((value) => setting.schema.safeParse(value).success);
}

const combinations = (settings: readonly (readonly [string, Setting])[], numbers: readonly number[]): Values[] =>
  settings.reduce<Values[]>(
    (partial, [key, setting]) =>
      candidates(setting, numbers).flatMap((value) => partial.map((others) => ({ ...others, [key]: value }))),
    [{}],
  );

/** The values that this line of a summary states, in either language. Undefined if it is no such line. */
export function readSummaryLine(table: SettingTable, line: Phrase): Values | undefined {
  const text = squeezed(line.folded);
  const numbers = (text.match(/\d+/g) ?? []).slice(0, MOST_NUMBERS).map(Number);
  for (const [key, setting] of Object.entries(table)) {
    const used = Object.entries(table).filter(([each]) => each === key || setting.summaryUses?.includes(each));
    const fitting = combinations(used, numbers).filter((values) =>
      setting.summary?.(values[key] as never, values)?.some((written) => squeezed(written) === text),
    );
    const [first] = fitting;
    if (!first) continue;
    const stated = used.filter(([each, other]) => {
      const hasOwnLine = each !== key && other.summary?.(first[each] as never, first);
      return !hasOwnLine && fitting.every((values) => values[each] === first[each]);
    });
    return Object.fromEntries(stated.map(([each]) => [each, first[each]]));
  }
}
