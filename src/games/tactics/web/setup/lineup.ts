import { itemAt } from "../../../../rules/result.ts";
import { withStart } from "../../../../rules/start.ts";
import { bilingual, type Language } from "../../../../text/language.ts";
import type { Lineup } from "../../../../web/match/screens.ts";
import { defaultLook } from "../../../../web/ui/look.tsx";
import type { Tactics } from "../../engine/game.ts";
import {
  DESTROYERS,
  fieldOf,
  GUARDIANS,
  sideNumbers,
  type TacticsSettings,
  tacticsSettingsSchema,
} from "../../engine/model/settings.ts";
import { startsWithout } from "../../engine/model/start.ts";
import { freshName, readyMade } from "../sheet/character.ts";

export const TEAM_NAMES = bilingual(["白", "黒"], ["White", "Black"]);
export const ROLES: readonly string[] = [DESTROYERS, GUARDIANS];

/** Their initials and colours are the easiest to tell apart on the board. */
const FIRST_PAIR = ["kagari", "minamo"];

export const needsRoles = (settings: TacticsSettings): boolean => fieldOf(settings).effects.includes("objective");

export function initialLineup(language: Language): Lineup<Tactics> {
  const pair = readyMade(language).filter(({ id }) => FIRST_PAIR.includes(id));
  return {
    settings: tacticsSettingsSchema.parse({ fighters: pair.map(({ sheet }) => sheet) }),
    looks: pair.map(({ look }) => look),
  };
}

/** Adds a ready-made character who is not in yet, to the smallest side if everyone has one. */
export function addFighter({ settings, looks }: Lineup<Tactics>, language: Language): Lineup<Tactics> {
  const { fighters } = settings;
  const all = readyMade(language);
  const unused = all.find(({ sheet }) => freshName(sheet.name, fighters) === sheet.name);
  const { sheet } = unused ?? itemAt(all, fighters.length % all.length);
  const size = (side: string | null) => fighters.filter((fighter) => fighter.side === side).length;
  const sides = fighters.map(({ side }) => side).toSorted((one, other) => size(one) - size(other));
  const side = sides.includes(null) ? null : (sides[0] ?? null);
  return {
    settings: { ...settings, fighters: [...fighters, { ...sheet, name: freshName(sheet.name, fighters), side }] },
    looks: [...looks, unused?.look ?? defaultLook(fighters.length)],
  };
}

export const removeFighter = (settings: TacticsSettings, index: number): TacticsSettings =>
  withStart(
    { ...settings, fighters: settings.fighters.toSpliced(index, 1) },
    { fighters: startsWithout(settings.start?.fighters ?? [], index) },
  );

export const withSides = (settings: TacticsSettings, sideOf: (index: number) => string | null): TacticsSettings => ({
  ...settings,
  fighters: settings.fighters.map((fighter, index) => ({ ...fighter, side: sideOf(index) })),
});

/** Changes the field, handing out the two roles for one that needs them and taking them back on leaving it. */
export function onField(before: TacticsSettings, field: TacticsSettings["field"], language: Language): TacticsSettings {
  const settings = { ...before, field, altitude: null };
  if (needsRoles(settings) === needsRoles(before)) return settings;
  const sides = sideNumbers(settings.fighters);
  const names = needsRoles(settings) ? ROLES : sides.length > 2 ? TEAM_NAMES[language] : [];
  return withSides(settings, (index) => names[itemAt(sides, index) % 2] ?? null);
}
