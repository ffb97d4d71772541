import { nameKey } from "../../../rules/names.ts";
import { withStart } from "../../../rules/start.ts";
import type { Language } from "../../../text/language.ts";
import type { Lineup } from "../../../web/match/screens.ts";
import { defaultLook } from "../../../web/ui/look.tsx";
import type { Opposed } from "../engine/game.ts";
import { DEFAULT_HP, type OpposedSettings } from "../engine/settings.ts";
import { SAMPLE_NAMES } from "../text/keywords.ts";

/** The newcomer has the HP of the one before, and comes last in a starting order. */
export function addFighter({ settings, looks }: Lineup<Opposed>, language: Language): Lineup<Opposed> {
  const { fighters, start } = settings;
  const taken = fighters.map(({ name }) => nameKey(name));
  const name = SAMPLE_NAMES[language].find((sample) => !taken.includes(nameKey(sample))) ?? "";
  const added = { ...settings, fighters: [...fighters, { name, hp: fighters.at(-1)?.hp ?? DEFAULT_HP }] };
  return {
    settings: withStart(added, { order: start?.order && [...start.order, fighters.length] }),
    looks: [...looks, defaultLook(fighters.length)],
  };
}

export function removeFighter(settings: OpposedSettings, index: number): OpposedSettings {
  const { order, next, fighters } = settings.start ?? {};
  const renumbered = (ids: readonly number[]) => ids.filter((id) => id !== index).map((id) => id - Number(id > index));
  return withStart(
    { ...settings, fighters: settings.fighters.toSpliced(index, 1) },
    {
      order: order && renumbered(order),
      next: next === undefined ? undefined : renumbered([next])[0],
      fighters: fighters?.toSpliced(index, 1),
    },
  );
}
