import { SendHorizontal } from "lucide-react";
import { type Ref, useState } from "react";
import type { Thread } from "../../../room/actions.ts";
import { MAX_POST_LENGTH, MAX_SPECTATOR_POST_LENGTH } from "../../../room/limits.ts";
import { MAX_NAME_LENGTH } from "../../../rules/names.ts";
import { bilingual } from "../../../text/language.ts";
import { useTapGuard } from "../../match/table.ts";
import { PortraitPicker } from "../../story/PortraitPicker.tsx";
import { Button } from "../../ui/Button.tsx";
import { useWords } from "../../ui/language.ts";
import { limitedText } from "../../ui/limited-text.ts";
import { useStored } from "../../ui/stored.ts";
import { clearSent, useDraft } from "../browser/drafts.ts";
import { seatLook, seatName } from "../names.ts";
import { useVisit } from "../visit.ts";
import styles from "./Composer.module.css";
import { isPostable, PostBox } from "./PostBox.tsx";

const WORDS = bilingual(
  {
    boxes: { referee: "判定についての連絡", roleplay: "ロールを書く", spectators: "応援・質問・相談" },
    closing: "締めのロールを書く",
    send: "投稿",
    keys: "Ctrl+Enterでも投稿できます",
    speaker: "投稿するキャラクター",
    name: "お名前（なくてもかまいません）",
    closed: "このスレッドは、対戦者が閉じています。",
  },
  {
    boxes: { referee: "A note about the rolls", roleplay: "Write your role-play", spectators: "Cheer, ask or talk" },
    closing: "Write your closing words",
    send: "Post",
    keys: "Ctrl+Enter posts too",
    speaker: "Post as",
    name: "Your name (optional)",
    closed: "The players have closed this thread.",
  },
);

export function Composer({ thread, ref }: { readonly thread: Thread; readonly ref?: Ref<HTMLTextAreaElement> }) {
  const words = useWords(WORDS);
  const { room, mySeats, organises, send } = useVisit();
  const [draft, edit] = useDraft(room, thread);
  const [name, setName] = useStored("spectator-name", "");
  const [chosen, choose] = useState<number>();
  const [busy, guard] = useTapGuard();
  const seat = mySeats.find((mine) => mine === chosen) ?? mySeats[0];
  if (thread === "spectators" && !room.spectatorsOpen) return <p className="muted">{words.closed}</p>;
  if (thread !== "spectators" && seat === undefined) return null;

  const limit = seat === undefined ? MAX_SPECTATOR_POST_LENGTH : MAX_POST_LENGTH;
  const postable = isPostable(draft.text, limit);
  const post = async () => {
    const author =
      seat === undefined ? { name: (!organises && name.trim()) || undefined } : { seat, portrait: draft.portrait };
    if (await send({ type: "post", thread, text: draft.text, ...author }, { id: draft.id })) {
      clearSent(room, thread, draft);
    }
  };
  const submit = () => postable && guard(post);
  return (
    <div className={styles.composer}>
      {seat === undefined && !organises && (
        <input
          aria-label={words.name}
          placeholder={words.name}
          value={name}
          {...limitedText(MAX_NAME_LENGTH, setName)}
        />
      )}
      {mySeats.length > 1 && (
        <select aria-label={words.speaker} value={seat} onChange={({ target }) => choose(Number(target.value))}>
          {mySeats.map((mine) => (
            <option key={mine} value={mine}>
              {seatName(room, mine)}
            </option>
          ))}
        </select>
      )}
      {thread === "roleplay" && seat !== undefined && (
        <PortraitPicker
          look={seatLook(room, seat)}
          value={draft.portrait}
          onChange={(portrait) => edit({ portrait })}
        />
      )}
      <PostBox
        ref={ref}
        label={thread === "roleplay" && room.state?.outcome ? words.closing : words.boxes[thread]}
        text={draft.text}
        limit={limit}
        onChange={(text) => edit({ text })}
        onSend={submit}
      />
      <Button
        variant="primary"
        icon={SendHorizontal}
        iconOnly
        title={words.keys}
        busy={busy}
        disabled={!postable}
        onClick={submit}
      >
        {words.send}
      </Button>
    </div>
  );
}
