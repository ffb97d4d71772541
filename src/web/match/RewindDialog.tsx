import { undoneBy } from "../../match/history.ts";
import { bilingual } from "../../text/language.ts";
import { describeEntry } from "../../text/log.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Feed } from "../ui/Feed.tsx";
import { useLanguage, useWords } from "../ui/language.ts";
import { LogLines } from "./LogLines.tsx";
import type { Table } from "./table.ts";

const WORDS = bilingual(
  {
    title: "巻き戻し",
    undone: "取り消される内容",
    nothing: "宣言だけが取り消されます。",
    rewind: "ここまで巻き戻す",
    offer: "巻き戻しを提案",
  },
  {
    title: "Rewind",
    undone: "What will be undone",
    nothing: "Only a declaration.",
    rewind: "Rewind to here",
    offer: "Offer the rewind",
  },
);

/** What a rewind to `to` would take back. */
export function Undone({ table, to }: { readonly table: Table; readonly to: number }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const entries = undoneBy(table.match, to).filter(({ events }) => events.length > 0);
  return (
    <>
      <p className="muted">{words.undone}</p>
      <Feed label={words.undone} items={entries} keyOf={({ index }) => index} empty={words.nothing}>
        {({ index }) => <LogLines lines={describeEntry(table.match, index, language)} table={table} />}
      </Feed>
    </>
  );
}

export function RewindDialog({ table, to, onClose }: { readonly table: Table; readonly to: number; onClose(): void }) {
  const words = useWords(WORDS);
  const rewind = () => {
    table.submit([{ type: "rewind", to }]);
    onClose();
  };
  return (
    <Dialog title={words.title} onClose={onClose}>
      <Undone table={table} to={to} />
      <Button variant="primary" busy={table.busy} onClick={rewind}>
        {table.byAgreement ? words.offer : words.rewind}
      </Button>
    </Dialog>
  );
}
