import { useMemo, useState } from "react";
import { entryCount } from "../../match/moments.ts";
import { pendingRequests } from "../../match/requests.ts";
import type { FighterId } from "../../rules/rule-set.ts";
import { amendmentsIn } from "../../text/forum/amendments.ts";
import type { LineProblem } from "../../text/problem.ts";
import { type Answer, readAnswer } from "../../text/thread/answer.ts";
import type { Dispute } from "../../text/thread/claims.ts";
import { useLanguage } from "../ui/language.ts";
import { useStored } from "../ui/stored.ts";
import type { LocalTable } from "./local-table.ts";
import { draftKey } from "./saves.ts";
import type { Session } from "./session.ts";

/** What stands in the field for the other side's posts, and how it reads. */
export interface Pasted {
  /** Whose a post is, unless it has a fighter's name on it. */
  readonly fighter: FighterId;
  readonly text: string;
  readonly answer: Answer | undefined;
  readonly failure: LineProblem | undefined;
  /** Whether any of it can be played. */
  readonly isNews: boolean;
  /** One wrong figure makes every later one wrong, so only the first is raised. */
  readonly dispute: Dispute | undefined;
  /** What the new posts, or else the last, say was adjusted or corrected. */
  readonly amendments: readonly string[];
  readonly adopted: boolean;
  setText(text: string): void;
  toggleAdopted(): void;
  play(): void;
}

function likelyAuthor({ match, poster }: Session): FighterId {
  const awaited = pendingRequests(match).map(({ fighter }) => fighter);
  return [...awaited, ...match.state.settings.fighters.keys()].find((fighter) => fighter !== poster) ?? 0;
}

export function usePasted({ match, session, advance }: LocalTable, matchId: string): Pasted {
  const language = useLanguage();
  const fighter = likelyAuthor(session);
  const [text, store] = useStored(draftKey("answer", matchId), "");
  const [adopted, setAdopted] = useState<readonly number[]>([]);
  const { read, asPosted } = useMemo(() => {
    if (text.trim() === "") return {};
    const asPosted = readAnswer(match, text, fighter, { language });
    return { asPosted, read: adopted[0] ? readAnswer(match, text, fighter, { language, adopted }) : asPosted };
  }, [match, text, fighter, language, adopted]);
  const setText = (entry: string) => {
    store(entry || undefined);
    setAdopted([]);
  };
  const answer = read?.ok ? read.value : undefined;
  const failure = read?.ok ? read.value.failure : read?.refusal;
  const [dispute] = asPosted?.ok ? asPosted.value.posts.flatMap(({ disputes }) => disputes) : [];
  const firstNew = answer?.posts[0]?.reading.line ?? failure?.line ?? Infinity;
  const amendments = useMemo(() => amendmentsIn(text, firstNew), [text, firstNew]);
  return {
    fighter,
    text,
    answer,
    failure,
    isNews: answer !== undefined && entryCount(answer.match) > entryCount(match),
    dispute,
    amendments,
    adopted: adopted.length > 0,
    setText,
    toggleAdopted: () => setAdopted(adopted.length > 0 || !dispute ? [] : [dispute.line]),
    play() {
      if (!answer) return;
      // Posts that could not be played stay, to be mended.
      setText(failure ? text : answer.later);
      advance(answer.match);
    },
  };
}
