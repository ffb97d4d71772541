import type { ClubEvent } from "../../event/event.ts";
import { type Fixture, scheduleOf } from "../../event/schedule.ts";
import { itemAt } from "../../rules/result.ts";
import type { Language } from "../language.ts";
import { personAt } from "./people.ts";
import { type Corner, cornerOf } from "./programme.ts";
import { pairingName, roundName } from "./rounds.ts";
import { EVENT_WORDS } from "./words.ts";

// A knockout as clubs draw it: the names in one column, and a thick line for as far as each has won.
// Only lines grow with the rounds, so 64 entrants fit a phone's width.

export interface Leaf extends Omit<Corner, "mark"> {
  readonly isOut: boolean;
  readonly isWinner: boolean;
}

export interface Tree {
  readonly name: string;
  readonly leaves: readonly Leaf[];
  /** Their names. Round n joins its lines at x = n. */
  readonly rounds: readonly string[];
  /** How far the lines reach. Leaf n's begins at x = 0 and y = n + 0.5. */
  readonly width: number;
  /** SVG path data. */
  readonly lines: string;
  readonly wonLines: string;
}

function treeOf(event: ClubEvent, root: Fixture, language: Language): Tree {
  const { fixtures } = scheduleOf(event);
  const leaves: Leaf[] = [];
  const paths = { lines: "", wonLines: "" };
  const played = root.thirdPlace
    ? [root]
    : fixtures.filter(({ stage, thirdPlace }) => stage === root.stage && !thirdPlace);

  function leaf(fixture: Fixture, side: 0 | 1) {
    const seed = fixture.sides[side];
    const person = typeof seed === "number" ? personAt(event, seed) : undefined;
    const isOut = played.some(({ sides, settled, winner }) => settled && sides.includes(seed) && winner !== seed);
    const name = person?.name ?? cornerOf(event, fixture, side, language).name;
    leaves.push({ person, name, isOut, isWinner: person !== undefined && root.winner === seed });
    return { x: 0, y: leaves.length - 0.5, hasWon: false };
  }

  /** Draws all that leads to a fixture, and gives the point where its winner's line begins. */
  function join(fixture: Fixture): { x: number; y: number; hasWon: boolean } {
    const x = root.thirdPlace ? 1 : fixture.round;
    const ends = ([0, 1] as const).flatMap((side) => {
      const source = fixture.sources[side];
      if (source === null) return [];
      return { ...("winnerOf" in source ? join(itemAt(fixtures, source.winnerOf)) : leaf(fixture, side)), side };
    });
    if (ends.length === 1) return itemAt(ends, 0);
    const y = (itemAt(ends, 0).y + itemAt(ends, 1).y) / 2;
    const hasWon = typeof fixture.winner === "number";
    for (const end of ends) {
      const won = hasWon && fixture.sides[end.side] === fixture.winner;
      paths.lines += `M${end.x} ${end.y}H${x}V${y}`;
      if (won || end.hasWon) paths.wonLines += `M${end.x} ${end.y}H${x}${won ? `V${y}` : ""}`;
    }
    return { x, y, hasWon };
  }

  const top = join(root);
  const stem = `M${top.x} ${top.y}h0.6`;
  return {
    name: root.thirdPlace ? pairingName(event, root.id, language) : EVENT_WORDS[language].bracket,
    leaves,
    rounds: Array.from({ length: root.thirdPlace ? 0 : root.round }, (_, at) =>
      roundName(event, { stage: "knockout", round: at + 1 }, language),
    ),
    width: root.round + 0.7,
    lines: paths.lines + stem,
    wonLines: paths.wonLines + (top.hasWon ? stem : ""),
  };
}

/** The knockout, and then its match for third place. Empty where there is no knockout. */
export function treesOf(event: ClubEvent, language: Language): Tree[] {
  const { fixtures } = scheduleOf(event);
  const roots = [fixtures.findLast(({ stage }) => stage === "knockout"), fixtures.find(({ thirdPlace }) => thirdPlace)];
  return roots.flatMap((root) => (root ? treeOf(event, root, language) : []));
}

/** How much of the width the lines take. The names have the rest. */
export const linesShareOf = ({ width }: Tree): number => Math.min(0.4, 0.14 + 0.06 * width);
