import { listed } from "../language.ts";
import { nameOf } from "../rule-text.ts";
import type { Card } from "./card.ts";
import { bylineOf, type Story, type ToldScene, unsaidRolls } from "./story.ts";
import { STORY_WORDS } from "./words.ts";

function cardLines({ match, language }: Story, card: Card, { beat }: ToldScene): string[] {
  const words = STORY_WORDS[language];
  const name = (fighter: number) => nameOf(match.state, fighter);
  const rolls = unsaidRolls(card).map((roll) => `${name(roll.fighter)} ${roll.name} [${roll.text}]`);
  const hp = card.hp
    .filter(({ before, value }) => before !== value)
    .map(({ fighter, value, max }) => `${name(fighter)} HP ${value}/${max}`);
  return [listed(rolls, language), ...card.gist.map(({ text }) => text), listed(hp, language)]
    .filter(Boolean)
    .map((line) => `▷ ${line}${beat?.undone ? words.aside(words.undone) : ""}`);
}

function writeScene(story: Story, scene: ToldScene): string {
  const words = STORY_WORDS[story.language];
  const { post, card } = scene;
  const byline = post && bylineOf(story, post);
  return [
    ...(byline ? [words.label(byline.author + byline.marks.map(words.aside).join("")).trim(), post.text] : []),
    ...(card ? cardLines(story, card, scene) : []),
  ].join("\n");
}

/** To paste into a wiki. Its marks are ones that no wiki reads as markup. */
export function writePlainStory(story: Story): string {
  const { language, title, kind, stage, cast, chapters, result, ruling, places, turns, blow } = story;
  const words = STORY_WORDS[language];
  const fighters = cast.map(({ name, look }) => name + (look.title ? words.aside(look.title) : ""));
  const labelled = (label: string, text: string) => (text ? [label + words.colon + text] : []);
  const paragraphs = [
    [title, kind, ...labelled(words.stage, stage), ...labelled(words.fighters, listed(fighters, language))].join("\n"),
    ...chapters.flatMap(({ heading, scenes }) => [
      `── ${heading} ──`,
      ...scenes.map((each) => writeScene(story, each)),
    ]),
    `── ${result ? words.result : words.soFar} ──`,
    [
      (result ?? words.unfinished) + words.aside(words.turns(turns)),
      ...(ruling ? [ruling] : []),
      ...places,
      ...labelled(words.blow, blow.join(" / ")),
      ...cast.flatMap(({ name, hp }) => (hp ? `${name} HP ${hp.value}/${hp.max}` : [])),
    ].join("\n"),
  ];
  return `${paragraphs.join("\n\n")}\n`;
}
