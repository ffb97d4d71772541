import { useEffect, useRef } from "react";
import { MAX_ROLEPLAY_LENGTH } from "../../../match/record.ts";
import { pendingRequests } from "../../../match/requests.ts";
import type { FighterId } from "../../../rules/rule-set.ts";
import { answerRoll, isRoll } from "../../../rules/step.ts";
import { isRoleplayApart } from "../../../text/forum/compose.ts";
import { bilingual } from "../../../text/language.ts";
import { nameOf, wordsOf } from "../../../text/rule-text.ts";
import { lookOf } from "../../match/table.ts";
import { PortraitPicker } from "../../story/PortraitPicker.tsx";
import { Button } from "../../ui/Button.tsx";
import { CopyButton } from "../../ui/copy.tsx";
import { useLanguage, useWords } from "../../ui/language.ts";
import { limitedText } from "../../ui/limited-text.ts";
import { Avatar } from "../../ui/look.tsx";
import { Notice } from "../../ui/Notice.tsx";
import type { LocalTable } from "../local-table.ts";
import { Picker } from "./Picker.tsx";
import styles from "./PostCard.module.css";
import type { NextPost } from "./use-post.ts";

const WORDS = bilingual(
  {
    title: (name: string) => `${name}の投稿`,
    skip: "投稿せず進む",
    theirsFirst: "相手が先に投稿した",
    roleplay: "ロール",
    placeholder: "ロール（セリフや行動。なくてもOK）",
    apart: "ロール（ＲＰスレ用。右のボタンでコピー）",
    unrolled: (roll: string) => `${roll}は振らない（失敗扱い）`,
    text: "投稿する文面",
    copyRoleplay: "ロールをコピー",
  },
  {
    title: (name) => `${name}'s post`,
    skip: "Skip this post",
    theirsFirst: "They posted first",
    roleplay: "Role-play",
    placeholder: "Role-play: words and deeds, if any",
    apart: "Role-play, for the RP thread",
    unrolled: (roll) => `Leave ${roll} unrolled, as a failure`,
    text: "The text to post",
    copyRoleplay: "Copy the RP",
  },
);

interface PostCardProps {
  readonly table: LocalTable;
  readonly post: NextPost;
  readonly me: FighterId;
}

/** A post being written: the action, the role-play and the finished text. The bar below the page copies it. */
export function PostCard({ table, post, me }: PostCardProps) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { match } = table;
  const name = nameOf(match.state, me);
  const awaited = pendingRequests(match).map(({ fighter }) => fighter);
  const optional = pendingRequests(match)
    .filter(isRoll)
    .find(({ fighter, skippable }) => fighter === me && skippable);
  const apart = isRoleplayApart(match, post.composition);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // The control that led here is gone, which would send a keyboard back to the top of the page.
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <section className={`card ${styles.post}`}>
      <div className={styles.head}>
        <Avatar name={name} look={lookOf(table, me)} size={24} />
        <h2 ref={heading} tabIndex={-1}>
          {words.title(name)}
        </h2>
        <Button variant="quiet" size="small" busy={table.busy} onClick={post.skip}>
          {awaited.includes(me) && awaited.length > 1 ? words.theirsFirst : words.skip}
        </Button>
      </div>
      {post.pick?.fighter === me && <Picker table={table} post={post} />}
      <PortraitPicker
        look={lookOf(table, me)}
        value={post.draft.portrait}
        onChange={(portrait) => post.edit({ portrait })}
      />
      <div className={styles.roleplay}>
        <textarea
          rows={3}
          aria-label={words.roleplay}
          placeholder={apart ? words.apart : words.placeholder}
          value={post.draft.roleplay}
          {...limitedText(MAX_ROLEPLAY_LENGTH, (roleplay) => post.edit({ roleplay }))}
        />
        {apart && (
          <CopyButton text={post.composed.roleplay} disabled={!post.composed.roleplay} iconOnly>
            {words.copyRoleplay}
          </CopyButton>
        )}
      </div>
      {post.problem && <Notice tone="error">{post.problem}</Notice>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section className={styles.text} aria-label={words.text} tabIndex={0}>
        {post.composed.text}
      </section>
      {optional && (
        <Button size="small" busy={table.busy} onClick={() => table.submit([answerRoll(optional, null)])}>
          {words.unrolled(wordsOf(match.rules, language).request(optional, match.state).name)}
        </Button>
      )}
    </section>
  );
}
