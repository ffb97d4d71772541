import type { Bot } from "../../analysis/bot.ts";
import type { Random } from "../../dice/random.ts";
import { type Match, play } from "../../match/match.ts";
import { entryCount } from "../../match/moments.ts";
import { legalChoices, pendingRequests } from "../../match/requests.ts";
import { playUntilAsked } from "../../match/unasked.ts";
import type { Input } from "../../rules/input.ts";
import { unwrap } from "../../rules/result.ts";
import type { FighterId } from "../../rules/rule-set.ts";
import { isRoll } from "../../rules/step.ts";

export interface Players {
  /** Undefined when the dice are typed in. */
  readonly dice: Random | undefined;
  readonly bots: ReadonlyMap<FighterId, Bot>;
  readonly botRandom: Random;
}

/** A match in the terminal, which always stands where a person is needed, or at its result. */
export class Game {
  match: Match;
  readonly #players: Players;
  readonly #steps: number[] = [];

  constructor(match: Match, players: Players) {
    this.#players = players;
    this.match = this.#playUnasked(match);
  }

  advance(played: Match): void {
    this.#steps.push(entryCount(this.match));
    this.match = this.#playUnasked(played);
  }

  undo(): boolean {
    const to = this.#steps.pop();
    if (to !== undefined) this.match = unwrap(play(this.match, { type: "rewind", to }));
    return to !== undefined;
  }

  #playUnasked(from: Match): Match {
    return playUntilAsked(from, { dice: this.#players.dice, skipMoot: true, standIn: (match) => this.#standIn(match) });
  }

  #standIn(match: Match): Input | undefined {
    const fighter = pendingRequests(match).find((request) => !isRoll(request))?.fighter;
    if (fighter === undefined) return undefined;
    const command =
      onlyMenuItem(match) ?? this.#players.bots.get(fighter)?.decide(match.state, this.#players.botRandom);
    return command && { type: "command", fighter, command };
  }
}

/** The terminal shows no menu of one line. */
function onlyMenuItem(match: Match) {
  const [only, other] = legalChoices(match);
  return other || only?.draft !== undefined ? undefined : only?.command;
}
