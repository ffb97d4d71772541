import { sameJson } from "../../../../match/patch.ts";
import { Phrase } from "../../../../rules/phrase.ts";
import { itemAt } from "../../../../rules/result.ts";
import { withStart } from "../../../../rules/start.ts";
import { bilingual, type Language } from "../../../../text/language.ts";
import { wholeKeyword } from "../../../../text/script/setting.ts";
import { freshName } from "../../../../web/characters/names.ts";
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
import { ROLE_NAMES } from "../../text/field-names.ts";
import { readyMade } from "../sheet/character.ts";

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

/** A side as a sheet gives it, if this field can take it. */
export const sideOn = (settings: TacticsSettings, written: string | null | undefined): string | undefined =>
  written && needsRoles(settings) ? wholeKeyword(Phrase.of(written), ROLE_NAMES) : (written ?? undefined);

type Sides = readonly (readonly [name: string, side: string | null])[];

/** The teams and the roles as each last stood, so that a look at another field loses neither. */
export interface SetAside {
  readonly teams?: Sides;
  readonly roles?: Sides;
}

/** Someone who has come since goes with the first who shares their present side. */
function restored(settings: TacticsSettings, earlier: Sides = []): TacticsSettings | undefined {
  const known = new Map(earlier);
  const sides = settings.fighters.map((fighter) => {
    const mates = settings.fighters.filter(({ side }) => side !== null && side === fighter.side);
    return known.get([fighter, ...mates].find(({ name }) => known.has(name))?.name ?? "");
  });
  if (sides.includes(undefined)) return undefined;
  const result = withSides(settings, (index) => sides[index] ?? null);
  return sideNumbers(result.fighters).includes(1) ? result : undefined;
}

/** Changes the field, handing out the two roles for one that needs them and taking them back on leaving it. */
export function onField(
  before: TacticsSettings,
  field: TacticsSettings["field"],
  language: Language,
  aside: SetAside = {},
): { readonly settings: TacticsSettings; readonly aside: SetAside } {
  const settings = { ...before, field, altitude: null };
  if (needsRoles(settings) === needsRoles(before)) return { settings, aside };
  const present: Sides = before.fighters.map(({ name, side }) => [name, side]);
  const numbers = sideNumbers(before.fighters);
  const dealt = (names: readonly string[]) => withSides(settings, (index) => names[itemAt(numbers, index) % 2] ?? null);
  if (needsRoles(before)) {
    const teams = restored(settings, aside.teams) ?? dealt(numbers.length > 2 ? TEAM_NAMES[language] : []);
    return { settings: teams, aside: { ...aside, roles: present } };
  }
  const written = before.fighters.map(({ side }) => sideOn(settings, side));
  const roles = written.includes(undefined)
    ? (sameJson(aside.teams ?? [], present) && restored(settings, aside.roles)) || dealt(ROLES)
    : withSides(settings, (index) => written[index] ?? null);
  return { settings: roles, aside: { teams: present } };
}

export const fitFighters = (
  settings: TacticsSettings,
  before: TacticsSettings,
  language: Language,
): TacticsSettings => ({
  ...settings,
  fighters: onField(before, settings.field, language).settings.fighters,
});
