import type { Game } from "../../../rules/rule-set.ts";
import type { PostCorrection } from "../../../text/thread/referee-thread.ts";

/** A pasted thread, and all that its reader has changed in how it is read. */
export interface ThreadDraft {
  readonly text: string;
  /** In place of those that the thread gave. */
  readonly settings?: Game["settings"];
  /** The id of the rule set that `settings` are for. A draft without one is the first rule set's. */
  readonly rules?: string;
  readonly corrections: Readonly<Record<number, PostCorrection>>;
  readonly adopted: readonly number[];
}

export const EMPTY_DRAFT: ThreadDraft = { text: "", corrections: {}, adopted: [] };

const lineCount = (text: string) => text.split("\n").length;

/** Changes are kept by line number, so they hold only while the posts stay on their lines. */
export function withText(draft: ThreadDraft, text: string): ThreadDraft {
  const isExtended = draft.text.trim() !== "" && text.startsWith(draft.text.trimEnd());
  const isRetouched = Math.abs(text.length - draft.text.length) <= 20 && text.trim() !== "";
  if (isExtended || (isRetouched && lineCount(text) === lineCount(draft.text))) return { ...draft, text };
  return { ...EMPTY_DRAFT, text, ...(isRetouched && { settings: draft.settings, rules: draft.rules }) };
}
