import type { Look } from "../../match/look.ts";
import { nameKey } from "../../rules/names.ts";
import type { Game } from "../../rules/rule-set.ts";
import type { Language } from "../../text/language.ts";
import { withoutNumber } from "../characters/names.ts";
import { distinctLook } from "../ui/look.tsx";
import { type Fighter, type Lineup, type RuleScreens, withoutFighter } from "./screens.ts";
import { lookOf } from "./table.ts";

// Fighters come and go, and stay easy to tell apart.

export const withFighter = <G extends Game>(
  { settings, looks }: Lineup<G>,
  index: number,
  fighter: Fighter<G>,
  look: Look,
): Lineup<G> => ({
  settings: { ...settings, fighters: settings.fighters.with(index, fighter) },
  looks: looks.with(index, look),
});

/** A number was only there to tell two of one name apart, so the first who has one takes over a name that is free. */
function withNameFreed<G extends Game>(settings: G["settings"], freed: string | undefined): G["settings"] {
  const { fighters } = settings;
  if (freed === undefined || fighters.some(({ name }) => nameKey(name) === nameKey(freed))) return settings;
  const heir = fighters.find(({ name }) => withoutNumber(name) === freed);
  return { ...settings, fighters: fighters.map((each) => (each === heir ? { ...each, name: freed } : each)) };
}

/** Another character takes a fighter's place. */
export function withNewcomer<G extends Game>(lineup: Lineup<G>, index: number, fighter: Fighter<G>, look: Look) {
  const { settings, looks } = withFighter(lineup, index, fighter, distinctLook(look, lineup.looks.toSpliced(index, 1)));
  return { settings: withNameFreed<G>(settings, lineup.settings.fighters[index]?.name), looks };
}

export function withOneMore<G extends Game>({ roster }: RuleScreens<G>, lineup: Lineup<G>, language: Language) {
  const added = roster?.add(lineup, language);
  if (!added) return lineup;
  return { ...added, looks: [...lineup.looks, distinctLook(lookOf(added, lineup.looks.length), lineup.looks)] };
}

export const withOneLess = <G extends Game>(
  screens: RuleScreens<G>,
  { settings, looks }: Lineup<G>,
  index: number,
) => ({
  settings: withNameFreed<G>(withoutFighter(screens, settings, index), settings.fighters[index]?.name),
  looks: looks.toSpliced(index, 1),
});
