import type { RuleTerminal } from "../../rule-terminal.ts";
import type { Duel } from "../engine/game.ts";
import { analyze } from "./analyze.ts";
import { houseRules, study } from "./lab.ts";
import { setUp } from "./setup.ts";

export const duelTerminal: RuleTerminal<Duel> = { setUp, analyze, study, houseRules };
