import type { Dice } from "../../../dice/dice.ts";
import { accept, type Result, refuse } from "../../../rules/result.ts";
import { excerpt, type Problem, problem } from "../../../text/problem.ts";

const ORDERED = /^[\d ,、/;・]*$/;
const LABELLED = /^(赤|青|red|blue)[ :=]*(\d+)[ ,、/]*(赤|青|red|blue)[ :=]*(\d+)$/;

const isRed = (label: string | undefined) => label === "赤" || label === "red";

/** Faces in red, blue order. Only a list of separate faces can say 10; in a run, 10 is red 1 and blue 0. */
function readFaces(text: string): number[] | undefined {
  const labelled = LABELLED.exec(text);
  if (labelled && isRed(labelled[1]) !== isRed(labelled[3])) {
    return (isRed(labelled[1]) ? [labelled[2], labelled[4]] : [labelled[4], labelled[2]]).map(Number);
  }
  if (!ORDERED.test(text)) return undefined;
  const numbers = text.match(/\d+/g) ?? [];
  const separate = numbers.some(({ length }) => length === 1) || (numbers.length === 2 && /^10 ?[,、] ?10$/.test(text));
  const inRuns = numbers.length === 1 || (!separate && !/^\d+[,、]\d+$/.test(text));
  return (inRuns ? [...numbers.join("")] : numbers).map(Number);
}

export function readDice(text: string): Result<Dice[], Problem> {
  const faces = readFaces(text.trim());
  if (!faces || faces.length === 0 || faces.length % 2 === 1 || faces.some((face) => face > 10)) {
    return refuse(
      problem(
        "bad-dice",
        `出目「${excerpt(text)}」が読み取れません。赤・青の順に、0〜9（0は10も可）を2つ書いてください。`,
        `Cannot read the dice "${excerpt(text)}". Expected red then blue, each 0 to 9 (or 10 for 0).`,
      ),
    );
  }
  const pairs: Dice[] = [];
  for (let at = 0; at < faces.length; at += 2) pairs.push(faces.slice(at, at + 2).map((face) => face % 10));
  return accept(pairs);
}
