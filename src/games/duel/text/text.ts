import { bilingual } from "../../../text/language.ts";
import { nameOf, type RuleText, type RuleWords } from "../../../text/rule-text.ts";
import type { Duel, DuelEvent } from "../engine/game.ts";
import { BOT_NAMES } from "./bots.ts";
import { en } from "./en.ts";
import { duelForum } from "./forum.ts";
import { ja } from "./ja.ts";
import { duelNotation } from "./notation.ts";
import { duelPosts } from "./posts.ts";
import { duelRulebook } from "./rulebook.ts";
import { duelStory } from "./story.ts";

/** The section of the rules page that each event follows from. */
const SECTIONS: Partial<Record<DuelEvent["type"], string>> = {
  "initiative-rolled": "initiative",
  "initiative-tied": "initiative",
  "ability-chosen": "abilities",
  "ability-changed": "changing",
  attacked: "abilities",
  healed: "healing",
  "hp-settled": "turn",
  "survival-rolled": "survival",
  "survival-unavailable": "house-rules",
  adjusted: "adjustments",
};

const wordsFrom = ({ describe, ...words }: typeof ja): RuleWords<Duel> => ({
  ...words,
  sideNames: ({ fighters }) => fighters.map(({ name }) => name),
  event: (event, state) => ({
    ...describe(event, state),
    fighter: "fighter" in event ? event.fighter : undefined,
    rule: SECTIONS[event.type],
  }),
});

export const duelText: RuleText<Duel> = {
  forum: duelForum,
  posts: duelPosts,
  story: duelStory,
  rulebook: duelRulebook,
  bots: BOT_NAMES,
  notation: duelNotation,
  words: bilingual(wordsFrom(ja), wordsFrom(en)),
  summary: (state) => ({
    fighters: state.fighters.map(({ hp, ability }, fighter) => ({ name: nameOf(state, fighter), hp, ability })),
  }),
};
