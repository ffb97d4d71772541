import { sameJson } from "../../match/patch.ts";
import type { HouseRule } from "../../text/house-rule.ts";
import { bilingual } from "../../text/language.ts";
import type { Collection, Fate, Merged } from "../characters/merge.ts";
import { freshName, sameName, withoutNumber } from "../characters/names.ts";
import { useStored } from "../ui/stored.ts";

const KEY = "house-rules.1";
const NONE: readonly HouseRule[] = [];

/** Whatever they are called. */
export const playAlike = (one: HouseRule, other: HouseRule): boolean =>
  one.rules.id === other.rules.id && sameJson([one.settings, one.hp], [other.settings, other.hp]);

/** Itself, or the copy that took a number because its name was taken. */
const isCopyOf = (rule: HouseRule, kept: HouseRule): boolean =>
  playAlike(rule, kept) && [kept.name, withoutNumber(kept.name)].some((name) => sameName(name, rule.name));

/** A rule from elsewhere never replaces one of this browser's. */
function merge(here: readonly HouseRule[] = NONE, arrived: readonly HouseRule[]): Merged<readonly HouseRule[]> {
  const value = [...here];
  const fates = arrived.map((rule): Fate => {
    if (value.some((kept) => isCopyOf(rule, kept))) return "same";
    const name = freshName(
      rule.name,
      value.filter(({ rules }) => rules.id === rule.rules.id),
    );
    value.push({ ...rule, name });
    return name === rule.name ? "added" : "copied";
  });
  return { value, fates };
}

export const keptRules: Collection<readonly HouseRule[]> = {
  key: KEY,
  name: bilingual("ハウスルール", "House rules"),
  merge,
};

/** One rule set's house rules on this device. Each change says whether the browser kept it. */
export function useKeptRules(rulesId: string) {
  const [everything, setEverything] = useStored(KEY, NONE);
  const all = everything.filter(({ rules }) => rules.id === rulesId);
  const named = (name: string) => all.find((rule) => sameName(rule.name, name));
  const without = (name: string) => everything.filter((rule) => rule !== named(name));
  return {
    all,
    named,
    copyOf: (rule: HouseRule) => all.find((kept) => isCopyOf(rule, kept)),
    /** In place of any with its name. */
    save: (rule: HouseRule) => setEverything([...without(rule.name), rule]),
    takeIn: (rule: HouseRule) => setEverything(merge(everything, [rule]).value),
    remove: (name: string) => setEverything(without(name)),
  };
}
