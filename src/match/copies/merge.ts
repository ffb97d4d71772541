import { itemAt } from "../../rules/result.ts";
import type { Move } from "../record.ts";
import { type Passage, written } from "../roleplay.ts";
import type { PassageChange } from "./passages.ts";
import type { Story } from "./story.ts";

/**
 * The moves that bring the saved copy to the inputs of the `followed` one, with the `changes` of role-play made. They only add to
 * its record, so whatever they undo is still there, and whatever refers to its entries by number still holds.
 */
export function mergingMoves(saved: Story, followed: Story, shared: number, changes: readonly PassageChange[]): Move[] {
  const edits = changes.flatMap(({ saved: own, arrived }) =>
    own ? { ...written(arrived ?? { ...own, text: "" }), replaces: own.index } : [],
  );
  const editedText = new Map(edits.map(({ replaces, text }) => [replaces, text]));
  const edited = (passage: Passage) => ({ ...passage, text: editedText.get(passage.index) ?? passage.text });
  const additions = changes.flatMap(({ after, saved: own, arrived }) => (!own && arrived ? { after, arrived } : []));
  const addedAt = (place: number) => additions.flatMap(({ after, arrived }) => (after === place ? arrived : []));
  const passagesAt = (after: number) =>
    after > shared
      ? itemAt(followed.passages, after)
      : [...itemAt(saved.passages, after).map(edited), ...addedAt(after)];

  // A record grows only at its end, so role-play from further back is put in its place by playing on from there.
  const from = additions[0]?.after ?? (followed === saved ? saved.inputs.length : shared);
  const firstUndone = saved.inputs[from];
  const moves: Move[] = firstUndone ? [{ type: "rewind", to: firstUndone.index }] : [];
  moves.push(...addedAt(from).map(written));
  for (let at = from; at < followed.inputs.length; at++) {
    const passages = passagesAt(at + 1).filter(({ text }) => text !== "");
    moves.push(itemAt((at < shared ? saved : followed).inputs, at).move, ...passages.map(written));
  }
  return [...edits, ...moves];
}
