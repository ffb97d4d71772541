import { Eye, Menu } from "lucide-react";
import { bilingual } from "../../text/language.ts";
import { Button } from "../ui/Button.tsx";
import { useWords } from "../ui/language.ts";
import { Badge } from "../ui/Notice.tsx";
import { Connection } from "./Connection.tsx";
import styles from "./RoomBar.module.css";
import { useVisit } from "./visit.ts";

const WORDS = bilingual(
  {
    watching: "観戦",
    menu: "メニュー",
  },
  {
    watching: "Watching",
    menu: "Menu",
  },
);

export function RoomBar({ title, onMenu }: { readonly title: string; onMenu(): void }) {
  const words = useWords(WORDS);
  const { connection, player, invitedTo } = useVisit();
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
      <Connection connection={connection} />
      <Button size="small" icon={Menu} onClick={onMenu}>
        {words.menu}
      </Button>
    </div>
  );
}
