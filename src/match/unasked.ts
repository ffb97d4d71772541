import type { Random } from "../dice/random.ts";
import type { Input } from "../rules/input.ts";
import type { Game, RuleSet } from "../rules/rule-set.ts";
import { answerRoll, isRoll } from "../rules/step.ts";
import { type Match, play } from "./match.ts";
import { rollPending } from "./requests.ts";

/** The next move that needs nobody: a decision that the rules force or, if those are skipped, a moot roll. */
export function unaskedInput<G extends Game>(
  rules: RuleSet<G>,
  state: G["state"],
  skipMoot: boolean,
): Input<G> | undefined {
  for (const request of rules.requests(state)) {
    if (!isRoll(request)) {
      const command = rules.forced?.(state);
      return command && { type: "command", fighter: request.fighter, command };
    }
    if (skipMoot && request.moot && request.skippable) return answerRoll(request, null);
  }
}

interface Helpers {
  /** Makes every roll. Without it, dice are typed in. */
  readonly dice?: Random;
  /** Whether those rolls are marked as a player's own device's. */
  readonly onDevice?: true;
  readonly skipMoot: boolean;
  /** Answers for those who are not asked, such as bots. */
  standIn?(match: Match): Input | undefined;
}

/** Plays on until a person is needed. */
export function playUntilAsked(from: Match, { dice, onDevice, skipMoot, standIn }: Helpers): Match {
  for (let match = from; ; ) {
    if (dice) match = rollPending(match, dice, onDevice);
    const input = unaskedInput(match.rules, match.state, skipMoot) ?? standIn?.(match);
    const played = input && play(match, input);
    if (!played?.ok) return match;
    match = played.value;
  }
}
