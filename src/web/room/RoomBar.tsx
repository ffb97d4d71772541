import { Eye, Menu } from "lucide-react";
import { bilingual } from "../../text/language.ts";
import { Button } from "../ui/Button.tsx";
import { useWords } from "../ui/language.ts";
import { Badge, Notice } from "../ui/Notice.tsx";
import { isUnanswered, useQueue } from "./browser/use-outbox.ts";
import styles from "./RoomBar.module.css";
import unsentStyles from "./Unsent.module.css";
import { useVisit } from "./visit.ts";

const WORDS = bilingual(
  {
    connection: { live: "オンライン", connecting: "接続中", lost: "オフライン" },
    lost: "接続が切れています。表示は古いかもしれません。つながり次第、自動で追いつきます。",
    watching: "観戦",
    menu: "メニュー",
  },
  {
    connection: { live: "Online", connecting: "Connecting", lost: "Offline" },
    lost: "The connection is down, so this may be out of date. It will catch up by itself.",
    watching: "Watching",
    menu: "Menu",
  },
);

export function RoomBar({ title, onMenu }: { readonly title: string; onMenu(): void }) {
  const words = useWords(WORDS);
  const { connection, player, invitedTo } = useVisit();
  // What is being sent has a line of its own, in the same place.
  const sending = useQueue().some(isUnanswered);
  return (
    <div className={styles.bar}>
      <b className={styles.title} aria-hidden>
        {title}
      </b>
      {player === null && invitedTo === null && (
        <Badge>
          <Eye size={13} aria-hidden />
          {words.watching}
        </Badge>
      )}
      <span className={styles.connection} data-connection={connection}>
        {words.connection[connection]}
      </span>
      <Button size="small" icon={Menu} onClick={onMenu}>
        {words.menu}
      </Button>
      <div role="status" className={unsentStyles.status}>
        {connection === "lost" && !sending && <Notice tone="warning">{words.lost}</Notice>}
      </div>
    </div>
  );
}
