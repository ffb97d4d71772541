import type { Match } from "../../../match/match.ts";
import { bilingual } from "../../../text/language.ts";
import { describeEntry } from "../../../text/log.ts";
import { nameOf, textOf } from "../../../text/rule-text.ts";
import { spell } from "../../../text/script/cursor.ts";
import type { PlayedPost } from "../../../text/thread/play-posts.ts";
import type { PostReading } from "../../../text/thread/read-post.ts";
import { useLanguage, useWords } from "../../ui/language.ts";
import { Badge } from "../../ui/Notice.tsx";
import styles from "./PostSummary.module.css";

const WORDS = bilingual(
  { dice: "出目", noDice: "出目なし", talk: "ロールのみ" },
  { dice: "dice", noDice: "no dice", talk: "RP only" },
);

interface FactsProps {
  readonly match: Match;
  readonly reading: PostReading;
  /** Undefined for a post that was not played. */
  readonly post?: PlayedPost;
}

/** What a post was read as: its declarations, its dice and its stated figures. */
export function PostFacts({ match, reading: { declared, dice, claims }, post }: FactsProps) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { notation, posts } = textOf(match.rules);
  const wantsDice = declared.some(posts.takesDie);
  const faces = post?.rolled ?? (wantsDice && dice?.ok ? dice.value : undefined);
  return (
    <>
      {[...new Set(declared.map((each) => spell(each, language)))].map((text) => (
        <Badge key={text} tone="info">
          {text}
        </Badge>
      ))}
      {declared.length === 0 && !faces && <Badge>{words.talk}</Badge>}
      {faces && <Badge tone="info">{`${words.dice} ${notation.writeDice(faces, match.state.settings)}`}</Badge>}
      {wantsDice && !faces && <Badge tone="warning">{words.noDice}</Badge>}
      {claims.map(({ stat, value }) => (
        <Badge key={stat} tone={post?.disputes.some((dispute) => dispute.stat === stat) ? "warning" : undefined}>
          {stat + value}
        </Badge>
      ))}
    </>
  );
}

/** The results that a post brought about. */
export function PostResults({ match, post: { from, to } }: { readonly match: Match; readonly post: PlayedPost }) {
  const language = useLanguage();
  const entries = Array.from({ length: to - from }, (_, offset) => from + offset);
  const lines = entries
    .filter((index) => match.record.entries[index]?.move.type !== "roleplay")
    .flatMap((index) => describeEntry(match, index, language))
    .filter(({ kind }) => kind === "result" || kind === "outcome");
  return lines.length > 0 && <p className={styles.results}>{lines.map(({ text }) => text).join("\n")}</p>;
}

export function PostRoleplay({ text }: { readonly text: string }) {
  return text !== "" && <p className={styles.roleplay}>{text}</p>;
}

export function PostSummary({ match, post, named }: { match: Match; post: PlayedPost; named: boolean }) {
  return (
    <>
      <p className={styles.facts}>
        {named && <b>{nameOf(match.state, post.reading.fighter)}</b>}
        <PostFacts match={match} reading={post.reading} post={post} />
      </p>
      <PostRoleplay text={post.reading.roleplay} />
      <PostResults match={match} post={post} />
    </>
  );
}
