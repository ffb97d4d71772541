import type { EventEntry } from "../../../event/entries.ts";
import type { ClubEvent } from "../../../event/event.ts";
import type { Language } from "../../language.ts";
import { type Album, colourOf } from "../../story/page/album.ts";
import { html, type Markup, percent } from "../../story/page/markup.ts";
import { STORY_WORDS } from "../../story/words.ts";
import { describeEventLog } from "../log.ts";
import { creditsOf } from "../people.ts";
import type { Corner } from "../programme.ts";
import { type NamedTable, placesOf, podiumOf, TALLIES, tablesOf } from "../standings.ts";
import { describeEventTerms, formatName } from "../terms.ts";
import { linesShareOf, type Tree, treesOf } from "../tree.ts";
import { EVENT_WORDS, type WriteTime } from "../words.ts";

// The parts of an event's keepsake that are not its matches.

export interface Keeping {
  readonly event: ClubEvent;
  readonly entries: readonly EventEntry[];
  readonly language: Language;
  readonly writeTime: WriteTime;
  readonly album: Album;
}

export const chapter = (heading: string, content: readonly Markup[]): Markup | false =>
  content.length > 0 && html`<section><h2 class="chapter">${heading}</h2>${content}</section>\n`;

export const named = ({ person, name, mark }: Corner, { album }: Keeping, remark?: string | false): Markup =>
  html`<p class="named ${mark}" style="${person && colourOf(person.look)}">${person && album.portrait(person)}<bdi>${name}</bdi> ${remark && html`<small>${remark}</small>`}</p>`;

export function cover({ event, entries, language, writeTime, album }: Keeping): Markup {
  const [words, { name, description, format }] = [EVENT_WORDS[language], event.terms];
  const podium = podiumOf(event, language);
  const steps = podium.map(({ person, rank, name: place }) => {
    const { title, icon, credit } = person.look;
    return html`<li class="${rank === 1 && podium[1]?.rank !== 1 && "alone"}" style="${colourOf(person.look)}">${[
      html`<span class="place">${place}</span> `,
      album.portrait(person),
      title && html`<small>${title}</small> `,
      html`<b>${person.name}</b> `,
      icon && credit && html`<small>${STORY_WORDS[language].credit(credit)}</small>`,
    ]}</li>`;
  });
  const times = ["started", "decided"].flatMap(
    (type) => entries.findLast(({ facts }) => facts.some((fact) => fact.type === type))?.at ?? [],
  );
  return html`<header class="cover"><p class="kind">${words.kind(formatName(format, language), event.seeds.length)}</p><h1>${name}</h1>
<p class="dates">${times.map(writeTime).join(" – ")}</p>
${steps.length > 0 && html`<ol class="podium" aria-label="${words.podium}">${steps}</ol>`}</header>
${description && html`<p class="about">${description}</p>`}`;
}

function treeFigure(tree: Tree, keeping: Keeping): Markup {
  const { leaves, width, lines, wonLines } = tree;
  const { withdrawn } = EVENT_WORDS[keeping.language];
  const rows = leaves.map(
    (leaf) =>
      html`<li class="${leaf.isOut && "beaten"}">${named(leaf, keeping, leaf.person?.withdrawn && withdrawn)}</li>`,
  );
  return html`<div class="tree"><ul>${rows}</ul><div style="width:${percent(linesShareOf(tree))}"><svg viewBox="0 0 ${width} ${leaves.length}" preserveAspectRatio="none" aria-hidden="true"><path d="${lines}"/><path d="${wonLines}"/></svg></div></div>`;
}

function table({ name, rows, advance }: NamedTable, keeping: Keeping): Markup {
  const { columns } = EVENT_WORDS[keeping.language];
  const head = (["rank", "name", ...TALLIES] as const).map((column) => html`<th scope="col">${columns[column]}</th>`);
  const body = rows.map(
    ({ person, remark, ...row }) =>
      html`<tr><td>${row.rank}</td><th scope="row">${named({ person, name: person.name }, keeping, remark)}</th>${TALLIES.map((tally) => html`<td>${row[tally]}</td>`)}</tr>`,
  );
  return html`<table class="table">${advance > 0 && html`<caption>${name}</caption>`}<thead><tr>${head}</tr></thead><tbody>${body}</tbody></table>`;
}

export function overview(keeping: Keeping): Markup {
  const { event, language } = keeping;
  const words = EVENT_WORDS[language];
  const trees = treesOf(event, language).map(
    (tree, at) => html`${at > 0 && html`<h3 class="subhead">${tree.name}</h3>`}${treeFigure(tree, keeping)}`,
  );
  const places = placesOf(event, language).map(
    ({ person, name }) =>
      html`<li><span class="place">${name}</span> ${named({ person, name: person.name }, keeping)}</li>`,
  );
  return html`${[
    chapter(words.bracket, trees),
    chapter(
      words.table,
      tablesOf(event, language).map((each) => table(each, keeping)),
    ),
    trees.length > 0 &&
      places.length > 0 &&
      html`<details class="fold"><summary>${words.standings}</summary><ol class="places">${places}</ol></details>`,
  ]}`;
}

/** The artists, the terms and the log. */
export function appendix({ event, entries, language, writeTime, album }: Keeping): Markup {
  const words = EVENT_WORDS[language];
  const pictures = creditsOf(event).map(
    ({ person, credit }) =>
      html`<li style="${colourOf(person.look)}">${album.portrait(person)}<span>${person.name} <small>${credit}</small></span></li>`,
  );
  const terms = describeEventTerms(event, language).map(
    ({ heading, sentences }) =>
      html`<dt>${heading}</dt><dd>${sentences.map((sentence) => html`<p>${sentence}</p>`)}</dd>`,
  );
  const log = describeEventLog(entries, language, writeTime).map(
    ({ at, by, lines }) =>
      html`<li><small>${writeTime(at)} ${by}</small>${lines.map(({ text }) => html`<p>${text}</p>`)}</li>`,
  );
  return html`${pictures.length > 0 && chapter(STORY_WORDS[language].pictures, [html`<div class="gallery"><ul>${pictures}</ul></div>`])}
<footer class="annals"><details class="fold"><summary>${words.terms}</summary><dl>${terms}</dl></details>
<details class="fold"><summary>${words.log}</summary><ol>${log}</ol></details><p class="colophon">Mogisen</p></footer>`;
}
