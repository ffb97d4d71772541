import { use } from "react";
import { RULE_SET_CARDS } from "../../games/screens.ts";
import type { Game, RuleSet } from "../../rules/rule-set.ts";
import type { RuleScreens } from "./screens.ts";

const loading = new Map<string, Promise<{ screens: RuleScreens }>>();

/** Suspends until the rule set's screens have loaded. */
export function useScreens<G extends Game>({ id }: RuleSet<G>): RuleScreens<G> {
  const loaded = loading.get(id) ?? RULE_SET_CARDS.find((card) => card.id === id)?.loadScreens();
  if (!loaded) throw new Error(`The rule set ${id} has no screens.`);
  loading.set(id, loaded);
  return use(loaded).screens as RuleScreens<G>;
}
