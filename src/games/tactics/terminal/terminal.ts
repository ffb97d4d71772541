import type { RuleTerminal } from "../../rule-terminal.ts";
import type { Tactics } from "../engine/game.ts";
import { analyze } from "./analyze.ts";
import { setUp } from "./setup.ts";
import { sheets } from "./sheets.ts";

export const tacticsTerminal: RuleTerminal<Tactics> = { setUp, analyze, sheets };
