import { Download } from "lucide-react";
import type { Match } from "../../match/match.ts";
import type { MatchTag } from "../../match/tag.ts";
import { type HtmlThread, writeHtml } from "../../text/html.ts";
import { bilingual } from "../../text/language.ts";
import { wordsOf } from "../../text/rule-text.ts";
import { writeTag } from "../../text/script/tag.ts";
import { writeScript } from "../../text/script/write.ts";
import { Button } from "../ui/Button.tsx";
import { download } from "../ui/download.ts";
import { useLanguage, useWords } from "../ui/language.ts";

const WORDS = bilingual(
  { script: "テキストログ", json: "全記録（JSON）", html: "読み物（HTML）" },
  { script: "Script (text)", json: "Whole record (JSON)", html: "A page to read (HTML)" },
);

interface ExportsProps {
  readonly match: Match;
  readonly tag: MatchTag;
  /** What the JSON file holds, if not the match's record and tag. */
  json?(): unknown;
  /** Posts to follow the log in the page. */
  threads?(): readonly HtmlThread[];
}

export function Exports({ match, tag, json = () => ({ ...match.record, ...tag }), threads }: ExportsProps) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const sides = wordsOf(match.rules, language).sideNames(match.state.settings);
  const name = `mogisen-${sides.join("-vs-").replace(/[^\p{L}\p{N}-]+/gu, "_")}`.slice(0, 60);
  return (
    <div className="stack">
      <Button
        icon={Download}
        onClick={() => download(`${name}.txt`, writeScript(match, language) + writeTag(tag), "text/plain")}
      >
        {words.script}
      </Button>
      <Button icon={Download} onClick={() => download(`${name}.json`, JSON.stringify(json()), "application/json")}>
        {words.json}
      </Button>
      <Button
        icon={Download}
        onClick={() => download(`${name}.html`, writeHtml(match, language, threads?.(), tag), "text/html")}
      >
        {words.html}
      </Button>
    </div>
  );
}
