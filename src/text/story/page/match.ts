import { portraitOf, portraitsOf } from "../../../match/look.ts";
import { wordsOf } from "../../rule-text.ts";
import type { CastMember, Story } from "../story.ts";
import { STORY_WORDS } from "../words.ts";
import { type Album, colourOf } from "./album.ts";
import { chartFigure } from "./chart.ts";
import { html, type Markup } from "./markup.ts";
import { sceneArticle } from "./scene.ts";
import { sourceFold } from "./source.ts";

function billing(member: CastMember, { language }: Story, album: Album): Markup {
  const { name, look } = member;
  const credit = portraitOf(look)?.credit;
  return html`<li style="${colourOf(look)}">${[
    album.portrait(member),
    look.title && html`<span class="title">${look.title}</span> `,
    html`<b>${name}</b> `,
    credit && html`<small>${STORY_WORDS[language].credit(credit)}</small>`,
  ]}</li>`;
}

/** It gives no result away. */
function cover(story: Story, album: Album, level: number): Markup {
  const { match, language, kind, title, stage, cast } = story;
  const words = STORY_WORDS[language];
  const sides = [...new Set(cast.map(({ side }) => side))].map((side) => cast.filter((member) => member.side === side));
  const teams = sides.map(
    (team, at) =>
      html`${at > 0 && html`<i class="versus">vs</i>`}<ul>${team.map((member) => billing(member, story, album))}</ul>`,
  );
  const rules = wordsOf(match.rules, language).houseRules(match.state.settings);
  return html`<header class="cover"><p class="kind">${kind}</p><h${level}>${title}</h${level}>
${stage && html`<p class="stage"><small>${words.stage}</small> ${stage}</p>`}
<div class="cast${cast.length > 2 && " many"}">${teams}</div></header>
${rules.length > 0 && html`<details class="fold"><summary>${words.houseRules}</summary><ul>${rules.map((rule) => html`<li>${rule}</li>`)}</ul></details>`}`;
}

function ending(story: Story, album: Album, level: number): Markup {
  const { language, cast, result, ruling, places, turns, blow, chart } = story;
  const words = STORY_WORDS[language];
  const winners = cast
    .filter(({ won }) => won)
    .map((member) => html`<span style="${colourOf(member.look)}">${album.portrait(member)}</span>`);
  return html`<section class="ending"><h${level} class="chapter">${result ? words.result : words.soFar}</h${level}>
<div class="plaque">${[
    winners.length > 0 && html`<div class="winners">${winners}</div>`,
    html`<p class="verdict">${result ?? words.unfinished}</p><p><small>${words.turns(turns)}</small></p>`,
    ruling && html`<p>${ruling}</p>`,
    places.length > 0 &&
      html`<ol style="list-style:none;margin:.6rem 0 0;padding:0">${places.map((line) => html`<li>${line}</li>`)}</ol>`,
    blow.length > 0 &&
      html`<p class="blow"><small>${words.blow}</small> ${blow.map((line) => html`<span>${line}</span> `)}</p>`,
    chart && chartFigure(chart, story),
  ]}</div></section>`;
}

/** Every picture in the file, with its artist's credit. */
function gallery({ cast, language }: Story, album: Album, level: number): Markup | false {
  const pictures = cast.flatMap((member) =>
    portraitsOf(member.look).map(
      ({ credit }, choice) =>
        html`<li style="${colourOf(member.look)}">${album.portrait(member, choice)}<span>${member.name} <small>${credit}</small></span></li>`,
    ),
  );
  const heading = html`<h${level} class="chapter">${STORY_WORDS[language].pictures}</h${level}>`;
  return pictures.length > 0 && html`<section class="gallery">${heading}<ul>${pictures}</ul></section>`;
}

/** One match, under a heading of `level`. It uses no ids, so a file can hold any number that share one album. */
export function matchArticle(story: Story, album: Album, level = 1): Markup {
  const chapters = story.chapters.map(
    ({ heading, scenes }) =>
      html`<section><h${level + 1} class="chapter">${heading}</h${level + 1}>\n${scenes.map((scene) => sceneArticle(scene, story, album))}</section>\n`,
  );
  const version = `${STORY_WORDS[story.language].version} ${story.match.record.rules.version}`;
  return html`<article>${cover(story, album, level)}
${chapters}${ending(story, album, level + 1)}
${gallery(story, album, level + 1)}
<footer>${sourceFold(story, album)}<p class="colophon">Mogisen · ${version}</p></footer></article>`;
}
