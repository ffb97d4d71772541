import { bilingual, type Language, listed } from "../../../../text/language.ts";
import { LINE_LABEL } from "../../../../text/problem.ts";
import { spell } from "../../../../text/script/cursor.ts";
import { STATS } from "../../engine/sheet/stats.ts";
import type { Glossary } from "../../engine/words/dictionary.ts";
import { STAT_NAMES } from "../../engine/words/names.ts";
import { laterTerms, meaningOf, termText } from "../words/meanings.ts";
import { sheetFlags } from "./flags.ts";
import type { Remark, SheetReading } from "./reading.ts";
import { sheetLines } from "./write.ts";

const HEADINGS = bilingual(
  {
    understood: "読み取った内容",
    problems: "直してほしいところ",
    missing: "書かれていない能力値（0として扱います）",
    laterWords: "追加用語（「追加用語: あり」の対戦では、この意味で自動処理します）",
    byHand: "手動で反映する効果",
    rolePlayOnly: "ロール専用",
    unread: "読み取れなかったところ",
    notices: "こう読み取りました",
  },
  {
    understood: "Understood",
    problems: "To put right",
    missing: "Stats left out, which count as 0",
    laterWords: 'Later words, refereed with these meanings under "Later words: on"',
    byHand: "To apply by hand",
    rolePlayOnly: "For role-play only",
    unread: "Not understood",
    notices: "Notes on the reading",
  },
);

/** A reading in one language, as `mogisen sheet --json` prints it. */
export function summarizeReading(reading: SheetReading, language: Language, glossary?: Glossary) {
  const said = (remarks: readonly Remark[]) =>
    remarks.map(({ line, code, message }) => ({ line: line ?? null, code, message: message[language] }));
  const flags = sheetFlags(reading.understood, undefined, glossary);
  return {
    usable: reading.sheet !== null,
    sheet: reading.understood,
    side: reading.side,
    missing: reading.missing,
    problems: said(reading.problems),
    byHand: said(flags.filter(({ code }) => code === "by-hand")),
    rolePlayOnly: said(flags.filter(({ code }) => code === "role-play-only")),
    unread: said(reading.unread),
    notices: said(reading.notices),
  };
}

export function writeReading(reading: SheetReading, language: Language): string {
  const summary = summarizeReading(reading, language, { laterWords: true });
  const later = laterTerms([reading.understood]).map(
    (term) => `${termText(term, language)}: ${meaningOf(term.clauses ?? [], language)}`,
  );
  const section = (key: keyof typeof HEADINGS.ja, lines: readonly string[]) =>
    lines.length > 0 ? [`── ${HEADINGS[language][key]} ──`, ...lines].join("\n") : [];
  const remarks = (key: "problems" | "byHand" | "rolePlayOnly" | "unread" | "notices") =>
    section(
      key,
      summary[key].map(({ line, message }) => (line === null ? message : `${LINE_LABEL[language](line)}: ${message}`)),
    );
  const given = STATS.filter((stat) => !reading.missing.includes(stat));
  const missing = reading.missing.filter((stat) => stat !== "hp").map((stat) => spell(STAT_NAMES[stat], language));
  return [
    section("understood", sheetLines({ ...reading.understood, side: reading.side }, language, given)),
    remarks("problems"),
    section("missing", missing.length > 0 ? [listed(missing, language)] : []),
    section("laterWords", later),
    ...(["byHand", "rolePlayOnly", "unread", "notices"] as const).map(remarks),
  ]
    .flat()
    .join("\n\n");
}
