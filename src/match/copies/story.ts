import { itemAt } from "../../rules/result.ts";
import type { FighterId } from "../../rules/rule-set.ts";
import { type EffectiveEntry, effectiveEntries } from "../history.ts";
import type { Match } from "../moments.ts";
import { isInput, type Move, moveSchema } from "../record.ts";
import { type Passage, roleplayOf } from "../roleplay.ts";

/** One copy of a match, in terms that do not depend on how its entries happen to be numbered. */
export interface Story {
  readonly match: Match;
  /** Each entry's move, spelt alike wherever it was made. */
  readonly moves: readonly string[];
  /** The inputs in effect. */
  readonly inputs: readonly EffectiveEntry[];
  /** `paths[n]` stands for the first n of those inputs. It is equal in two copies exactly if the inputs are. */
  readonly paths: readonly number[];
  /** `passages[n]` is the role-play in effect that was written after n of those inputs. */
  readonly passages: readonly (readonly Passage[])[];
  /** Whether this copy has ever stood where the other stands. */
  hasSeen(other: Story): boolean;
  /** Whether this copy has ever held that text after so many inputs, though it may have been edited or undone. */
  hasRead(after: number, passage: Passage): boolean;
}

const inKeyOrder = (_: string, value: unknown) =>
  value && typeof value === "object" && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
    : value;

const textKey = (after: number, { fighter, text }: { fighter: FighterId; text: string }) =>
  `${after} ${fighter} ${text}`;

function storyOf(match: Match, pathNumbers: Map<string, number>): Story {
  const schema = moveSchema(match.rules);
  // Dice are the same dice, whether they were rolled on this device or typed in from a post.
  const spell = (move: Move) =>
    JSON.stringify({ ...(schema.safeParse(move).data ?? move), onDevice: undefined }, inKeyOrder);
  const moves = match.record.entries.map(({ move }) => spell(move));

  const places = [{ path: 0, inputs: 0 }];
  const texts = new Set<string>();
  for (const [index, { move }] of match.record.entries.entries()) {
    const before = itemAt(places, index);
    if (move.type === "roleplay") texts.add(textKey(itemAt(places, move.replaces ?? index).inputs, move));
    if (!isInput(move)) {
      places.push(move.type === "rewind" ? itemAt(places, move.to) : before);
      continue;
    }
    const step = `${before.path} ${moves[index]}`;
    const path = pathNumbers.get(step) ?? pathNumbers.size + 1;
    pathNumbers.set(step, path);
    places.push({ path, inputs: before.inputs + 1 });
  }

  const inputs = effectiveEntries(match);
  const paths = [0, ...inputs.map(({ index }) => itemAt(places, index + 1).path)];
  const passages = paths.map((): Passage[] => []);
  for (const passage of roleplayOf(match)) itemAt(passages, itemAt(places, passage.index).inputs).push(passage);
  return {
    match,
    moves,
    inputs,
    paths,
    passages,
    hasSeen: (other) => places.some(({ path }) => path === other.paths.at(-1)),
    hasRead: (after, passage) => texts.has(textKey(after, passage)),
  };
}

export function storiesOf(one: Match, other: Match): [Story, Story] {
  const pathNumbers = new Map<string, number>();
  return [storyOf(one, pathNumbers), storyOf(other, pathNumbers)];
}

/** Whether the one record is the other with nothing but further entries, if any. */
export const extendsRecord = (longer: Story, shorter: Story): boolean =>
  shorter.moves.every((move, index) => move === longer.moves[index]);
