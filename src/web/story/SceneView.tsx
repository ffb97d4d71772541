import { type ReactNode, useMemo } from "react";
import type { Match } from "../../match/match.ts";
import { entryAt } from "../../match/moments.ts";
import { bilingual } from "../../text/language.ts";
import { nameOf } from "../../text/rule-text.ts";
import { type Card, cardOf } from "../../text/story/card.ts";
import type { Beat, Scene, StoryPost } from "../../text/story/scenes.ts";
import { runsOf } from "../../text/story/speech.ts";
import { lookOf, type Table } from "../match/table.ts";
import { useLanguage, useWords } from "../ui/language.ts";
import { lookStyle } from "../ui/look.tsx";
import { BeatCard } from "./BeatCard.tsx";
import { Moments } from "./Moments.tsx";
import { Portrait } from "./Portrait.tsx";
import styles from "./SceneView.module.css";

const TURN = bilingual(
  (turn: number) => `第${turn}ターン`,
  (turn) => `Turn ${turn}`,
);

export function TurnHeading({ turn }: { readonly turn: number }) {
  return <p className={styles.turn}>{useWords(TURN)(turn)}</p>;
}

function useCard(match: Match, beat: Beat | undefined): Card | undefined {
  const language = useLanguage();
  const last = beat && entryAt(match, beat.to - 1);
  // The past never changes, so a beat is known by its ends.
  const card = useMemo(() => beat && cardOf(match, beat, language), [beat?.from, last, language]);
  return card && card.rolls.length + card.gist.length > 0 ? card : undefined;
}

/** A note about the rolls is the player's own word, so its brackets are no actions. */
export function PostWords({ post: { text, thread } }: { readonly post: StoryPost }) {
  if (thread !== "roleplay") return <p className={styles.note}>{text}</p>;
  return (
    <p className={styles.words}>
      {runsOf(text).map((run, place) => (run.kind === "action" ? <i key={place}>{run.text}</i> : run.text))}
    </p>
  );
}

interface SceneViewProps {
  readonly table: Pick<Table, "match" | "looks">;
  readonly scene: Scene;
  /** Ends the line with the name: marks, and a button for the post. */
  readonly byline?: ReactNode;
  /** A button beside an entry's working. */
  action?(index: number): ReactNode;
}

/** One post of the timeline, with the dice that went with it. */
export function SceneView({ table, scene: { post, beat }, byline, action }: SceneViewProps) {
  const { match } = table;
  const card = useCard(match, beat);
  if (!post && !card) return null;
  const fighter = post?.fighter ?? beat?.fighter ?? null;
  const author = fighter === null ? undefined : { name: nameOf(match.state, fighter), look: lookOf(table, fighter) };
  return (
    <article className={styles.scene} style={author && lookStyle(author.look)} data-told={post?.thread === "roleplay"}>
      {author && (
        <div className={styles.face}>
          <Portrait {...author} choice={post?.portrait} />
        </div>
      )}
      <div className={styles.body}>
        <div className={styles.byline}>
          {author && <b>{author.name}</b>}
          {post && author?.look.title && <small>{author.look.title}</small>}
          {byline}
        </div>
        {post && <PostWords post={post} />}
        {card && <BeatCard table={table} card={card} action={action} />}
      </div>
      {card && <Moments match={match} card={card} />}
    </article>
  );
}
