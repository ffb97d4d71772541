import { effectiveEntries } from "../match/history.ts";
import type { Match } from "../match/match.ts";
import { isInput } from "../match/record.ts";
import { roleplayOf } from "../match/roleplay.ts";
import { NO_TAG } from "../match/tag.ts";
import { bilingual, type Language } from "./language.ts";
import { describeEntry, describeOpening } from "./log.ts";
import { writeThreads } from "./post.ts";
import { plainPosition } from "./report.ts";
import type { LogLine } from "./rule-text.ts";
import { nameOf, wordsOf } from "./rule-text.ts";
import { writeTag } from "./script/tag.ts";
import { writeScript } from "./script/write.ts";

const WORDS = bilingual(
  { opening: "ルールと対戦者", log: "判定", position: "最終状況", script: "テキストログ", version: "ルール版" },
  { opening: "Rules and fighters", log: "Log", position: "Final position", script: "Script", version: "rule version" },
);

const STYLE = `:root{color-scheme:light dark;--muted:light-dark(#5b5a62,#a9acbb);--line:light-dark(#dcd3c0,#333749)}
body{max-width:44rem;margin:auto;padding:1rem;font:1rem/1.6 sans-serif;overflow-wrap:anywhere;
background:light-dark(#f4efe4,#14161f);color:light-dark(#1f2233,#eeebe2)}
h1,h2,h3{font-family:serif;line-height:1.3}h2,h3{border-bottom:1px solid var(--line)}h3{margin-bottom:.3rem}
p{margin:.2rem 0;white-space:pre-wrap}small{display:block;color:var(--muted)}.detail,.undone{color:var(--muted)}
.undone{text-decoration:line-through}.outcome{font-weight:700;font-size:1.2rem;margin-top:1rem}
pre{white-space:pre-wrap;padding:.8rem;border:1px solid var(--line);border-radius:9px;
font:.85rem/1.5 "Noto Sans Mono CJK JP","MS Gothic",Osaka-Mono,monospace}
article{margin:.8rem 0;padding-left:.8rem;border-left:4px solid var(--line)}`;

const escapeHtml = (text: string): string => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** A thread of posts, to follow the log. */
export interface HtmlThread {
  readonly title: string;
  readonly posts: readonly { readonly author: string; readonly text: string }[];
}

function writeLine({ kind, text, working }: LogLine, undone: boolean): string {
  if (kind === "heading" && !undone) return `<h3>${escapeHtml(text)}</h3>`;
  const arithmetic = working ? `<small>${escapeHtml(working)}</small>` : "";
  return `<p class="${undone ? "undone" : kind}">${escapeHtml(text)}${arithmetic}</p>`;
}

const writePassage = ({ author, text }: HtmlThread["posts"][number]): string =>
  `<article><b>${escapeHtml(author)}</b><p>${escapeHtml(text)}</p></article>`;

const writeThread = ({ title, posts }: HtmlThread): string[] => [
  `<h2>${escapeHtml(title)}</h2>`,
  ...posts.map(writePassage),
];

/** The script that `writeHtml` put at the foot of a page. */
export const scriptInHtml = (html: string): string | undefined =>
  /<\/summary><pre>([^<]*)<\/pre><\/details><\/main>/
    .exec(html)?.[1]
    ?.replace(/&#(\d{2});/g, (_, code) => String.fromCharCode(Number(code)));

/** One page that needs no other file and runs no script. */
export function writeHtml(
  match: Match,
  language: Language = "ja",
  threads: readonly HtmlThread[] = [],
  tag = NO_TAG,
): string {
  const words = WORDS[language];
  const ruleWords = wordsOf(match.rules, language);
  const title = escapeHtml(ruleWords.sideNames(match.state.settings).join(" vs "));
  const effective = new Set(effectiveEntries(match).map(({ index }) => index));
  const passages = new Map(roleplayOf(match).map((passage) => [passage.index, passage]));
  const log = match.record.entries.flatMap(({ move }, index) => {
    const passage = passages.get(index);
    if (passage) return writePassage({ author: nameOf(match.state, passage.fighter), text: passage.text });
    return describeEntry(match, index, language).map((line) => writeLine(line, isInput(move) && !effective.has(index)));
  });
  const pre = (text: string) => `<pre>${escapeHtml(text)}</pre>`;
  return [
    `<!doctype html><html lang="${language}"><meta charset="utf-8">`,
    `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">`,
    `<meta name="viewport" content="width=device-width, initial-scale=1">`,
    `<title>${title}</title><style>${STYLE}</style><main><h1>${title}</h1>`,
    `<small>Mogisen · ${ruleWords.title} · ${words.version} ${match.record.rules.version}</small>`,
    `<h2>${words.opening}</h2>${pre(writeThreads(match, language).referee.post)}`,
    `<h2>${words.log}</h2>`,
    ...describeOpening(match, language).map((line) => writeLine(line, false)),
    ...log,
    `<h2>${words.position}</h2>${pre(plainPosition(match, language).join("\n"))}`,
    ...threads.flatMap(writeThread),
    `<details><summary>${words.script}</summary>${pre(writeScript(match, language) + writeTag(tag))}</details></main></html>`,
    "",
  ].join("\n");
}
