import type { Game } from "../../../rules/rule-set.ts";
import { useStored } from "../../ui/stored.ts";
import { draftKey } from "../saves.ts";

/** The post being written. */
export interface PostDraft {
  readonly roleplay: string;
  /** The command picked so far, which holds only at the point of the match where it was picked. */
  readonly picked?: { readonly point: number; readonly command: Game["command"] };
  /** Where the post starts, if not after the last one. */
  readonly from?: number;
}

const EMPTY: PostDraft = { roleplay: "" };

export function usePostDraft(matchId: string): [PostDraft, (change: Partial<PostDraft>) => void] {
  const [draft, setDraft] = useStored(draftKey("post-draft", matchId), EMPTY);
  return [draft, (change) => setDraft({ ...draft, ...change })];
}
