import type { Match } from "../../../match/match.ts";
import { passagesOf } from "../../../match/roleplay.ts";
import type { MatchTag } from "../../../match/tag.ts";
import { bilingual, type Language } from "../../../text/language.ts";
import { describeEntry } from "../../../text/log.ts";
import { type LogLine, nameOf } from "../../../text/rule-text.ts";
import { writeLines } from "../../../text/script/write.ts";
import { LogLines } from "../../match/LogLines.tsx";
import { useLanguage, useWords } from "../../ui/language.ts";
import { Fold } from "../../ui/Page.tsx";

const SHOWN_AT_FIRST = 4;

const WORDS = bilingual(
  { more: (count: number) => `ほか${count}行`, roleplay: (name: string, text: string) => `${name}のRP：${text}` },
  { more: (count) => `${count} more`, roleplay: (name, text) => `${name}'s role-play: ${text}` },
);

/** The log's lines for some entries. A declaration that the log tells only with its roll is given as the script has it. */
function linesOf(match: Match, entries: readonly number[], language: Language): LogLine[] {
  const passages = passagesOf(match);
  const lines = entries.flatMap((index): LogLine[] => {
    const passage = passages.get(index);
    if (!passage) return describeEntry(match, index, language).map(({ rule: _, ...line }) => line);
    const { fighter, text } = passage;
    return [{ kind: "result", fighter, text: WORDS[language].roleplay(nameOf(match.state, fighter), text) }];
  });
  if (lines.length > 0) return lines;
  const written = writeLines(match, language, entries[0]).filter(({ index }) => entries.includes(index));
  return written.map(({ text }) => ({ kind: "result", text }));
}

interface EntriesProps {
  readonly of: Pick<MatchTag, "looks"> & { readonly match: Match };
  readonly entries: readonly number[];
}

export function Entries({ of, entries }: EntriesProps) {
  const words = useWords(WORDS);
  const lines = linesOf(of.match, entries, useLanguage());
  const rest = lines.slice(SHOWN_AT_FIRST);
  return (
    <div>
      <LogLines lines={lines.slice(0, SHOWN_AT_FIRST)} table={of} />
      {rest.length > 0 && (
        <Fold title={words.more(rest.length)}>
          <div>
            <LogLines lines={rest} table={of} />
          </div>
        </Fold>
      )}
    </div>
  );
}
