import type { Look } from "../../../match/look.ts";
import { SHARED_FIGHTER_FIELDS } from "../../../room/terms.ts";
import { nameKey } from "../../../rules/names.ts";
import { itemAt } from "../../../rules/result.ts";
import type { Game } from "../../../rules/rule-set.ts";
import { bilingual, type Language } from "../../../text/language.ts";
import type { Fighter, RuleScreens } from "../../match/screens.ts";

type Settings = Game["settings"];

const GUEST = bilingual("ゲスト", "Guest ");
const STAND_IN = /^(?:ゲスト|Guest )\d+$/;

export const isStandIn = ({ name }: Fighter<Game>): boolean => STAND_IN.test(name);

/** What a fighter's own player decides: all but the side and the like, which are terms. */
export const ownPart = (fighter: Fighter<Game>) =>
  Object.fromEntries(Object.entries(fighter).filter(([field]) => !SHARED_FIGHTER_FIELDS.includes(field)));

/** Puts a character in a seat, which keeps its side. */
export const withCharacter = (settings: Settings, seat: number, fighter: Fighter<Game>): Settings => ({
  ...settings,
  fighters: settings.fighters.with(seat, { ...itemAt(settings.fighters, seat), ...ownPart(fighter) }),
});

const isFree = (settings: Settings, seat: number, name: string): boolean =>
  settings.fighters.every((other, index) => index === seat || nameKey(other.name) !== nameKey(name));

/** Settings need a fighter in every seat, so one that awaits its player holds a stand-in. */
export function withStandIn(settings: Settings, seat: number, language: Language): Settings {
  let number = seat + 1;
  while (!isFree(settings, seat, GUEST[language] + number)) number++;
  return withCharacter(settings, seat, { ...itemAt(settings.fighters, seat), name: GUEST[language] + number });
}

/** The seat's fighter, or in place of a stand-in, a ready-made one whom nobody has taken, with their look. */
export function characterFor(
  screens: RuleScreens,
  settings: Settings,
  seat: number,
  language: Language,
): { readonly fighter: Fighter<Game>; readonly look?: Look } {
  const present = { fighter: itemAt(settings.fighters, seat) };
  if (!isStandIn(present.fighter)) return present;
  const { roster } = screens;
  let lineup = screens.initialLineup(language);
  while (roster && lineup.settings.fighters.length < roster.max) lineup = roster.add(lineup, language);
  const all = lineup.settings.fighters.map((fighter, index) => ({ fighter, look: lineup.looks[index] }));
  return [...all.slice(seat), ...all].find(({ fighter }) => isFree(settings, seat, fighter.name)) ?? present;
}
