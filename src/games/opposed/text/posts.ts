import type { Match } from "../../../match/match.ts";
import { pendingRequests } from "../../../match/requests.ts";
import type { Input } from "../../../rules/input.ts";
import { fold, type Phrase } from "../../../rules/phrase.ts";
import { accept, itemAt, type Result, refuse } from "../../../rules/result.ts";
import type { FighterId } from "../../../rules/rule-set.ts";
import { isRoll } from "../../../rules/step.ts";
import { bilingual } from "../../../text/language.ts";
import { type Problem, problem } from "../../../text/problem.ts";
import { refusalProblem } from "../../../text/refusals.ts";
import { Cursor } from "../../../text/script/cursor.ts";
import { SHARED_VERBS } from "../../../text/script/keywords.ts";
import { readName } from "../../../text/settings/start.ts";
import { playMoves } from "../../../text/thread/play-posts.ts";
import type { Declared, PostedMove, PostReader } from "../../../text/thread/post-reader.ts";
import { type Opposed, opposedCommandSchema } from "../engine/game.ts";
import { MAX_FIGHTERS, MIN_FIGHTERS } from "../engine/house-rules.ts";
import { combatant, type OpposedState } from "../engine/state.ts";
import { VERBS } from "./keywords.ts";

const ACTIONS = { ...VERBS, concede: SHARED_VERBS.concede };
type Action = keyof typeof ACTIONS;

const actionIn = ([word]: Declared) => (Object.keys(ACTIONS) as Action[]).find((action) => ACTIONS[action][0] === word);

/** A target and a move's name as declarations, and back. */
const asTarget = (name: string): Declared => [`→${name}`, `→${name}`];
const asCode = (name: string): Declared => [`「${name}」`, `"${name}"`];
const codeIn = ([ja]: Declared) => /^「(.*)」$/.exec(ja)?.[1];

const LEAD = /^(?:(?:第?\d+ ?(?:ターン|t)目?|turn \d+|先[攻行手](?![判後])|後[攻行手]|再)[ ・/:]*)*/;
const LINK = /[→⇒>・/(@]* ?(?:(?:対象?|相手):?|[にへを])? ?/y;
const END = /(?:さん)?(?:[にへを])?\)?[!。]*/y;
const NAMES_TARGET = /^(?:対象|相手|target)[ :]+/;
const LABEL = bilingual("→", "→");

/** A fighter by their name, or by a word of it that is theirs alone: レン is レン・クロウ. */
function fighterAt(cursor: Cursor, names: readonly string[]): FighterId | undefined {
  const whole = readName(cursor, names);
  if (whole !== undefined) return whole;
  const words = names.map((name) => fold(name).split(/[ ・=]/));
  const ownersOf = (word: string) => [...words.keys()].filter((fighter) => words[fighter]?.includes(word));
  const unique = words.flat().filter((word) => ownersOf(word).length === 1);
  const word = unique[cursor.name(unique) ?? -1];
  return word === undefined ? undefined : ownersOf(word)[0];
}

/**
 * 【防御】, 【2ターン目・攻撃 レン「紅蓮」】, 【攻撃→レン】, 【レンに攻撃】 and 【対象：レン】 declare.
 * 【レン 攻撃72】 and 【攻撃力アップ】 do not.
 */
function declarations(tag: Phrase, poster: FighterId, { settings }: OpposedState): Declared[] | undefined {
  const names = settings.fighters.map(({ name }) => name);
  const heading = NAMES_TARGET.exec(tag.folded);
  const cursor = new Cursor(tag.slice((heading ?? LEAD.exec(tag.folded))?.[0].length ?? 0));
  const aim = () => {
    cursor.pattern(LINK, LABEL);
    const found = fighterAt(cursor, names);
    cursor.pattern(END, LABEL);
    return found;
  };
  const aimedAt = (fighter: FighterId | undefined) => (fighter === undefined ? [] : [asTarget(itemAt(names, fighter))]);
  let action = cursor.keyword(ACTIONS);
  const first = action ? undefined : aim();
  if (heading && first !== undefined && cursor.done) return aimedAt(first);
  const isPossessive = first === poster && cursor.skip(["の"]);
  action ??= cursor.keyword(ACTIONS);
  const before = first !== poster ? first : action ? undefined : aim();
  action ??= cursor.keyword(ACTIONS);
  const after = action === "attack" || action === "defense" ? aim() : undefined;
  const code = opposedCommandSchema.shape.code.safeParse(cursor.quoted(LABEL)).data;
  cursor.pattern(END, LABEL);
  // Another's name before any other action reports what they did, and 【アオイの攻撃】 may only say who is next.
  const isReport =
    before === undefined ? isPossessive && after === undefined : action !== "attack" || after !== undefined;
  if (!action || !cursor.done || isReport || (action === "damage" && settings.damage !== "roll")) return undefined;
  if (action !== "attack") return [ACTIONS[action]];
  return [ACTIONS.attack, ...aimedAt(after ?? before), ...(code ? [asCode(code)] : [])];
}

function declaredInputs(
  { settings, phase }: OpposedState,
  { fighter, declared }: PostedMove,
  action: Action,
): Input<Opposed>[] {
  if (action === "concede") return [{ type: "concede", fighter }];
  if (action !== "attack" || (phase.type === "attack" && phase.attacker === fighter)) return [];
  const target = settings.fighters.findIndex(({ name }) =>
    declared.some(([word]) => fold(word) === fold(asTarget(name)[0])),
  );
  const code = declared.map(codeIn).findLast(Boolean);
  return [
    { type: "command", fighter, command: { type: "attack", ...(target >= 0 && { target }), ...(code && { code }) } },
  ];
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
  if (!action) return accept(before);
  const declared = playMoves(before, declaredInputs(before.state, move, action));
  if (!declared.ok || action === "concede") return declared;
  const awaited = pendingRequests(declared.value);
  if (!awaited.some((request) => request.fighter === fighter && request.kind === action)) {
    const refusal =
      awaited.length > 0 ? ({ code: "not-awaited", fighter, awaited } as const) : { code: "match-over" as const };
    return refuse(refusalProblem(declared.value, refusal));
  }
  if (!dice) return declared;
  return dice.ok ? playMoves(declared.value, [{ type: "roll", fighter, kind: action, dice: dice.value }]) : dice;
}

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
    fields: [{ label: bilingual("行動", "Action"), options: Object.values(ACTIONS) }],
    fieldsFor: ({ fighters }) =>
      fighters.length > 2
        ? [{ label: bilingual("相手", "Target"), options: fighters.map(({ name }) => asTarget(name)) }]
        : [],
  },
};
