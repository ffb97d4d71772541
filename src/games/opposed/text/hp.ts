import { Phrase } from "../../../rules/phrase.ts";
import { accept, type Result, refuse } from "../../../rules/result.ts";
import { type Problem, problem } from "../../../text/problem.ts";
import { Cursor } from "../../../text/script/cursor.ts";
import { readCount } from "../../../text/script/setting.ts";
import { readAmount, readName } from "../../../text/settings/start.ts";
import { MAX_HP } from "../engine/house-rules.ts";

const FOR_ALL = /^(?:全員|各自?) ?/;
const THOUSANDS = /(?<![\d,])(\d),(\d{3})(?![\d]|,\d)/g;
const TWO_OR_THOUSANDS = /^([1-9]),([1-9]\d\d)$/;

/** The numbers of `レン 25、アオイ 30`, in the order of `names`. */
function afterNames(value: Phrase, names: readonly string[]): Phrase[] | undefined {
  const cursor = new Cursor(value);
  const found = new Map<number, number>();
  for (const _ of names) {
    const [fighter, amount] = [readName(cursor, names), readAmount(cursor)];
    if (fighter === undefined || amount === undefined || found.has(fighter)) return undefined;
    found.set(fighter, amount);
  }
  return cursor.done ? names.map((_, fighter) => Phrase.of(`${found.get(fighter)}`)) : undefined;
}

const numbersIn = ({ folded }: Phrase): Phrase[] =>
  Phrase.of(folded.replace(FOR_ALL, "").replace(THOUSANDS, "$1$2")).split(/[、,/;・ ]+/g);

/** One number for all, or one each. */
export function readHp(value: Phrase, names: readonly string[]): Result<number[], Problem> {
  const [, first, second] = TWO_OR_THOUSANDS.exec(value.folded) ?? [];
  if (first && second && names.length === 2) return refuse(ambiguous(first, second));
  const parts = afterNames(value, names) ?? numbersIn(value);
  if (parts.length !== 1 && parts.length !== names.length) return refuse(badCount(names.length));
  const counts = parts.map((part) => readCount(part, 1, MAX_HP));
  return counts.find((count) => !count.ok) ?? accept(counts.flatMap((count) => (count.ok ? count.value : [])));
}

const badCount = (count: number) =>
  problem(
    "bad-number",
    `HPは、全員共通の1つか、${count}人分を書いてください。`,
    `Give one HP for all, or one for each of the ${count}.`,
  );
const ambiguous = (first: string, second: string) =>
  problem(
    "bad-number",
    `「${first},${second}」は2通りに読めます。2人とも同じなら「${first}${second}」、1人ずつなら「${first}、${second}」と書いてください。`,
    `"${first},${second}" reads two ways. Write "${first}${second}" for both fighters, or "${first}, ${second}" for one each.`,
  );
