import { nameKey } from "../../rules/names.ts";
import type { FighterId } from "../../rules/rule-set.ts";
import type { Byline, ForumPost } from "./posts.ts";

const isNamed = ({ name, titled }: Byline, key: string): boolean => nameKey(name) === key || nameKey(titled) === key;

const holds = (whole: string, part: string): boolean =>
  ` ${whole.replace(/[・=]/g, " ")} `.includes(` ${part.replace(/[・=]/g, " ")} `);

/**
 * Tells whose a post is. A fighter who never posts under the very name that the match has is the one poster, if there
 * is just one, whose name holds theirs: アオイ is アオイ・カンザキ.
 */
export function fighterFinder(posts: readonly ForumPost[], names: readonly string[]) {
  const bylines = posts.flatMap(({ byline }) => byline ?? []);
  const own = names.map(nameKey);
  const others = [...new Set(bylines.flatMap((by) => (own.some((key) => isNamed(by, key)) ? [] : nameKey(by.name))))];
  const keys = own.map((key) => {
    if (bylines.some((byline) => isNamed(byline, key))) return key;
    const [only, second] = others.filter((other) => holds(other, key) || holds(key, other));
    return only && !second ? only : key;
  });
  return ({ byline }: ForumPost): FighterId | undefined => {
    const fighter = byline ? keys.findIndex((key) => isNamed(byline, key)) : -1;
    return fighter < 0 ? undefined : fighter;
  };
}
