import { effectiveEntries } from "../../match/history.ts";
import type { Match } from "../../match/match.ts";
import { passagesIn, roleplayOf } from "../../match/roleplay.ts";
import type { FighterId } from "../../rules/rule-set.ts";
import { type LineProblem, problem } from "../problem.ts";
import { textOf } from "../rule-text.ts";
import type { PostReading } from "./read-post.ts";

// Posts are matched with a match's rolls fighter by fighter, since rolls that were open together come in any order.

/** Where one fighter's posts repeat rolls that the match already has. */
export interface Overlap {
  /** The last post that does. */
  readonly through: PostReading;
  /** One equal roll may be chance. */
  readonly certain: boolean;
  /** The first post whose dice are not the match's, where most are. */
  readonly differs?: LineProblem;
}

const rollsOf = (match: Match, fighter: FighterId) =>
  effectiveEntries(match).flatMap(({ move, index }) =>
    move.type === "roll" && move.fighter === fighter && move.dice ? { dice: move.dice.join(), index } : [],
  );

export function overlapOf(match: Match, readings: readonly PostReading[], fighter: FighterId): Overlap | undefined {
  const { takesDie } = textOf(match.rules).posts;
  const rolls = rollsOf(match, fighter);
  const posted = readings.flatMap((reading) =>
    reading.fighter === fighter && reading.dice?.ok && reading.declared.some(takesDie)
      ? { reading, dice: reading.dice.value.join() }
      : [],
  );
  const passages = roleplayOf(match).filter((passage) => passage.fighter === fighter);
  const wentWith = (roll: number, { roleplay }: PostReading) =>
    passages.some(
      ({ index, text }) =>
        index > (rolls[roll - 1]?.index ?? -1) &&
        index < (rolls[roll]?.index ?? -1) &&
        text === passagesIn(roleplay)[0],
    );
  let best: (Overlap & { agreeing: number }) | undefined;
  // The first post stands against the roll at `shift`, which is negative where the match began after the thread.
  for (let shift = rolls.length - 1; shift > -posted.length; shift--) {
    const first = Math.max(0, -shift);
    const shared = posted.slice(first, rolls.length - shift);
    const rollOf = (nth: number) => rolls[first + nth + shift]?.dice;
    const agreeing = shared.filter(({ dice }, nth) => dice === rollOf(nth)).length;
    const through = shared.at(-1)?.reading;
    if (!through || agreeing <= (best?.agreeing ?? 0) || agreeing * 2 <= shared.length) continue;
    const lastRoll = first + shared.length - 1 + shift;
    const certain = agreeing > 1 || wentWith(lastRoll, through);
    if (!certain && lastRoll < rolls.length - 1) continue;
    const odd = shared.findIndex(({ dice }, nth) => dice !== rollOf(nth));
    const post = shared[odd];
    best = { through, certain, agreeing, differs: post && otherDice(post.reading.line, post.dice, rollOf(odd)) };
  }
  return best;
}

/**
 * Takes out the role-play that the match has had since each fighter's last roll. A lone post may well repeat its
 * writer's last words, so there only what came after everyone else's moves counts.
 */
export function withoutKnownRoleplay(match: Match, readings: readonly PostReading[], isLone: boolean): PostReading[] {
  const entries = effectiveEntries(match);
  const since = match.state.settings.fighters.map((_, fighter) => {
    const last = entries.findLast(
      ({ move }) => "fighter" in move && (move.fighter === fighter ? move.type === "roll" : isLone),
    );
    return last?.index ?? -1;
  });
  const recent = roleplayOf(match).filter(({ fighter, index }) => index > (since[fighter] ?? -1));
  return readings.map((reading) => {
    const [opening] = passagesIn(reading.roleplay);
    const known = recent.findIndex(({ fighter, text }) => fighter === reading.fighter && text === opening);
    if (known < 0) return reading;
    recent.splice(known, 1);
    return { ...reading, roleplay: "" };
  });
}

const otherDice = (line: number, posted: string, kept = ""): LineProblem => ({
  ...problem(
    "thread-differs",
    `この投稿の出目は[${posted}]ですが、こちらの記録では[${kept}]です。ログでその出目を訂正してください。`,
    `This post's dice are [${posted}], but the match has [${kept}]. Correct that roll in the log.`,
  ),
  line,
});
