import * as z from "zod";
import type { Label } from "./setting.ts";

// A match may start in the middle, from the optional setting `start`. This is what every rule set's has in common.

export const MAX_START_TURN = 999;

export interface Start<Fighter = object> {
  /** The match starts as this turn begins. */
  readonly turn?: number;
  /** In listed order. The list may stop short. */
  readonly fighters?: readonly Fighter[];
}

export const startTurnSchema = z.int().min(1).max(MAX_START_TURN).optional();

const isBlank = (value: unknown): boolean =>
  value === undefined || (typeof value === "object" && value !== null && Object.keys(value).length === 0);

const withoutBlanks = (parts: object): object =>
  Object.fromEntries(Object.entries(parts).filter(([, value]) => !isBlank(value)));

/** Leaves out whatever says nothing, so that one position has one form, and an ordinary start has none. */
export function tidyStart<Given extends Start>(start: Given | undefined): Given | undefined {
  const fighters = (start?.fighters ?? []).map(withoutBlanks);
  while (fighters.length > 0 && isBlank(fighters.at(-1))) fighters.pop();
  const tidy = withoutBlanks({ ...start, fighters });
  return isBlank(tidy) ? undefined : (tidy as Given);
}

type Started = { readonly fighters: readonly unknown[]; readonly start?: Start };
type StartOf<Settings extends Started> = NonNullable<Settings["start"]>;

/** Settings with some parts of their start changed. `undefined` takes a part out. */
export function withStart<Settings extends Started>(settings: Settings, change: Partial<StartOf<Settings>>): Settings {
  const start = tidyStart({ ...settings.start, ...change });
  return start ? { ...settings, start } : withoutStart(settings);
}

export function withFighterStart<Settings extends Started>(
  settings: Settings,
  fighter: number,
  change: NonNullable<StartOf<Settings>["fighters"]>[number],
): Settings {
  const fighters = settings.fighters.map((_, index) => ({
    ...settings.start?.fighters?.[index],
    ...(index === fighter && change),
  }));
  return withStart<Started>(settings, { fighters }) as Settings;
}

/** The same fighters and house rules, from the beginning. */
export function withoutStart<Settings extends Started>({ start: _start, ...settings }: Settings): Settings {
  return settings as unknown as Settings;
}

/** Why no match could be in a position. */
export interface StartFault {
  readonly code: string;
  /** Within `start`. */
  readonly path: readonly (string | number)[];
  readonly cause: Label;
}

/** A check for a settings schema. Each fault becomes an issue with its code as the message: see `causeOfIssue`. */
export const startCheck =
  <Settings extends Started>(faultsOf: (settings: Settings) => Iterable<StartFault>) =>
  ({ value, issues }: z.core.ParsePayload<Settings>): void => {
    if (!value.start || issues.length > 0) return;
    // One fault can make the later ones meaningless.
    const [fault] = faultsOf(value);
    if (!fault) return;
    const [ja, en] = fault.cause;
    issues.push({
      code: "custom",
      input: value,
      message: fault.code,
      path: ["start", ...fault.path],
      params: { ja, en },
    });
  };

export function* lateStartFaults(turn: number, lastTurn: number | null): Iterable<StartFault> {
  if (lastTurn === null || turn <= lastTurn) return;
  const cause: Label = [
    `開始ターン（${turn}）が、最後のターン（${lastTurn}）を過ぎています。`,
    `The starting turn (${turn}) is past the last turn (${lastTurn}).`,
  ];
  yield { code: "start-after-last-turn", path: ["turn"], cause };
}

/** Makes the faults of one fighter's starting state, which begin with their name. */
export const fighterFault =
  (fighter: number, name: string) =>
  (code: string, part: string, ja: string, en: string): StartFault => ({
    code,
    path: ["fighters", fighter, part],
    cause: [`${name}の開始状態：${ja}`, `${name}'s starting state: ${en}`],
  });

export const aboveMaximum = (what: string, value: number, max: number): [ja: string, en: string] => [
  `${what}${value}は最大値（${max}）を超えています。`,
  `${what} ${value} is above the maximum (${max}).`,
];

export const overLimit = ([ja, en]: Label, limit: number): [ja: string, en: string] => [
  `${ja}は${limit}回までです。`,
  `the limit on ${en} is ${limit}.`,
];
