import type { Phrase } from "../../../../../rules/phrase.ts";
import { itemAt } from "../../../../../rules/result.ts";
import type { Line } from "../../../../../text/script/lines.ts";
import { matchAt, sticky } from "../../../engine/words/lexicon.ts";
import { effectAt } from "../../../engine/words/read-effects.ts";
import { BUILT_IN } from "../../../engine/words/terms.ts";
import { effectsIn } from "../entries.ts";
import { hasCleanLabel, readKey } from "../keys.ts";
import { isStatLine } from "../stat-tokens.ts";
import { hasCost } from "./costs.ts";
import { opensWithEffect } from "./effect-lines.ts";
import { mayBeName } from "./names.ts";
import { isProse } from "./noise.ts";
import { CLEAN_NAME, startsSheet } from "./sheet-name.ts";
import { readSkillLine } from "./skills.ts";

const CLEAN_COST = /：AP\d/;
const PARTING = / ?[、,/;|。・]?$/;
const KINDS = /[物神](?:超遠|[至近中遠超自])[単範域貫列扇特]/g;
const LAST_PART = /(?<=[、,/;|。] ?)[^ 、,/;|。:][^、,/;|。:]{0,19}[ :(]?$/;
const LAST_WORD = /(?<=[ 、,/;|。】]|\d・)(?:(?!\d・|】[^ :(])[^ 、,/;|。:]){1,20}[ :(]?$/;
const WORD_AFTER_SLASH = sticky(String.raw`(?<=[/|] ?)\p{L}+ `);
const TWO_WORDS = /^\p{L}+ [^ :(]/u;
const EITHER = /^(?:or|または|又は|もしくは|か|[&+]) ?$/;
const NEXT_LABEL = /(?<=[^: 、/|])[ 、/|]+(?=(?!id:)\p{L}{2,6}:)/gu;
const FIRST_STAT = /[ 、,/|]+(?=(?:最大)?hp ?:? ?\d[\d,/]*[ 、,/|]+\p{L}{2,5} ?:? ?-?\d)/u;

/** A bare word such as 火炎 may be a name, and so may an unknown tag, or an unknown word and its number. */
function mayNameSkill(word: Phrase): boolean {
  const [first, second] = effectsIn(word);
  if (first?.type === "unknown" && !second && /^【[^【】]+】[ :(]?$/.test(word.folded)) return true;
  const isEffect = effectAt(word, 0, BUILT_IN) ? /^【|\d/.test(word.folded) : /\+\d|\d%/.test(word.folded);
  return !isEffect && !EITHER.test(word.folded);
}

/** In the text between two kinds, where the second skill's name begins. After a slash, it may be `火炎 放射`. */
function nameStart(between: Phrase): number {
  const [part, word] = [between.folded.search(LAST_PART), between.folded.search(LAST_WORD)];
  const opensName = part >= 0 && matchAt(WORD_AFTER_SLASH, between.folded, part);
  if (part >= 0 && part !== word && (opensName || !opensWithEffect(between.slice(part)))) return part;
  return word >= 0 && mayNameSkill(between.slice(word)) ? word : -1;
}

/** The text between each kind and the next, and where it begins. */
function betweenKinds(text: Phrase): { from: number; between: Phrase }[] {
  const kinds = [...text.folded.matchAll(KINDS)];
  return kinds.slice(1).map(({ index }, at) => {
    const before = itemAt(kinds, at);
    const from = before.index + before[0].length;
    return { from, between: text.slice(from, index) };
  });
}

/** `霞斬り 物近単 AP30 / 月光 神遠単 AP40`, as a line for each skill. Without a cost, a later kind may be prose. */
export function skillsApart(line: Line): Line[] {
  const { text } = line;
  const starts = betweenKinds(text).flatMap(({ from, between }) => {
    const start = nameStart(between);
    return start < 0 ? [] : from + start;
  });
  const cuts = starts.filter((start, at) => {
    const entry = readSkillLine(text.slice(start, starts[at + 1]), line.number, false)?.entry;
    return entry && hasCost(entry);
  });
  if (cuts.length === 0) return [line];
  const parts = [0, ...cuts].map((cut, at) => text.slice(cut, cuts[at]).trim());
  const key = hasCleanLabel(text) && CLEAN_COST.test(text.raw) ? readKey(text)?.key : undefined;
  const isAsWritten = key && (key !== "skill" || !parts.every(({ raw }) => CLEAN_COST.test(raw)));
  if (isAsWritten) return [line];
  return parts.map((part) => ({ ...line, text: part.slice(0, part.folded.search(PARTING)) }));
}

/** Among a line's skills, `必殺 十文字` may be one name, or an effect and then a name. */
export function doubtfulNames(line: Line): string[] {
  return betweenKinds(line.text).flatMap(({ between }) => {
    const start = between.folded.search(LAST_PART);
    const part = between.slice(Math.max(0, start)).trim();
    return start >= 0 && TWO_WORDS.test(part.folded) && effectAt(part, 0, BUILT_IN) ? part.raw : [];
  });
}

/** `名前：アオイ 陣営：赤`, as a line for each label. */
export function detailsApart(line: Line): Line[] {
  if (!startsSheet(line) || CLEAN_NAME.test(line.text.folded)) return [line];
  return line.text.split(NEXT_LABEL).map((text) => ({ ...line, text }));
}

/** `レン HP2400 AP600`, as a name and a line of stats, where that is the sheet's only HP. */
export function nameApart(lines: readonly Line[]): readonly Line[] {
  const [line, other] = lines.filter(({ text }) => /hp ?:? ?\d[\d,/]*(?![\d%])/.test(text.folded));
  const found = line && !other && !isStatLine(line) && FIRST_STAT.exec(line.text.folded.slice(0, 100));
  if (!found) return lines;
  const [name, stats] = [line.text.slice(0, found.index), line.text.slice(found.index + found[0].length)];
  const keyed = readKey(name);
  const isName = keyed
    ? keyed.key === "name"
    : line === lines[0] && mayBeName(name) && name.folded.search(KINDS) < 0 && !lines.some(startsSheet);
  if (!isName || isProse({ ...line, text: stats })) return lines;
  return lines.toSpliced(lines.indexOf(line), 1, { ...line, text: name }, { ...line, text: stats });
}
