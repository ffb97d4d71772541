import { bilingual, listed } from "../../language.ts";
import { Album } from "../../story/page/album.ts";
import { writeDocument } from "../../story/page/document.ts";
import { html, type Markup } from "../../story/page/markup.ts";
import { matchArticle } from "../../story/page/match.ts";
import { tellStory } from "../../story/story.ts";
import { STORY_WORDS } from "../../story/words.ts";
import { readAddress } from "../address.ts";
import { type Bout, type Playing, type ProgrammeRound, programmeOf } from "../programme.ts";
import { namesIn, versus } from "../results.ts";
import { pairingName } from "../rounds.ts";
import { EVENT_WORDS } from "../words.ts";
import { appendix, chapter, cover, type Keeping, named, overview } from "./overview.ts";
import { type Library, sourceOf } from "./sources.ts";
import { EVENT_STYLE } from "./style.ts";

const MISSING = bilingual(
  (why: string) => `この試合の中身は収録できませんでした。${why}`,
  (why) => `This match's story could not be included. ${why}`,
);

/** Under the event's, the list's and the round's. */
const MATCH_HEADING_LEVEL = 4;

/** What was had of each match, by its id. */
type Readings = ReadonlyMap<number, Markup>;

function playing({ match, label, lines, warning }: Playing, { language }: Keeping, readings: Readings): Markup {
  const elsewhere = readAddress(match.result?.address);
  return html`${[
    lines.map((line, at) => html`<p>${at === 0 && label && html`<b>${label}</b> `}${line}</p>`),
    match.result?.note && html`<p><q>${match.result.note}</q></p>`,
    warning && html`<p>${warning}</p>`,
    elsewhere?.type === "thread" &&
      html`<p><a href="${elsewhere.address}" rel="noopener noreferrer">${EVENT_WORDS[language].thread(elsewhere.host)}</a></p>`,
    readings.get(match.id),
  ]}`;
}

function bout({ label, corners, playings, status }: Bout, keeping: Keeping, readings: Readings): Markup {
  const { marks } = EVENT_WORDS[keeping.language];
  return html`<div class="bout">${[
    label && html`<small>${label}</small>`,
    corners.map((corner) => named(corner, keeping, corner.mark && marks[corner.mark])),
    status && html`<p>${status}</p>`,
    playings.map((each) => playing(each, keeping, readings)),
  ]}</div>\n`;
}

function round({ name, bouts, idle }: ProgrammeRound, keeping: Keeping, readings: Readings): Markup {
  const { language } = keeping;
  const names = listed(idle?.corners.map((corner) => corner.name) ?? [], language);
  return html`<h3 class="subhead">${name}</h3>${bouts.map((each) => bout(each, keeping, readings))}
${idle && html`<p><small>${idle.label}${STORY_WORDS[language].colon}${names}</small></p>`}`;
}

export interface KeepsakeRequest extends Library, Omit<Keeping, "album"> {
  /** Called before each match is gathered. It may wait, so that a page can draw, or throw to give up. */
  onProgress?(done: number, all: number): void | Promise<void>;
}

export interface EventKeepsake {
  readonly page: string;
  /** The matches whose stories could not be had. The page says so in their places. */
  readonly missing: readonly { readonly match: string; readonly why: string }[];
}

/** A whole event as one page to keep. Matches are gathered one at a time, and only their markup is held. */
export async function writeEventKeepsake(request: KeepsakeRequest): Promise<EventKeepsake> {
  const { event, language, onProgress } = request;
  const [words, album, rounds] = [EVENT_WORDS[language], new Album(), programmeOf(event, language)];
  const wanted = rounds
    .flatMap(({ bouts }) => bouts.flatMap(({ playings }) => playings))
    .flatMap(({ match }) => {
      const source = sourceOf(match, request);
      return source ? { match, source } : [];
    });
  const readings = new Map<number, Markup>();
  const missing = [];
  for (const [done, { match, source }] of wanted.entries()) {
    await onProgress?.(done, wanted.length);
    const had = await source();
    if (had.ok) {
      const article = matchArticle(tellStory(had.value, { language }), album, MATCH_HEADING_LEVEL);
      readings.set(match.id, html`<details class="reading"><summary>${words.read}</summary>${article}</details>`);
    } else {
      readings.set(match.id, html`<p class="missing">${MISSING[language](had.refusal)}</p>`);
      const pair = STORY_WORDS[language].aside(versus(namesIn(event, match)));
      missing.push({ match: pairingName(event, match.pairing, language) + pair, why: had.refusal });
    }
  }
  const keeping = { ...request, album };
  const matches = rounds.map((each) => round(each, keeping, readings));
  const content = html`${[cover(keeping), overview(keeping), chapter(words.matches, matches), appendix(keeping)]}`;
  return { page: writeDocument(event.terms.name, language, () => content, { album, style: EVENT_STYLE }), missing };
}
