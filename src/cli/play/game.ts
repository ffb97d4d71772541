import type { Bot } from "../../analysis/bot.ts";
import type { Random } from "../../dice/random.ts";
import { type Match, play } from "../../match/match.ts";
import { pendingRequests, playUntilAsked } from "../../match/requests.ts";
import type { Input } from "../../rules/input.ts";
import { unwrap } from "../../rules/result.ts";
import type { FighterId } from "../../rules/rule-set.ts";
import { answerRoll, isRoll } from "../../rules/step.ts";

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
    this.#steps.push(this.match.record.entries.length);
    this.match = this.#playUnasked(played);
  }

  undo(): boolean {
    const to = this.#steps.pop();
    if (to !== undefined) this.match = unwrap(play(this.match, { type: "rewind", to }));
    return to !== undefined;
  }

  #playUnasked(from: Match): Match {
    return playUntilAsked(from, this.#players.dice, (match) => this.#unaskedInput(match));
  }

  #unaskedInput(match: Match): Input | undefined {
    const [request] = pendingRequests(match);
    if (!request) return undefined;
    if (isRoll(request)) return request.moot ? answerRoll(request, null) : undefined;
    const { fighter } = request;
    const [only, other] = match.rules.choices(match.state);
    const forced = !other && only?.draft === undefined ? only?.command : undefined;
    const command = forced ?? this.#players.bots.get(fighter)?.decide(match.state, this.#players.botRandom);
    return command && { type: "command", fighter, command };
  }
}
