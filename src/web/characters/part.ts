import type { ReactNode } from "react";
import type * as z from "zod";
import { sameJson } from "../../match/patch.ts";
import type { Game } from "../../rules/rule-set.ts";
import type { Persona } from "./character.ts";
import { freshName } from "./names.ts";

type Fighter<G extends Game> = G["settings"]["fighters"][number];

export interface PartEditorProps {
  readonly character: Persona;
  onChange(character: Persona): void;
}

/** A rule set's own part of a character. A rule set without one takes only the name and the look. */
export interface CharacterPart<G extends Game = Game> {
  /** Checks a part that comes from a backup. */
  readonly schema: z.ZodType;
  /** The fighter that a character makes in another's place. The name is filled in afterwards. */
  fighter?(character: Persona, present: Fighter<G>): Fighter<G>;
  /** A section of the character's page. */
  Editor(props: PartEditorProps): ReactNode;
  /** Under their name in the list. */
  Summary(props: { readonly character: Persona }): ReactNode;
  /** Sections under the list, with the rule set's own ways of making characters. */
  Shelf?(): ReactNode;
}

type Casting<G extends Game> = Pick<CharacterPart<G>, "fighter"> | undefined;

/** The fighter that a character makes in one place of a match, under a name that nobody else there has. */
export function fighterFor<G extends Game>(
  part: Casting<G>,
  character: Persona,
  { fighters }: G["settings"],
  index: number,
): Fighter<G> {
  const present = fighters[index] as Fighter<G>;
  const name = freshName(character.name, fighters.toSpliced(index, 1));
  return { ...(part?.fighter?.(character, present) ?? present), name };
}

/** A fighter who is still the character as they were becomes what they now are. One changed for this match stays. */
export function followingEdit<G extends Game>(
  part: Casting<G>,
  { settings, looks }: { readonly settings: G["settings"]; readonly looks: readonly Persona["look"][] },
  was: Persona,
  now: Persona,
) {
  const index = settings.fighters.findIndex((each, at) => sameJson(each, fighterFor(part, was, settings, at)));
  if (index < 0 || !looks[index]) return { settings, looks };
  return {
    settings: { ...settings, fighters: settings.fighters.with(index, fighterFor(part, now, settings, index)) },
    looks: sameJson(was.look, now.look) ? looks : looks.with(index, now.look),
  };
}
