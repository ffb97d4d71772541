import { lookBack } from "../../../../match/history.ts";
import type { Match } from "../../../../match/match.ts";
import { stateAt } from "../../../../match/moments.ts";
import { sameJson } from "../../../../match/patch.ts";
import { pendingRequests } from "../../../../match/requests.ts";
import { unaskedInput } from "../../../../match/unasked.ts";
import type { CommandInput, Input, RollInput } from "../../../../rules/input.ts";
import { Phrase } from "../../../../rules/phrase.ts";
import { accept, type Result } from "../../../../rules/result.ts";
import type { FighterId } from "../../../../rules/rule-set.ts";
import { answerRoll, answers, isRoll } from "../../../../rules/step.ts";
import type { Problem } from "../../../../text/problem.ts";
import { Cursor } from "../../../../text/script/cursor.ts";
import { playMoves } from "../../../../text/thread/play-posts.ts";
import type { Declared, PlayedMove, PostedMove, PostReader } from "../../../../text/thread/post-reader.ts";
import type { Tactics } from "../../engine/game.ts";
import type { TacticsCommand } from "../../engine/model/commands.ts";
import { ROLL_KINDS, type RollKind } from "../../engine/model/dice.ts";
import { fighterAt } from "../../engine/model/roster.ts";
import type { TacticsState } from "../../engine/model/state.ts";
import { implied, isRedundant } from "../notation/omissions.ts";
import { readCommand } from "../notation/read-command.ts";
import { ACTION_NAMES, ROLL_NAMES } from "../vocabulary.ts";
import { FORUM_WORDS } from "./words.ts";

const TURN = /^(?:第?\d+ターン目?|turn \d+)[ ・:]*/;
/** 【命中】, 【命中判定 +60】 and 【EXA roll 90+】 ask for a roll. 【命中+10】 may be a skill's effect. */
const AFTER_ROLL = /^(?:$|(?:判定| roll)(?: |$|[-+]))/;
const BOARD_LINE = /^\s+０$|^\s*(?:０(?:\s[１-９])+\s*$|[Ａ-Ｚ]\s*[\u2500-\u257F■□◎★①-⑫]|[\u2500-\u257F①-⑫])/;

const rollIn = ([word]: Declared): RollKind | undefined => ROLL_KINDS.find((kind) => ROLL_NAMES[kind][0] === word);

function commandIn(text: Phrase, fighter: FighterId, state: TacticsState): TacticsCommand | undefined {
  if (text.folded === FORUM_WORDS.ja.endsSlot) return { type: "end" };
  const cursor = new Cursor(text);
  const type = cursor.keyword(ACTION_NAMES);
  return type && readCommand({ cursor, fighter, state }, type);
}

/** A tag declares if it is a line of the script without its name, or the kind of a roll. */
function declarations(tag: Phrase, poster: FighterId, state: TacticsState, mayReport: boolean) {
  const text = tag.slice(TURN.exec(tag.folded)?.[0].length ?? 0);
  if (commandIn(text, poster, state)) return [[text.raw, text.raw] as Declared];
  const cursor = new Cursor(text);
  const kind = mayReport ? undefined : cursor.keyword(ROLL_NAMES);
  const rest = text.folded.slice(cursor.at);
  return kind && (AFTER_ROLL.test(rest) || text.folded.slice(0, cursor.at).endsWith("判定"))
    ? [ROLL_NAMES[kind]]
    : undefined;
}

/** A post may declare what the rules left no choice about, and the match has just played by itself. */
function wasForced(match: Match<Tactics>, input: Input<Tactics>): boolean {
  for (const { move, index } of lookBack(match)) {
    if (!sameJson(move, unaskedInput(match.rules, stateAt(match, index), true) ?? {})) return false;
    if (sameJson(move, input)) return true;
  }
  return false;
}

/** A poster who goes on past a check of their own that may be left out has left it out. */
function passedOver(match: Match<Tactics>, poster: FighterId): Input<Tactics> | undefined {
  const check = pendingRequests(match)
    .filter(isRoll)
    .find(({ fighter, skippable }) => fighter === poster && skippable);
  return check && answerRoll(check, null);
}

/** Plays an input after whatever a post does not spell out: a slot's beginning, and checks that were not rolled. */
function playPosted(from: Match<Tactics>, input: CommandInput<Tactics> | RollInput): Result<Match<Tactics>, Problem> {
  if (wasForced(from, input)) return accept(from);
  const earlier: Input<Tactics>[] = [];
  for (let match = from; ; ) {
    if (isRedundant(match, input)) return accept(match);
    const isAwaited = pendingRequests(match).some((request) => answers(input, request));
    const leftOut =
      implied(match, input, earlier) ??
      (isAwaited ? undefined : (unaskedInput(match.rules, match.state, true) ?? passedOver(match, input.fighter)));
    const played = playMoves(match, [leftOut ?? input]);
    if (!played.ok || !leftOut) return played;
    earlier.push(leftOut);
    match = played.value;
  }
}

function play(start: Match<Tactics>, { fighter, declared, dice }: PostedMove): Result<PlayedMove<Tactics>, Problem> {
  let match = start;
  for (const [text] of declared) {
    const command = commandIn(Phrase.of(text), fighter, match.state);
    const played = command && playPosted(match, { type: "command", fighter, command });
    if (played && !played.ok) return played;
    match = played?.value ?? match;
  }
  const awaited = pendingRequests(match).find((open) => isRoll(open) && open.fighter === fighter && !open.moot);
  const kind = declared.map(rollIn).findLast((each) => each !== undefined) ?? awaited?.kind;
  if (!kind || !dice) return accept({ match, early: [] });
  const rolled = dice.ok ? playPosted(match, { type: "roll", fighter, kind, dice: dice.value }) : dice;
  return rolled.ok ? accept({ match: rolled.value, early: [] }) : rolled;
}

const fieldOf = (stat: string) => (stat === "AP" ? "ap" : "hp");

export const tacticsPosts: PostReader<Tactics> = {
  declarations,
  takesDie: (declared) => rollIn(declared) !== undefined,
  isBoardLine: (line) => BOARD_LINE.test(line),
  play,
  stats: ["HP", "AP"],
  figure: ({ state }, fighter, stat) => ({ computed: fighterAt(state, fighter)[fieldOf(stat)] }),
  adopt: (_state, fighter, stat, claimed) => ({ fighter, field: fieldOf(stat), value: Math.max(0, claimed) }),
};
