import { type ReactNode, use, useSyncExternalStore } from "react";
import { bilingual } from "../../text/language.ts";
import { NotFound } from "../app/NotFound.tsx";
import { useWords } from "../ui/language.ts";
import { openSavedMatch, type SavedMatch } from "./saved-match.ts";

const MISSING = bilingual(
  "この対戦は、このブラウザに保存されていません。別の端末へ渡すときは、対戦画面の「共有」にあるリンクを使ってください。",
  'This match is not saved in this browser. To take a match to another device, use the link under "Share".',
);

const DELETED = bilingual("この対戦は削除されました。", "This match has been deleted.");

type Children = (saved: SavedMatch) => ReactNode;

function UntilDeleted({ saved, children }: { readonly saved: SavedMatch; readonly children: Children }) {
  const why = useWords(DELETED);
  const deleted = useSyncExternalStore(saved.subscribe, () => saved.snapshot().deleted);
  return deleted ? <NotFound why={why} /> : children(saved);
}

export function WithSavedMatch({ id, children }: { readonly id: string; readonly children: Children }) {
  const missing = useWords(MISSING);
  const saved = use(openSavedMatch(id));
  return saved ? <UntilDeleted saved={saved}>{children}</UntilDeleted> : <NotFound why={missing} />;
}
