import { PenLine } from "lucide-react";
import { bilingual } from "../../../text/language.ts";
import { Button } from "../../ui/Button.tsx";
import { CopyButton } from "../../ui/copy.tsx";
import { useWords } from "../../ui/language.ts";
import type { LocalTable } from "../local-table.ts";
import type { NextPost } from "./use-post.ts";

const WORDS = bilingual(
  { copy: "投稿をコピー", again: "もう一度コピー", write: "投稿を書く" },
  { copy: "Copy the post", again: "Copy it again", write: "Write a post" },
);

/** The bar's main button: whatever there is to do with a post now. */
export function PostButton({ table, post }: { readonly table: LocalTable; readonly post: NextPost }) {
  const words = useWords(WORDS);
  const { session } = table;
  const { phase } = post;
  const last = phase === "die" && post.last;
  // The bar is within reach from anywhere on the page, and what it leads to is at the top.
  const leadingOn = (act: () => void) => () => {
    act();
    if (phase) scrollTo(0, 0);
  };
  if (last) return <CopyButton text={last.text}>{words.again}</CopyButton>;
  if (phase && phase !== "write") {
    return (
      <Button icon={PenLine} busy={table.busy} onClick={leadingOn(post.begin)}>
        {words.write}
      </Button>
    );
  }
  return (
    <CopyButton
      text={post.composed.text}
      variant={session.typedDice ? "primary" : "plain"}
      disabled={post.problem !== undefined}
      busy={table.busy}
      onCopied={leadingOn(post.copied)}
    >
      {words.copy}
    </CopyButton>
  );
}
