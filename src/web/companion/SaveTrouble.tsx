import { bilingual } from "../../text/language.ts";
import { Exports } from "../match/Exports.tsx";
import { useWords } from "../ui/language.ts";
import { Notice } from "../ui/Notice.tsx";
import { Fold } from "../ui/Page.tsx";
import type { LocalTable } from "./local-table.ts";
import { tagOf } from "./session-tag.ts";

const WORDS = bilingual(
  {
    unsaved:
      "ブラウザに保存できません（空き容量がないか、保存が禁止されています）。このまま続けられますが、ページを閉じると消えます。",
    file: "ファイルに保存する",
    overtaken: "別のタブでこの対戦が先に進んでいたため、今の操作は取り消して最新の状態を表示しています。",
  },
  {
    unsaved:
      "The browser cannot save: its storage is full or blocked. You can play on, but closing the page loses the match.",
    file: "Save it as a file",
    overtaken: "Another tab had already moved this match on, so your last step was dropped. This is the latest state.",
  },
);

export function SaveTrouble({ table: { trouble, match, session } }: { readonly table: LocalTable }) {
  const words = useWords(WORDS);
  if (!trouble) return null;
  return (
    <Notice tone="error">
      <p>{words[trouble]}</p>
      {trouble === "unsaved" && (
        <Fold title={words.file}>
          <Exports match={match} tag={tagOf(session)} />
        </Fold>
      )}
    </Notice>
  );
}
