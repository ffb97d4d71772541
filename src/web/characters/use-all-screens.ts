import { use } from "react";
import { RULE_SET_CARDS } from "../../games/screens.ts";
import type { RuleScreens } from "../match/screens.ts";
import { loadCharacters } from "./store.ts";

let loading: Promise<RuleScreens[]> | undefined;

async function load(): Promise<RuleScreens[]> {
  const all = Promise.all(RULE_SET_CARDS.map((card) => card.loadScreens()));
  const [loaded] = await Promise.all([all, loadCharacters(RULE_SET_CARDS)]);
  return loaded.map(({ screens }) => screens);
}

/** Suspends until the characters, and every rule set's screens, have loaded. */
export function useAllScreens(): readonly RuleScreens[] {
  loading ??= load();
  return use(loading);
}
