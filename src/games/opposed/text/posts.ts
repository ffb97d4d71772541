import type { Match } from "../../../match/match.ts";
import { pendingRequests } from "../../../match/requests.ts";
import type { Input } from "../../../rules/input.ts";
import { accept, type Result, refuse } from "../../../rules/result.ts";
import type { FighterId } from "../../../rules/rule-set.ts";
import { isRoll } from "../../../rules/step.ts";
import { bilingual, listed } from "../../../text/language.ts";
import { excerpt, type Problem, problem } from "../../../text/problem.ts";
import { playAction } from "../../../text/thread/play-posts.ts";
import type { Declared, PostedMove, PostReader } from "../../../text/thread/post-reader.ts";
import { codeIn } from "../../../text/thread/tag-words.ts";
import type { Opposed } from "../engine/game.ts";
import { MAX_FIGHTERS, MIN_FIGHTERS } from "../engine/house-rules.ts";
import { combatant, type OpposedState } from "../engine/state.ts";
import { asTarget, declarations, POSTED_ACTIONS, targetIn } from "./post-tags.ts";

type Action = keyof typeof POSTED_ACTIONS;

const actionIn = ([word]: Declared) =>
  (Object.keys(POSTED_ACTIONS) as Action[]).find((action) => POSTED_ACTIONS[action][0] === word);

/** Beside a fighter's name, a word that is nobody's is role-play: 【一気に攻撃】【対象：レン】. */
function targetOf({ settings }: OpposedState, move: PostedMove): Result<FighterId | undefined, Problem> {
  const names = settings.fighters.map(({ name }) => name);
  const written = [...new Set(move.declared.flatMap((each) => targetIn(each) ?? []))];
  const known = written.filter((name) => names.includes(name));
  if (known.length > 1) return refuse(severalTargets(known));
  if (known[0] !== undefined) return accept(names.indexOf(known[0]));
  if (written[0] === undefined) return accept(undefined);
  return refuse(unknownTarget(excerpt(written[0]), names.toSpliced(move.fighter, 1)));
}

function attackInputs(
  { phase }: OpposedState,
  { fighter, declared }: PostedMove,
  target?: FighterId,
): Input<Opposed>[] {
  if (phase.type === "attack" && phase.attacker === fighter && (target ?? phase.target) === phase.target) return [];
  const code = declared.map(codeIn).findLast(Boolean);
  const command = { type: "attack", ...(target !== undefined && { target }), ...(code && { code }) } as const;
  return [{ type: "command", fighter, command }];
}

function play(before: Match<Opposed>, move: PostedMove): Result<Match<Opposed>, Problem> {
  const { fighter, dice, diceAlone } = move;
  const due = pendingRequests(before)
    .filter(isRoll)
    .find((request) => request.fighter === fighter)?.kind;
  // 【ダメージ】 also heads a tally, so it declares only when that roll is due.
  const named = new Set(
    move.declared.flatMap((each) => actionIn(each) ?? []).filter((action) => action !== "damage" || due === action),
  );
  if (named.size > 1) return refuse(ONE_ROLL);
  const [action = diceAlone && dice ? due : undefined] = named;
  if (action && action !== "attack") return playAction(before, move, action, []);
  const target = targetOf(before.state, move);
  if (!target.ok) return target;
  return action ? playAction(before, move, action, attackInputs(before.state, move, target.value)) : accept(before);
}

const unknownTarget = (word: string, others: readonly string[]) =>
  problem(
    "unknown-target",
    `攻撃の相手「${word}」が誰なのか分かりません。書ける名前は${listed(others, "ja")}です。技の名前なら「」で囲んでください。`,
    `Cannot tell who the target "${word}" is. Expected: ${listed(others, "en")}. A move's name goes in quotes.`,
  );

const severalTargets = (names: readonly string[]) =>
  problem(
    "several-targets",
    `攻撃できる相手は1人ですが、この投稿は${listed(names, "ja")}を相手にしています。`,
    `An attack has one target, but this post names ${listed(names, "en")}.`,
  );

const ONE_ROLL = problem(
  "one-roll-a-post",
  "1つの投稿に付くダイスは1回分です。防御と攻撃は、別々の投稿にしてください。",
  "A post has one roll. A defence and an attack each need a post of their own.",
);

export const opposedPosts: PostReader<Opposed> = {
  declarations,
  takesDie: (declared) => (actionIn(declared) ?? "concede") !== "concede",
  play(match, move) {
    const played = play(match, move);
    return played.ok ? accept({ match: played.value, early: [] }) : played;
  },
  stats: ["HP"],
  figure: ({ state }, fighter) => ({ computed: combatant(state, fighter).hp }),
  adopt: (_state, fighter, _stat, claimed) => ({ fighter, field: "hp", value: Math.max(0, claimed) }),
  threads: {
    fighters: MIN_FIGHTERS,
    mostFighters: MAX_FIGHTERS,
    setup: (names) => ({ fighters: names.map((name) => ({ name })) }),
    fields: [{ label: bilingual("行動", "Action"), options: Object.values(POSTED_ACTIONS) }],
    fieldsFor: ({ fighters }) =>
      fighters.length > 2
        ? [{ label: bilingual("相手", "Target"), options: fighters.map(({ name }) => asTarget(name)) }]
        : [],
  },
};
