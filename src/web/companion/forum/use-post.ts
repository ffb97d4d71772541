import { useMemo } from "react";
import { play, playAll } from "../../../match/match.ts";
import { entryCount, type Match } from "../../../match/moments.ts";
import type { Move } from "../../../match/record.ts";
import { pendingRequests } from "../../../match/requests.ts";
import { unwrap } from "../../../rules/result.ts";
import type { FighterId, Game } from "../../../rules/rule-set.ts";
import { isRoll } from "../../../rules/step.ts";
import { type ComposedPost, type Composition, composePost } from "../../../text/forum/compose.ts";
import { checkedRoleplay } from "../../../text/script/roleplay.ts";
import { useScreens } from "../../match/use-screens.ts";
import { useLanguage } from "../../ui/language.ts";
import { useStored } from "../../ui/stored.ts";
import type { LocalTable } from "../local-table.ts";
import { playUnasked, stepped } from "../session.ts";
import { type PostDraft, usePostDraft } from "./draft.ts";
import { type ForumPhase, phaseOf } from "./phase.ts";
import {
  chosenStartOf,
  passageIn,
  playedCount,
  postJustCopied,
  roleplayIn,
  standingStart,
  unpostedFrom,
  withPostCopied,
  withPostTakenBack,
} from "./posts.ts";
import { useTemplates } from "./templates.ts";

/** The open decision, with the command that stands picked for it. */
export interface PickedCommand {
  readonly fighter: FighterId;
  readonly command: Game["command"];
  /** The match with that command played. */
  readonly match: Match;
}

/** The next post, and where its writer stands in the forum's round of write, post and roll. */
export interface NextPost {
  /** Undefined for someone who types in both sides, or whose device rolls. */
  readonly phase: ForumPhase | "unposted" | undefined;
  readonly draft: PostDraft;
  readonly pick: PickedCommand | undefined;
  /** The match as the post leaves it. */
  readonly match: Match;
  readonly composition: Composition;
  readonly composed: ComposedPost;
  /** The last post, to copy again. Until anything follows it, an edit of its role-play is in it. */
  readonly last: ComposedPost | undefined;
  /** Why the role-play cannot be kept. */
  readonly problem: string | undefined;
  edit(change: Partial<PostDraft>): void;
  choose(command: Game["command"]): void;
  copied(): void;
  /** Goes on without a post. What it would have said waits for the next. */
  skip(): void;
  /** Writes a post although none is due. */
  begin(): void;
  /** Returns to writing the post that was just copied, while that is possible. */
  readonly rewrite: (() => void) | undefined;
}

export const useOneThread = () => useStored("post-one-thread", false);

function decisionKey(match: Match): string {
  const request = pendingRequests(match).find((open) => !isRoll(open));
  return [match.state.turn, request?.fighter, request?.kind].join();
}

function usePick({ match, session }: LocalTable, { picks }: PostDraft): PickedCommand | undefined {
  const { quickChoice } = useScreens(match.rules);
  const fighter = pendingRequests(match).find((request) => !isRoll(request))?.fighter;
  return useMemo(() => {
    if (!quickChoice || fighter === undefined || session.bots[fighter]) return undefined;
    const kept = picks?.[decisionKey(match)];
    for (const command of [...(kept ? [kept] : []), quickChoice.usual(match.state, fighter)]) {
      const played = play(match, { type: "command", fighter, command });
      if (played.ok) return { fighter, command, match: played.value };
    }
  }, [quickChoice, fighter, match, session.bots, picks]);
}

export function useNextPost(table: LocalTable, matchId: string): NextPost {
  const { match, session } = table;
  const { poster } = session;
  const language = useLanguage();
  const [draft, edit] = usePostDraft(matchId);
  const [together] = useOneThread();
  const template = useTemplates().chosen.text;
  const pick = usePick(table, draft);
  const { wish } = draft;

  const due = poster !== null && session.typedDice ? phaseOf(session, poster, pick !== undefined) : undefined;
  const wished = due && wish?.at === playedCount(match) ? wish.write : undefined;
  const phase = wished ? "write" : wished === false && due === "write" ? "unposted" : due;
  const own = phase === "write" && pick?.fighter === poster ? pick : undefined;
  const roleplay =
    phase === "write" && poster !== null && draft.roleplay.trim()
      ? checkedRoleplay(poster, draft.roleplay, draft.portrait)
      : undefined;

  const justCopied = postJustCopied(session);
  // Outside the round of posts, a second copy is the same post again, perhaps in another template.
  const again = due ? undefined : justCopied;
  const posts = again ? session.posts.slice(0, -1) : session.posts;
  const declared = own ? playUnasked(own.match, session) : match;
  const composition = {
    language,
    template,
    poster,
    together,
    since: Math.min(unpostedFrom({ ...session, posts }), entryCount(match)),
    from: standingStart(match, draft.from ?? (again && chosenStartOf(session, again))),
    roleplay: roleplay?.ok ? roleplay.value.text : "",
  };
  const composed = composePost(declared, composition);
  const edited =
    justCopied && justCopied.to < entryCount(match)
      ? composePost(match, {
          ...composition,
          since: unpostedFrom({ ...session, posts: session.posts.slice(0, -1) }),
          from: chosenStartOf(session, justCopied),
          roleplay: roleplayIn(match, justCopied),
        })
      : undefined;

  return {
    phase,
    draft,
    pick,
    match: declared,
    composition,
    composed,
    last: edited ?? session.posts.at(-1),
    problem: roleplay?.ok === false ? roleplay.refusal.message[language] : undefined,
    edit,
    choose: (command) => edit({ picks: { ...draft.picks, [decisionKey(match)]: command } }),
    copied() {
      const moves: Move[] = [
        ...(roleplay?.ok ? [roleplay.value] : []),
        ...(own ? [{ type: "command", fighter: own.fighter, command: own.command } as const] : []),
      ];
      const played = playUnasked(unwrap(playAll(match, moves)), session);
      table.step((now) => {
        edit({ from: undefined, wish: undefined, ...(roleplay && { roleplay: "", portrait: undefined }) });
        return withPostCopied({ ...now, posts }, played, composition.from ?? composition.since, composed);
      });
    },
    skip() {
      edit({ wish: { at: playedCount(declared), write: false } });
      if (own) table.step((now) => stepped(now, declared));
    },
    begin: () => edit({ wish: { at: playedCount(match), write: true } }),
    rewrite:
      due &&
      justCopied &&
      (() => {
        const back = withPostTakenBack(session, justCopied);
        edit({
          // The next post may have been begun already.
          roleplay: [back.roleplay, draft.roleplay].filter(Boolean).join("\n"),
          portrait: passageIn(match, justCopied)?.portrait ?? draft.portrait,
          from: chosenStartOf(session, justCopied),
          wish: { at: playedCount(back.session.match), write: true },
        });
        table.update(() => back.session);
      }),
  };
}
