import { itemAt } from "../../rules/result.ts";
import type { Passage } from "../roleplay.ts";
import type { Story } from "./story.ts";

/** A piece of role-play that only one copy has, or that reads differently in the two. */
export interface PassageChange {
  /** How many inputs come before it. */
  readonly after: number;
  readonly saved?: Passage;
  readonly arrived?: Passage;
  /** The copy that wrote, edited or removed it last. Undefined if each wrote a text that the other has not read. */
  readonly newer?: "saved" | "arrived";
}

function takeOut(passages: Passage[], fits: (passage: Passage) => boolean): Passage | undefined {
  const at = passages.findIndex(fits);
  return at < 0 ? undefined : passages.splice(at, 1)[0];
}

function changesAt(saved: Story, arrived: Story, after: number): PassageChange[] {
  const unpaired = [...itemAt(arrived.passages, after)];
  const changed = itemAt(saved.passages, after).filter(
    (own) => !takeOut(unpaired, ({ fighter, text }) => fighter === own.fighter && text === own.text),
  );
  const ownChanges = changed.map((own): PassageChange => {
    const theirs = takeOut(unpaired, ({ fighter }) => fighter === own.fighter);
    const readThere = arrived.hasRead(after, own);
    const readHere = theirs ? saved.hasRead(after, theirs) : !readThere;
    const newer = readThere === readHere ? undefined : readThere ? "arrived" : "saved";
    return { after, saved: own, arrived: theirs, newer };
  });
  const additions = unpaired.map(
    (theirs): PassageChange => ({ after, arrived: theirs, newer: saved.hasRead(after, theirs) ? "saved" : "arrived" }),
  );
  return [...ownChanges, ...additions];
}

/** How the role-play differs, before, among and just after the inputs that both copies share. */
export const passageChanges = (saved: Story, arrived: Story, shared: number): PassageChange[] =>
  Array.from({ length: shared + 1 }, (_, after) => changesAt(saved, arrived, after)).flat();
