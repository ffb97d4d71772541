import { bilingual, inBoth, type Language, listed } from "../../../text/language.ts";
import { nameOf, type RuleText, type RuleWords } from "../../../text/rule-text.ts";
import { spell } from "../../../text/script/cursor.ts";
import { escapeComments } from "../../../text/script/lines.ts";
import { summaryLine } from "../../../text/settings/write.ts";
import type { Opposed, OpposedEvent } from "../engine/game.ts";
import { maxHp, type OpposedState } from "../engine/state.ts";
import { opposedForum } from "./forum.ts";
import { writeHeader } from "./header.ts";
import { writeRules } from "./house-rules.ts";
import { RULE_NAME } from "./keywords.ts";
import { describeEvent } from "./log.ts";
import { opposedNotation, writeAttack } from "./notation.ts";
import { opposedRulebook, rulesOfMatch } from "./overview.ts";
import { opposedPosts } from "./posts.ts";
import { describeRefusal, describeRequest } from "./requests.ts";
import { rulePost } from "./rulebook.ts";
import { opposedStory } from "./story.ts";

const WORDS = bilingual(
  {
    title: "攻防",
    gap: "　",
    out: "戦闘不能",
    conceded: "降参",
    damage: "【ダメージ】",
    hp: "【残りHP】",
    hit: (name: string, amount: number) => `${name}に${amount}`,
  },
  {
    title: "Opposed rolls",
    gap: "  ",
    out: "out",
    conceded: "conceded",
    damage: "[Damage] ",
    hp: "[HP left] ",
    hit: (name, amount) => `${amount} to ${name}`,
  },
);

const BOT_NAMES = bilingual(
  {
    finisher: { name: "追い討ち", about: "HPがいちばん少ない相手を狙います。" },
    leveller: { name: "出る杭", about: "HPがいちばん多い相手を狙います。" },
    whim: { name: "気まぐれ", about: "相手をでたらめに選びます。" },
  },
  {
    finisher: { name: "Finisher", about: "Goes for whoever has the least HP." },
    leveller: { name: "Leveller", about: "Goes for whoever has the most HP." },
    whim: { name: "Whim", about: "Picks a target at random." },
  },
);

function tally(events: readonly OpposedEvent[], state: OpposedState, language: Language): string[] {
  const words = WORDS[language];
  const damage = events.flatMap((event) =>
    event.type === "damaged" ? words.hit(nameOf(state, event.fighter), event.amount) : [],
  );
  const left = state.fighters.map(({ hp }, fighter) => `${nameOf(state, fighter)} ${hp}/${maxHp(state, fighter)}`);
  return [...(damage.length > 0 ? [words.damage + listed(damage, language)] : []), words.hp + listed(left, language)];
}

export const opposedText: RuleText<Opposed> = {
  notation: opposedNotation,
  forum: opposedForum,
  posts: opposedPosts,
  story: opposedStory,
  rulebook: opposedRulebook,
  rulebookFor: rulesOfMatch,
  rulePost,
  bots: BOT_NAMES,
  summary: (state) => ({ fighters: state.fighters.map(({ hp }, fighter) => ({ name: nameOf(state, fighter), hp })) }),
  words: inBoth((language): RuleWords<Opposed> => {
    const words = WORDS[language];
    return {
      title: words.title,
      event: (event, state) => describeEvent(event, state, language),
      refusal: (refusal, state) => describeRefusal(refusal, state, language),
      request: (request, state) => describeRequest(request, state, language),
      choice: ({ command }, state) => (command ? writeAttack(command, state, language) : ""),
      houseRules: (settings) => writeRules(settings, language, summaryLine),
      fighterLines: (state) =>
        state.fighters.map(({ hp, out, conceded }, fighter) =>
          [
            nameOf(state, fighter),
            `HP ${hp}/${maxHp(state, fighter)}`,
            ...(out === null ? [] : [conceded ? words.conceded : words.out]),
          ].join(words.gap),
        ),
      tally: (events, state) => tally(events, state, language),
      opening: (settings) => [
        spell(RULE_NAME, language),
        ...writeHeader(settings, language, summaryLine).map(escapeComments),
      ],
      sideNames: ({ fighters }) => fighters.map(({ name }) => name),
    };
  }),
};
