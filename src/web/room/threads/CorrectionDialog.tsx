import { MAX_POST_LENGTH } from "../../../room/limits.ts";
import type { Post } from "../../../room/room.ts";
import { bilingual } from "../../../text/language.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { useWords } from "../../ui/language.ts";
import { readStored, useStored } from "../../ui/stored.ts";
import { roomKey } from "../client/device.ts";
import { useVisit } from "../visit.ts";
import { isPostable, PostBox } from "./PostBox.tsx";

const WORDS = bilingual(
  {
    title: "投稿を訂正",
    text: "訂正後の文",
    about: "投稿には「訂正済み」と付きます。元の文は、全記録（JSON）には残ります。",
    save: "訂正する",
  },
  {
    title: "Correct the post",
    text: "The corrected text",
    about: "The post will say that it was corrected. Its first text stays in the whole record (JSON).",
    save: "Correct it",
  },
);

export function CorrectionDialog({ post, onClose }: { readonly post: Post; onClose(): void }) {
  const words = useWords(WORDS);
  const { room, act, busy } = useVisit();
  const key = roomKey(room.id, `correction.${post.number}`);
  const [text, setText] = useStored(key, post.text);
  const ready = isPostable(text, MAX_POST_LENGTH) && text !== post.text;
  const done = () => {
    const editedSince = readStored(key) !== text;
    if (editedSince) return;
    setText(undefined);
    onClose();
  };
  const save = () => ready && act({ type: "correct", post: post.number, text }, done);
  return (
    <Dialog title={words.title} onClose={onClose}>
      <PostBox label={words.text} text={text} limit={MAX_POST_LENGTH} onChange={setText} onSend={save} />
      <p className="muted">{words.about}</p>
      <Button variant="primary" busy={busy} disabled={!ready} onClick={save}>
        {words.save}
      </Button>
    </Dialog>
  );
}
