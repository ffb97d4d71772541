import type { RuleSetCard } from "../web/home/rule-set-card.ts";
import { duelCard } from "./duel/web/card.tsx";
import { opposedCard } from "./opposed/web/card.tsx";
import { tacticsCard } from "./tactics/web/card.tsx";

/** The rule sets as the page lists them. Each loads its rules and screens when they are first needed. */
export const RULE_SET_CARDS: readonly RuleSetCard[] = [duelCard, tacticsCard, opposedCard];
