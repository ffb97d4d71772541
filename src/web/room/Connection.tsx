import { bilingual } from "../../text/language.ts";
import { useWords } from "../ui/language.ts";
import { Notice } from "../ui/Notice.tsx";
import { isUnanswered, useQueue } from "./browser/use-outbox.ts";
import styles from "./Connection.module.css";
import type { Snapshot } from "./client/snapshots.ts";
import unsentStyles from "./Unsent.module.css";

const WORDS = bilingual(
  {
    lamp: { live: "オンライン", connecting: "接続中", lost: "オフライン" },
    lost: "接続が切れています。表示は古いかもしれません。つながり次第、自動で追いつきます。",
  },
  {
    lamp: { live: "Online", connecting: "Connecting", lost: "Offline" },
    lost: "The connection is down, so this may be out of date. It will catch up by itself.",
  },
);

/** A lamp for a room or an event, and a notice over the page while the connection is down. */
export function Connection({ connection }: Pick<Snapshot<unknown>, "connection">) {
  const words = useWords(WORDS);
  // What is being sent has a line of its own, in the same place.
  const sending = useQueue().some(isUnanswered);
  return (
    <>
      <span className={styles.connection} data-connection={connection}>
        {words.lamp[connection]}
      </span>
      <div role="status" className={unsentStyles.status}>
        {connection === "lost" && !sending && <Notice tone="warning">{words.lost}</Notice>}
      </div>
    </>
  );
}
