import type { Match } from "../../../match/match.ts";
import type { MatchTag } from "../../../match/tag.ts";
import { bilingual } from "../../../text/language.ts";
import { excerptOfLog } from "../../../text/log-excerpt.ts";
import { LogLines } from "../../match/LogLines.tsx";
import { useLanguage, useWords } from "../../ui/language.ts";
import { Fold } from "../../ui/Page.tsx";

const SHOWN_AT_FIRST = 4;

const MORE = bilingual(
  (count: number) => `ほか${count}行`,
  (count) => `${count} more`,
);

interface EntriesProps {
  readonly of: Pick<MatchTag, "looks"> & { readonly match: Match };
  readonly entries: readonly number[];
}

export function Entries({ of, entries }: EntriesProps) {
  const more = useWords(MORE);
  const lines = excerptOfLog(of.match, entries, useLanguage());
  const shown = lines.length > SHOWN_AT_FIRST + 1 ? SHOWN_AT_FIRST : lines.length;
  const rest = lines.slice(shown);
  return (
    <div>
      <LogLines lines={lines.slice(0, shown)} table={of} />
      {rest.length > 0 && (
        <Fold title={more(rest.length)}>
          <div>
            <LogLines lines={rest} table={of} />
          </div>
        </Fold>
      )}
    </div>
  );
}
