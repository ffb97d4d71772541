import { sameJson } from "../../match/patch.ts";
import { identityFrom } from "../../match/tag.ts";
import type { Bilingual } from "../../text/language.ts";
import type { OwnCharacter, Persona } from "./character.ts";
import { freshName } from "./names.ts";

/**
 * What became of one thing that arrived. `kept`: this browser's own stays in its place. `copied`: both had been
 * changed, so both are kept.
 */
export type Fate = "added" | "updated" | "copied" | "kept" | "same" | "failed";

export interface Merged<Value> {
  readonly value: Value;
  readonly fates: readonly Fate[];
}

/** A key of `localStorage` that holds many things, so that a backup's are added to this browser's. */
export interface Collection<Value = unknown> {
  readonly key: string;
  /** Its line in the report. Without one, it counts among the settings and drafts. */
  readonly name?: Bilingual<string>;
  merge(here: Value | undefined, arrived: Value): Merged<Value>;
}

const contents = ({ name, look, parts }: Persona) => ({ name, look, parts });

const hasSeen = (one: OwnCharacter, other: OwnCharacter): boolean =>
  Object.entries(other.edits).every(([browser, time]) => (one.edits[browser] ?? 0) >= time);

function takeIn(all: readonly OwnCharacter[], arrived: OwnCharacter): [readonly OwnCharacter[], Fate] {
  if (all.some((each) => sameJson(contents(each), contents(arrived)))) return [all, "same"];
  const here = all.find(({ id }) => id === arrived.id);
  if (here && hasSeen(here, arrived)) return [all, hasSeen(arrived, here) ? "same" : "kept"];
  if (here && !hasSeen(arrived, here)) {
    // The copy's id is not random, so that the same file makes no second one.
    return takeIn(all, { ...arrived, id: identityFrom(`copy of ${arrived.id}`), formerNames: [] });
  }
  const others = all.filter((each) => each !== here);
  const name = freshName(arrived.name, others);
  return [[...others, { ...arrived, name }], here ? "updated" : name === arrived.name ? "added" : "copied"];
}

/** A character is replaced only by a later state of that very character. Those that stay are the same objects. */
export function mergeCharacters(
  here: readonly OwnCharacter[],
  arrived: readonly OwnCharacter[],
): Merged<readonly OwnCharacter[]> {
  let value = here;
  const fates = arrived.map((character) => {
    const [all, fate] = takeIn(value, character);
    value = all;
    return fate;
  });
  return { value, fates };
}

/** Adds the items whose keys are new. Where both have a key, this browser's item stays. */
export function mergeByKey<Item extends object>(
  here: readonly Item[],
  arrived: readonly Item[],
  keyOf: (item: Item) => string,
): Merged<Item[]> {
  const value = [...here];
  const fates = arrived.map((item): Fate => {
    const own = value.find((each) => keyOf(each) === keyOf(item));
    if (own) return sameJson(own, item) ? "same" : "kept";
    value.push(item);
    return "added";
  });
  return { value, fates };
}
