import { defaultLook } from "../../match/colours.ts";
import { lookBack } from "../../match/history.ts";
import type { Look } from "../../match/look.ts";
import { entryCount, type Match, stateAt } from "../../match/moments.ts";
import { placesIn } from "../../match/places.ts";
import { type MatchTag, NO_TAG } from "../../match/tag.ts";
import type { Game, Gauge } from "../../rules/rule-set.ts";
import type { Bilingual, Language } from "../language.ts";
import { describeResult, placeName, standings } from "../result.ts";
import { ORGANISER } from "../room/organiser-log.ts";
import { nameOf, textOf, wordsOf } from "../rule-text.ts";
import { type Card, cardOf, hpIn } from "./card.ts";
import { decidingBlowOf, type HpChart, hpChartOf, turnsOf } from "./course.ts";
import { type Scene, type StoryOptions, type StoryPost, scenesOf } from "./scenes.ts";
import { STORY_WORDS } from "./words.ts";

// A whole match in words, ready for a page, a card or plain text to lay out.

export interface StorySource {
  readonly match: Match;
  readonly tag?: MatchTag;
  /** A room's. Without them, the role-play is that in the match's record. */
  readonly posts?: readonly StoryPost[];
  /** A room's, in place of the one in the match's settings. */
  readonly stage?: string;
  /** A room's, since the record has a ruling only as a draw or as concessions. */
  readonly ruling?: Bilingual<string | undefined>;
}

export interface TellingOptions extends StoryOptions {
  readonly language?: Language;
  /** In place of "A vs B". */
  readonly title?: string;
  /** In place of the source's, if any. */
  readonly stage?: string;
}

export interface CastMember {
  readonly name: string;
  readonly look: Look;
  readonly side: number;
  readonly won: boolean;
  readonly hp?: Gauge;
}

/** All that is said of a match without its scenes. */
export interface Synopsis {
  readonly language: Language;
  /** 模擬戦, and the rule set. */
  readonly kind: string;
  readonly title: string;
  readonly stage: string;
  readonly cast: readonly CastMember[];
  /** Undefined while the match is on. */
  readonly result?: string;
  /** The organiser's, if one ended the match. */
  readonly ruling?: string;
  /** A line for each fighter, by place. Empty where that says no more than the result. */
  readonly places: readonly string[];
  readonly turns: number;
  readonly blow: readonly string[];
  readonly chart?: HpChart;
}

export interface ToldScene extends Scene {
  readonly card?: Card;
  /** The position after it, where that is worth a picture. */
  readonly position?: Game["state"];
}

export interface Chapter {
  readonly heading: string;
  readonly scenes: readonly ToldScene[];
}

export interface Story extends Synopsis {
  readonly match: Match;
  readonly tag: MatchTag;
  readonly posts?: readonly StoryPost[];
  readonly withUndone: boolean;
  readonly chapters: readonly Chapter[];
}

export function synopsisOf(source: StorySource, options: TellingOptions = {}): Synopsis {
  const { match, tag = NO_TAG, stage, ruling } = source;
  const { language = "ja" } = options;
  const { rules, state } = match;
  const words = wordsOf(rules, language);
  const [sides, hp] = [rules.sides(state.settings), hpIn(match, state)];
  const [last] = lookBack(match);
  return {
    language,
    kind: STORY_WORDS[language].kind(words.title),
    title: options.title?.trim() || words.sideNames(state.settings).join(" vs "),
    stage: options.stage?.trim() || stage || (textOf(rules).story.stage?.(state.settings, language) ?? ""),
    cast: state.settings.fighters.map(({ name }, fighter) => ({
      name,
      look: tag.looks[fighter] ?? defaultLook(fighter),
      side: sides[fighter] ?? fighter,
      won: state.outcome?.winners.includes(fighter) ?? false,
      hp: hp[fighter],
    })),
    result: state.outcome ? describeResult(state, language) : undefined,
    ruling: ruling?.[language],
    places: standings(state, placesIn(match)).map(
      ({ fighter, place }) => `${placeName(place, language)} ${nameOf(state, fighter)}`,
    ),
    turns: last ? turnsOf(match)(last.index) : 0,
    blow: decidingBlowOf(match, language),
    chart: hpChartOf(match),
  };
}

const hpLost = ({ card }: ToldScene): number =>
  card?.hp.reduce((sum, { before, value }) => sum + Math.max(0, before - value), 0) ?? 0;

/** The moments that mattered: as the first turn began, each critical, survival and knockout, the heaviest blow, the end. */
function withPositions(match: Match, scenes: readonly ToldScene[]): ToldScene[] {
  const played = scenes.filter(({ beat }) => beat && !beat.undone);
  const heaviest = played.toSorted((one, other) => hpLost(other) - hpLost(one)).find(hpLost);
  const chosen = new Set([
    played.findLast(({ turn }) => turn === 0),
    ...played.filter(({ card }) => card?.moments.length),
    heaviest,
    played.at(-1),
  ]);
  return scenes.map((scene) =>
    scene.beat && chosen.has(scene) ? { ...scene, position: stateAt(match, scene.beat.to) } : scene,
  );
}

function chaptersOf(match: Match, scenes: readonly ToldScene[], language: Language): Chapter[] {
  const words = STORY_WORDS[language];
  const end = match.state.outcome ? scenes.findLastIndex(({ beat }) => beat) : scenes.length;
  const chapters: { heading: string; scenes: ToldScene[] }[] = [];
  for (const [at, scene] of scenes.entries()) {
    const heading = at > end ? words.afterwards : scene.turn === 0 ? words.opening : words.turn(scene.turn);
    const open = chapters.at(-1);
    if (open?.heading === heading) open.scenes.push(scene);
    else chapters.push({ heading, scenes: [scene] });
  }
  return chapters;
}

export function tellStory(source: StorySource, options: TellingOptions = {}): Story {
  const { match, tag = NO_TAG, posts } = source;
  const synopsis = synopsisOf(source, options);
  const turnAt = turnsOf(match);
  const scenes = scenesOf(match, posts, options).flatMap((divided): ToldScene | [] => {
    const begins = divided.beat?.from ?? divided.post?.after ?? 0;
    const scene = { ...divided, turn: turnAt(Math.min(begins, entryCount(match))) };
    const card = scene.beat && cardOf(match, scene.beat, synopsis.language);
    if (card && card.rolls.length + card.gist.length > 0) return { ...scene, card };
    return scene.post ? scene : [];
  });
  const chapters = chaptersOf(match, withPositions(match, scenes), synopsis.language);
  return { ...synopsis, match, tag, posts, withUndone: options.undone ?? false, chapters };
}

/** Who wrote a post, and what sets it apart from role-play that stands. */
export function bylineOf({ match, language }: Story, { fighter, name, byOrganiser, thread, undone }: StoryPost) {
  const words = STORY_WORDS[language];
  return {
    author:
      fighter === null ? (byOrganiser ? ORGANISER[language] : name || words.spectator) : nameOf(match.state, fighter),
    marks: [...(thread === "roleplay" ? [] : [words.threads[thread]]), ...(undone ? [words.undone] : [])],
  };
}

/** The rolls that the card's gist does not already spell out. */
export const unsaidRolls = ({ rolls, gist }: Card) =>
  rolls.filter((roll) => !gist.some(({ text }) => text.includes(`[${roll.text}]`)));
