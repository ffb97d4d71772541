import { useMemo } from "react";
import { bilingual } from "../../../text/language.ts";
import { postToAnswer } from "../../../text/story/room-posts.ts";
import { Portrait } from "../../story/Portrait.tsx";
import { PostWords } from "../../story/SceneView.tsx";
import { useWords } from "../../ui/language.ts";
import { lookStyle } from "../../ui/look.tsx";
import { seatLook, seatName } from "../names.ts";
import { useVisit } from "../visit.ts";
import styles from "./LastWords.module.css";

const LABEL = bilingual(
  (name: string) => `${name}の直前のロール`,
  (name) => `What ${name} last wrote`,
);

/** The post that the player is answering, for a screen on which the timeline is far below the box. */
export function LastWords() {
  const label = useWords(LABEL);
  const { room, mySeats } = useVisit();
  const post = useMemo(() => postToAnswer(room, mySeats), [room, mySeats]);
  if (!post || post.fighter === null) return null;
  const [name, look] = [seatName(room, post.fighter), seatLook(room, post.fighter)];
  return (
    <div className={styles.last} style={lookStyle(look)}>
      <div className={styles.author}>
        <Portrait name={name} look={look} choice={post.portrait} />
        <b>{name}</b>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section key={post.id} aria-label={label(name)} tabIndex={0}>
        <PostWords post={post} />
      </section>
    </div>
  );
}
