import { type Dice, type DiceShape, fitsShape } from "../dice/dice.ts";
import { adjustAll } from "./adjust.ts";
import { adjustmentsOf, type CommandInput, type Input, type RollInput } from "./input.ts";
import { accept, type Result, refuse } from "./result.ts";
import type { FighterId, Game, Request, RollRequest, RuleSet, Step } from "./rule-set.ts";

/** The refusals that every rule set shares. */
export type StepRefusal =
  | { readonly code: "match-over" }
  | { readonly code: "no-such-fighter"; readonly fighter: FighterId }
  | { readonly code: "not-awaited"; readonly fighter: FighterId; readonly awaited: readonly Request[] }
  | { readonly code: "bad-dice"; readonly dice: Dice; readonly shape: DiceShape }
  | { readonly code: "roll-required" };

export function answers(input: Input, request: Request): boolean {
  if (input.type === "command") return request.type === "decision" && request.fighter === input.fighter;
  if (input.type !== "roll") return false;
  return request.type === "roll" && request.fighter === input.fighter && request.kind === input.kind;
}

export const isRoll = <R extends Request>(request: R): request is R & RollRequest => request.type === "roll";

export const answerRoll = ({ fighter, kind }: RollRequest, dice: Dice | null): RollInput => ({
  type: "roll",
  fighter,
  kind,
  dice,
});

type Stepped<G extends Game> = Result<Step<G>, StepRefusal | G["refusal"]>;

/** The one way to move a state on. */
export function step<G extends Game>(rules: RuleSet<G>, state: G["state"], input: Input<G>): Stepped<G> {
  if (state.outcome) return refuse({ code: "match-over" });
  if (input.type === "draw") return accept(rules.draw(state));
  if (input.type === "adjust" || input.type === "adjustments")
    return adjustAll(rules, state, adjustmentsOf(input), input.reason);
  const { fighter } = input;
  if (!state.settings.fighters[fighter]) return refuse({ code: "no-such-fighter", fighter });
  if (input.type === "concede") return rules.concede(state, fighter);
  return answer(rules, state, input);
}

function answer<G extends Game>(rules: RuleSet<G>, state: G["state"], input: CommandInput<G> | RollInput): Stepped<G> {
  const awaited = rules.requests(state);
  const request = awaited.find((open) => answers(input, open));
  if (request && input.type === "command") return rules.command(state, input.fighter, input.command);
  if (!request || !isRoll(request) || input.type !== "roll") {
    return refuse({ code: "not-awaited", fighter: input.fighter, awaited });
  }
  const { dice } = input;
  if (dice === null && !request.skippable) return refuse({ code: "roll-required" });
  if (dice !== null && !fitsShape(dice, request.shape)) return refuse({ code: "bad-dice", dice, shape: request.shape });
  return accept(rules.roll(state, request, dice));
}
