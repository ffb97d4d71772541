import { lookBack } from "../../../match/history.ts";
import type { Match } from "../../../match/match.ts";
import { pendingRequests } from "../../../match/requests.ts";
import type { Input } from "../../../rules/input.ts";
import { accept, type Result, refuse } from "../../../rules/result.ts";
import type { FighterId } from "../../../rules/rule-set.ts";
import { isRoll } from "../../../rules/step.ts";
import { bilingual } from "../../../text/language.ts";
import { type Problem, problem } from "../../../text/problem.ts";
import { nameOf } from "../../../text/rule-text.ts";
import { playAction, playMoves } from "../../../text/thread/play-posts.ts";
import type { Declared, Figure, PlayedMove, PostedMove, PostReader } from "../../../text/thread/post-reader.ts";
import { codeIn } from "../../../text/thread/tag-words.ts";
import type { Duel } from "../engine/game.ts";
import { ABILITIES, type Ability } from "../engine/roll.ts";
import { duelist, maxHp } from "../engine/state.ts";
import { ABILITY_NAMES } from "./keywords.ts";
import { declarations, POSTED_ACTIONS } from "./post-tags.ts";

type PostedAction = keyof typeof POSTED_ACTIONS;
type Played = Result<Match<Duel>, Problem>;

const actionIn = ([word]: Declared) =>
  (Object.keys(POSTED_ACTIONS) as PostedAction[]).find((action) => POSTED_ACTIONS[action][0] === word);
const abilityIn = ([word]: Declared) => ABILITIES.find((ability) => ability === word);

const named = <Value>(declared: readonly Declared[], read: (each: Declared) => Value | undefined): Value[] =>
  declared.map(read).filter((value) => value !== undefined);

function firstAbility(posts: readonly PostedMove[], fighter: FighterId): Ability | undefined {
  const post = posts.find((each) => each.fighter === fighter && each.declared.some(abilityIn));
  return post && named(post.declared, abilityIn)[0];
}

/** Plays the opening abilities that are due, as far as `posts` name them. */
function withAbilities(match: Match<Duel>, posts: readonly PostedMove[]): Played {
  const { phase } = match.state;
  const ability = phase.type === "ability" && firstAbility(posts, phase.fighter);
  if (!ability) return accept(match);
  const played = playMoves(match, [{ type: "command", fighter: phase.fighter, command: { type: "ability", ability } }]);
  return played.ok ? withAbilities(played.value, posts) : played;
}

function declaredInputs({ state }: Match<Duel>, { fighter, declared }: PostedMove, type: PostedAction): Input<Duel>[] {
  if (type !== "attack" && type !== "heal") return [];
  const stated = named(declared, abilityIn).at(-1);
  const ability = stated === duelist(state, fighter).ability ? undefined : stated;
  const code = named(declared, codeIn).at(-1);
  const { phase } = state;
  const isDeclared = phase.type === "roll" && phase.fighter === fighter && phase.action.type === type && !ability;
  return isDeclared
    ? []
    : [{ type: "command", fighter, command: { type, ...(ability && { ability }), ...(code && { code }) } }];
}

function play(start: Match<Duel>, move: PostedMove, thread: readonly PostedMove[]): Result<PlayedMove<Duel>, Problem> {
  const { fighter, declared, dice, diceAlone } = move;
  const awaited = pendingRequests(start)
    .filter(isRoll)
    .find((request) => request.fighter === fighter);
  const action = named(declared, actionIn).at(-1) ?? (diceAlone && dice ? awaited?.kind : undefined);
  const posts = [...thread, move];
  const needsAbilities = action === "attack" || action === "heal";
  const opened = needsAbilities ? withAbilities(start, posts) : accept(start);
  if (!opened.ok) return opened;
  if (needsAbilities && opened.value.state.phase.type === "ability") {
    const hasNamed = duelist(opened.value.state, fighter).ability ?? firstAbility(posts, fighter);
    return hasNamed
      ? accept({ match: opened.value, early: declared })
      : refuse(noAbility(nameOf(start.state, fighter)));
  }
  const acted = action ? playAction(opened.value, move, action, declaredInputs(opened.value, move, action)) : opened;
  const played = acted.ok ? withAbilities(acted.value, posts) : acted;
  if (!played.ok) return played;
  const hasAbility = duelist(played.value.state, fighter).ability !== null;
  return accept({ match: played.value, early: hasAbility ? [] : declared.filter(abilityIn).slice(0, 1) });
}

/** HP as the turn began, or that less the damage rolled in it. Once the turn is settled, what it came to as well. */
function figure(match: Match<Duel>, fighter: FighterId): Figure {
  const { hp, damage } = duelist(match.state, fighter);
  const less = (computed: number, taken: number, ...alsoRight: number[]): Figure => ({
    computed,
    due: taken > 0 ? Math.max(0, computed - taken) : undefined,
    alsoRight: [computed - taken, ...alsoRight],
  });
  if (match.state.phase.type !== "survival" && !match.state.outcome) return less(hp, damage);
  for (const { events } of lookBack(match)) {
    for (const event of events.toReversed()) {
      if (event.type === "turn-began") return less(hp, damage);
      if (event.type !== "hp-settled" || event.fighter !== fighter) continue;
      return less(event.before, event.damage, hp, event.before - event.damage + event.healing);
    }
  }
  return less(hp, damage);
}

const noAbility = (name: string): Problem =>
  problem(
    "ability-first",
    `${name}の能力がどの投稿にもありません。【POW】【SPD】【WIZ】のどれかが必要です。`,
    `No post names ${name}'s ability: [POW], [SPD] or [WIZ].`,
  );

export const duelPosts: PostReader<Duel> = {
  declarations,
  takesDie: (declared) => (actionIn(declared) ?? "concede") !== "concede",
  play,
  stats: ["HP"],
  figure,

  adopt(state, fighter, _stat, claimed) {
    const { hp, damage } = duelist(state, fighter);
    const stated = Math.max(0, claimed);
    // The figure is taken to count this turn's damage unless it is nearer to the HP without it.
    const countsDamage = damage > 0 && Math.abs(stated - hp + damage) <= Math.abs(stated - hp);
    const value = countsDamage ? stated + damage : stated;
    return countsDamage && value > maxHp(state, fighter)
      ? { fighter, field: "damage", value: hp - stated }
      : { fighter, field: "hp", value };
  },

  threads: {
    fighters: 2,
    setup: ([one = "", other = ""]) => ({ fighters: [{ name: one }, { name: other }] }),
    fields: [
      { label: bilingual("行動", "Action"), options: Object.values(POSTED_ACTIONS) },
      { label: bilingual("能力", "Ability"), options: Object.values(ABILITY_NAMES) },
    ],
  },
};
