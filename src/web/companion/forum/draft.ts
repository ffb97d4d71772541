import type { Game } from "../../../rules/rule-set.ts";
import { useStored } from "../../ui/stored.ts";
import { draftKey } from "../saves.ts";

/** The post being written. */
export interface PostDraft {
  readonly roleplay: string;
  readonly portrait?: number;
  /** The command picked for each decision. It outlasts an adjustment, a correction and an undo. */
  readonly picks?: Readonly<Record<string, Game["command"]>>;
  /** Where the post starts, if not after the last one. */
  readonly from?: number;
  /** The player's own word on whether to write, which holds while play stands at `at` entries. */
  readonly wish?: { readonly at: number; readonly write: boolean };
}

const EMPTY: PostDraft = { roleplay: "" };

export function usePostDraft(matchId: string): [PostDraft, (change: Partial<PostDraft>) => void] {
  const [draft, setDraft] = useStored(draftKey("post-draft", matchId), EMPTY);
  return [draft, (change) => setDraft({ ...draft, ...change })];
}
