import { Phrase } from "../../rules/phrase.ts";
import { splitPosts } from "../thread/posts.ts";
import { tagsIn } from "../thread/tags.ts";

const AMENDS = /(?:^| )(?:裁定|訂正|adjust(?:ed|ment)\b|correction\b)/i;

/**
 * The adjustments and corrections that pasted posts report, from the post at `line` on. They take both players'
 * agreement, so pasting never plays them.
 */
export function amendmentsIn(text: string, line: number): string[] {
  const split = splitPosts(text);
  const posts = split.ok ? split.value : [];
  const first = posts.findLastIndex((post) => post.line <= line);
  const tags = posts
    .slice(Math.max(0, first))
    .flatMap(({ body }) => body.flatMap(({ text }) => tagsIn(Phrase.of(text))));
  return [...new Set(tags.flatMap(({ text }) => text.raw.split(/、|, /)).filter((item) => AMENDS.test(item)))];
}
