import { textOf } from "../../rule-text.ts";
import type { Card, CardHp, CardRoll } from "../card.ts";
import { momentName } from "../moment-names.ts";
import type { StoryPost } from "../scenes.ts";
import { runsOf } from "../speech.ts";
import { bylineOf, type Story, type ToldScene } from "../story.ts";
import { STORY_WORDS } from "../words.ts";
import { type Album, colourOf } from "./album.ts";
import { boardFigure } from "./board.ts";
import { html, type Markup, percent } from "./markup.ts";

function passage(written: StoryPost, story: Story): Markup {
  const { author, marks } = bylineOf(story, written);
  const runs = runsOf(written.text).map(({ kind, text }) =>
    kind === "action" && written.thread === "roleplay" ? html`<span class="action">${text}</span>` : text,
  );
  return html`<p class="byline"><b>${author}</b>${marks.map((mark) => html` <small>${mark}</small>`)}</p><p class="words">${runs}</p>`;
}

function roll({ fighter, name, dice, text }: CardRoll, owner: number | null, story: Story): Markup {
  const colours = textOf(story.match.rules).story.diceColours;
  const names = STORY_WORDS[story.language].dice;
  const faces =
    colours?.length === dice.length
      ? colours.map((colour, at) => html`<b class="die ${colour}"><small>${names[colour]}</small>${dice[at]}</b>`)
      : html`<b class="die">${text}</b>`;
  const label = fighter === owner ? name : `${story.cast[fighter]?.name} ${name}`;
  return html`<span class="roll"><small>${label}</small> <span>${faces}</span></span> `;
}

function gauge({ fighter, before, value, max }: CardHp, { cast }: Story): Markup | undefined {
  const member = cast[fighter];
  const share = (hp: number) => percent(Math.max(0, hp) / max);
  const change = value !== before && html`<small>${before} → </small>`;
  return (
    member &&
    html`<span class="gauge" style="${colourOf(member.look)};--now:${share(value)};--was:${share(before)}"><span>${member.name}</span> <i></i><span>${change}<b>${value}</b></span></span> `
  );
}

function beatCard(card: Card, { beat, post }: ToldScene, story: Story): Markup {
  const words = STORY_WORDS[story.language];
  const changed = card.hp.filter(({ before, value }) => before !== value);
  const gauges = changed.length > 0 && card.hp.length <= 2 ? card.hp : changed;
  const rollsAlone = post && card.rolls.every(({ fighter }) => fighter === post.fighter);
  const owner = rollsAlone ? post.fighter : (beat?.fighter ?? null);
  const rolls = card.rolls.map((each) => roll(each, owner, story));
  const face = [
    beat?.undone && html`<small class="mark">${words.undone}</small>`,
    rolls.length > 0 && html`<span class="rolls">${rolls}</span>`,
    card.gist.map(({ kind, text }) => html`<span class="line ${kind}">${text}</span> `),
    gauges.length > 0 && html`<span class="gauges">${gauges.map((each) => gauge(each, story))}</span>`,
  ];
  if (!card.lines.some(({ working }) => working)) return html`<div class="card"><div class="face">${face}</div></div>`;
  const lines = card.lines.map(
    ({ text, working }) => html`<li>${text}${working && html` <small>${working}</small>`}</li>`,
  );
  return html`<details class="card"><summary class="face"><small class="more">${words.working}</small>${face}</summary><ol>${lines}</ol></details>`;
}

function moments({ moments }: Card, { match, language, cast }: Story): Markup[] {
  return moments.map(
    ({ kind, fighter }) =>
      html`<p class="moment ${kind}"><b>${momentName(match.rules, kind, language)}</b> <span>${cast[fighter]?.name}</span></p>`,
  );
}

export function sceneArticle(scene: ToldScene, story: Story, album: Album): Markup {
  const { post: written, beat, card, position } = scene;
  const member = story.cast[(written ? written.fighter : beat?.fighter) ?? -1];
  const undone = (written ?? beat)?.undone;
  const kind = written ? (written.thread === "roleplay" ? "told" : "aside") : "untold";
  return html`<article class="scene ${kind}${undone && " undone"}"${member && html` style="${colourOf(member.look)}"`}>${[
    member && album.portrait(member, written?.portrait),
    written && passage(written, story),
    card && beatCard(card, scene, story),
    card && !undone && moments(card, story),
    position && boardFigure(position, story, album),
  ]}</article>\n`;
}
