import { effectiveEntries } from "../history.ts";
import { isOutdated, type Match, playAll } from "../match.ts";
import { entriesFrom } from "../moments.ts";
import { sameJson } from "../patch.ts";
import { mergingMoves } from "./merge.ts";
import { type PassageChange, passageChanges } from "./passages.ts";
import { extendsRecord, type Story, storiesOf } from "./story.ts";

/** How a copy that has arrived, in a link or a file, stands to a saved one. */
export type Relation = "same" | "continues" | "older" | "diverged";

export interface Comparison {
  readonly relation: Relation;
  readonly sameTerms: boolean;
  /** The saved copy's entries for the inputs with which both copies begin. */
  readonly shared: readonly number[];
  /** Each copy's entries that are in effect there and not in the other: inputs and role-play, in order. */
  readonly onlySaved: readonly number[];
  readonly onlyArrived: readonly number[];
  /**
   * The saved copy with further entries, which take in what arrived. Undefined if there is nothing to take, or if it
   * cannot be played there.
   */
  readonly updated?: Match;
}

function entriesBeyond({ inputs, passages }: Story, shared: number): number[] {
  return [...inputs.slice(shared), ...passages.slice(shared + 1).flat()].map(({ index }) => index);
}

/** Whether `reader` has held all that `other` holds past the shared inputs. If so, it is ahead, or has rewound on purpose. */
const hasPassed = (reader: Story, other: Story, shared: number): boolean =>
  reader.hasSeen(other) &&
  other.passages.every((passages, after) => after <= shared || passages.every((each) => reader.hasRead(after, each)));

/** The copy whose inputs are the later ones, if that can be told. Where they are the same, it is the saved one. */
function leaderOf(saved: Story, arrived: Story, shared: number): Story | undefined {
  if (saved.paths.at(-1) === arrived.paths.at(-1)) return saved;
  const [savedPassed, arrivedPassed] = [hasPassed(saved, arrived, shared), hasPassed(arrived, saved, shared)];
  if (savedPassed === arrivedPassed) return undefined;
  return savedPassed ? saved : arrived;
}

const inOrder = (entries: readonly number[]) => entries.toSorted((one, other) => one - other);

/** A record that only adds to the other is plainly the later one. Others are judged by what each has held. */
function relationOf(
  saved: Story,
  arrived: Story,
  leader: Story | undefined,
  changes: readonly PassageChange[],
): Relation {
  if (saved.paths.at(-1) === arrived.paths.at(-1) && changes.length === 0) return "same";
  if (extendsRecord(arrived, saved)) return "continues";
  if (extendsRecord(saved, arrived)) return "older";
  if (!leader || changes.some(({ newer }) => !newer)) return "diverged";
  return leader === arrived || changes.some(({ newer }) => newer === "arrived") ? "continues" : "older";
}

function compareStories(saved: Story, arrived: Story): Comparison {
  const shared = saved.paths.findLastIndex((path, count) => path === arrived.paths[count]);
  const allChanges = passageChanges(saved, arrived, shared);
  const leader = leaderOf(saved, arrived, shared);
  const relation = relationOf(saved, arrived, leader, allChanges);
  const onlyAdds = extendsRecord(arrived, saved);

  // Where each copy is ahead in something, this device keeps what it is ahead in, and the rest is the difference.
  const blends = relation !== "older" && !onlyAdds;
  const changes = blends ? allChanges.filter(({ newer }) => newer !== "saved") : allChanges;
  const followed = blends && leader === saved ? saved : arrived;
  const only = (story: Story, side: "saved" | "arrived") => [
    ...changes.flatMap((change) => change[side]?.index ?? []),
    ...(followed === saved ? [] : entriesBeyond(story, shared)),
  ];
  const [onlySaved, onlyArrived] = [inOrder(only(saved, "saved")), inOrder(only(arrived, "arrived"))];

  // Entry for entry where that is possible, so that the two records stay alike and the next link compares exactly.
  const moves =
    onlyAdds && !isOutdated(saved.match)
      ? entriesFrom(arrived.match, saved.moves.length).map(({ move }) => move)
      : mergingMoves(saved, followed, shared, changes);
  const bringsNothing = moves.length === 0 || (relation === "older" && onlyArrived.length === 0);
  const played = bringsNothing ? undefined : playAll(saved.match, moves);
  return {
    relation: relation === "continues" && !played?.ok ? "diverged" : relation,
    sameTerms: true,
    shared: saved.inputs.slice(0, shared).map(({ index }) => index),
    onlySaved,
    onlyArrived,
    updated: played?.ok ? played.value : undefined,
  };
}

export function compareCopies(saved: Match, arrived: Match): Comparison {
  if (saved.rules.id === arrived.rules.id && sameJson(saved.state.settings, arrived.state.settings)) {
    return compareStories(...storiesOf(saved, arrived));
  }
  const all = (match: Match) => effectiveEntries(match).map(({ index }) => index);
  return { relation: "diverged", sameTerms: false, shared: [], onlySaved: all(saved), onlyArrived: all(arrived) };
}
