import type { RuleTerminal } from "../../rule-terminal.ts";
import type { Opposed } from "../engine/game.ts";
import { analyze } from "./analyze.ts";
import { setUp } from "./setup.ts";

export const opposedTerminal: RuleTerminal<Opposed> = { setUp, analyze };
