import { Phrase } from "../../../../../rules/phrase.ts";
import { DIGITS } from "../../../engine/words/lexicon.ts";
import { type Entry, effectsIn, nameIn, readSkillEntry } from "../entries.ts";

// A cost in a player's own words. In a script these are effects by hand, and a stored one must keep that meaning.

/** The commonest labels, enough to tell a skill's line by. */
export const COST_LABEL = "(?:(?:消費 ?)?ap|消費|コスト)";

const LABEL = "(?:(?:消費|必要|使用|コスト) ?:? ?ap|ap ?(?:消費量?|コスト)?|消費量?|コスト|cost)";
const COST = `(?:${LABEL} ?[:=]? ?(${DIGITS})(?: ?ap)?|(${DIGITS}) ?ap)(?:消費| 消費(?=$|[、,]))?`;
const APART = String.raw`(?<=^|[ 、,:;/・|】)単範域貫列扇])(?<!hp:? ?)${COST}(?=$|[、,:;/・|。【(]| (?![をがのにで%]|hp(?![\p{L}\d+-])))`;
const FIELD = new RegExp(String.raw`[(【[<] ?${COST} ?[)】\]>]|${APART}`, "u");

export const mentionsCost = (text: string): boolean => /(?:^|[^a-z])(?:ap|(?<!hp ?)消費|コスト) ?:? ?\d/i.test(text);

function costIn(text: Phrase) {
  const found = FIELD.exec(text.folded);
  if (!found) return undefined;
  const [before, after] = [text.slice(0, found.index), text.slice(found.index + found[0].length)];
  return { before, cost: `AP${found.slice(1).find(Boolean)}`, after };
}

/** `消費30`, `コスト：30` or `(AP30)`, as `AP30`. */
export function withPlainCost(text: Phrase): Phrase {
  const found = costIn(text);
  if (!found) return text;
  const { before, cost, after } = found;
  return Phrase.of(`${before.raw} ${cost}${after.folded === "" ? "" : "、"}${after.raw}`).trim();
}

/** A plain `AP30` is left out, since that may be the sheet's own stat. */
export const opensWithCost = ({ folded }: Phrase): boolean =>
  folded.search(FIELD) === 0 && !/^ap ?[:=]? ?[\d,]+(?![\d,]| ?消費)/.test(folded);

export const isOnlyCost = (text: Phrase): boolean => /^ap[\d,]+$/.test(withPlainCost(text).folded);

export const hasCost = ({ effects }: Entry): boolean => effects.some(({ type }) => type === "cost");

/** A skill with its cost, however that is written, and before its kind or after. */
export function readCostedSkill(text: Phrase, line: number, labelled: boolean): Entry | undefined {
  const written = readSkillEntry(text, line, labelled);
  if (!FIELD.test(text.folded)) return written;
  const inName = written && costIn(Phrase.of(written.name));
  if (written && inName) {
    if (hasCost(written) || inName.after.folded !== "") return written;
    return {
      ...written,
      name: nameIn(inName.before),
      effects: [...effectsIn(Phrase.of(inName.cost)), ...written.effects],
    };
  }
  const plain = readSkillEntry(withPlainCost(text), line, labelled);
  return plain && hasCost(plain) ? plain : written;
}
