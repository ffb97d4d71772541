import { use } from "react";
import { RULE_SET_CARDS } from "../../games/screens.ts";
import type { Game, RuleSet } from "../../rules/rule-set.ts";
import { loadCharacters } from "../characters/store.ts";
import type { RuleScreens } from "./screens.ts";

const loading = new Map<string, Promise<{ screens: RuleScreens }>>();

/** Storage that never answers must not keep anyone from a match. */
const CHARACTERS_WAIT_MS = 1000;

/** The player's characters come with the screens, so that no form shifts when they arrive. */
async function load(id: string): Promise<{ screens: RuleScreens }> {
  const card = RULE_SET_CARDS.find((each) => each.id === id);
  if (!card) throw new Error(`The rule set ${id} has no screens.`);
  const patience = new Promise((resolve) => setTimeout(resolve, CHARACTERS_WAIT_MS));
  const [loaded] = await Promise.all([card.loadScreens(), Promise.race([loadCharacters(RULE_SET_CARDS), patience])]);
  return loaded;
}

/** Suspends until the rule set's screens have loaded. */
export function useScreens<G extends Game>({ id }: RuleSet<G>): RuleScreens<G> {
  const loaded = loading.get(id) ?? load(id);
  loading.set(id, loaded);
  return use(loaded).screens as RuleScreens<G>;
}
