import { type ReactNode, use } from "react";
import { bilingual } from "../../text/language.ts";
import { NotFound } from "../app/NotFound.tsx";
import { useWords } from "../ui/language.ts";
import { openSavedMatch, type SavedMatch } from "./saved-match.ts";

const MISSING = bilingual(
  "この対戦は、このブラウザに保存されていません。別の端末へ渡すときは、対戦画面の「共有」にあるリンクを使ってください。",
  'This match is not saved in this browser. To take a match to another device, use the link under "Share".',
);

export function WithSavedMatch({ id, children }: { readonly id: string; children(saved: SavedMatch): ReactNode }) {
  const missing = useWords(MISSING);
  const saved = use(openSavedMatch(id));
  return saved ? children(saved) : <NotFound why={missing} />;
}
