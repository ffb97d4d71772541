import { nameSchema } from "../../../../../rules/names.ts";
import { Phrase } from "../../../../../rules/phrase.ts";
import { MAX_EFFECT_LENGTH } from "../../../engine/sheet/skill.ts";
import type { Effect } from "../../../engine/words/read-effects.ts";
import type { Draft } from "../draft.ts";
import { type Entry, nameIn, readSkillEntry } from "../entries.ts";
import { perLine } from "../per-line.ts";
import * as say from "../remarks.ts";
import { COST_LABEL, readCostedSkill } from "./costs.ts";

/** A skill's line. Its entry is missing where the kind is not one of these rules. */
export interface SkillLine {
  readonly name: string;
  readonly entry: Entry | undefined;
  /** All but the name. */
  readonly rest: Phrase;
}

const KIND_LABEL = /^(?:種別|分類|タイプ|kind|type)(?: ?:| ) ?/;
/** Shaped like a kind, as 神特特 is. */
const ODD_KIND = /(?<![\p{L}\d])[物神](?:超遠|[至近中遠超自特])[\p{Script=Han}\p{Script=Katakana}](?=$|[ :)】\]]|ap)/u;
const OTHER_KIND = new RegExp(
  String.raw`^(?:特殊?|[自他]付与?|付与|回復|補助|支援|強化|妨害) ?[:/、 ] ?${COST_LABEL} ?:? ?\d`,
);
const SELF_BUFF = new RegExp(
  String.raw`(?<=^|[ :])自付与? ?[:/ ] ?${COST_LABEL} ?:? ?\d+(?=$|[^\p{L}\d%]|消費|ap|\p{L}{1,6}[-+]\d)`,
  "u",
);
const NAME_END = new RegExp(String.raw`:| (?=${COST_LABEL} ?\d|(?:[自他]付与?|付与)[:/、 ])`);

const BRACKETED = /\((?:[^()]|\([^()]*\))+\)|【[^【】]+】|\[[^[\]]+\]/g;
/** Spares most lines the search. */
const KIND_IN_BRACKETS = /[(【[] ?[物神特自他付回補支強妨pm]/;

/** In `技（物近単 AP30 【毒】）`, the closing bracket is no part of the last effect. */
function unbracketed(text: Phrase): Phrase {
  if (!KIND_IN_BRACKETS.test(text.folded)) return text;
  for (const { 0: found, index } of text.folded.matchAll(BRACKETED)) {
    const [name, inside] = [text.slice(0, index), text.slice(index + 1, index + found.length - 1).trim()];
    const isOddKind = inside.folded.search(ODD_KIND) === 0 || OTHER_KIND.test(inside.folded);
    if (index === 0 || !(isOddKind || readSkillEntry(inside, 1, false)?.name === "")) continue;
    const hasKindBefore = readSkillEntry(name, 1, false) !== undefined || /^「[^」]*$/.test(name.folded);
    return hasKindBefore ? text : Phrase.of(`${name.raw} ${inside.raw} ${text.slice(index + found.length).raw}`).trim();
  }
  return text;
}

export const isSelfBuff = (text: Phrase): boolean =>
  SELF_BUFF.test(text.folded) && !ODD_KIND.test(text.folded) && !readSkillEntry(text, 1, false);

/** `自付与：AP30` needs no other kind: it has no target, and 物 or 神 changes nothing. */
function selfBuffIn(text: Phrase, line: number): Entry | undefined {
  if (!isSelfBuff(text)) return undefined;
  const at = text.folded.search(SELF_BUFF);
  return readCostedSkill(Phrase.of(`${text.slice(0, at).raw}物自単：${text.slice(at).raw}`), line, false);
}

/** A labelled line is a skill's for certain, so a name and anything after it will do. */
export function readSkillLine(written: Phrase, line: number, labelled: boolean): SkillLine | undefined {
  const text = unbracketed(written.slice(KIND_LABEL.exec(written.folded)?.[0].length ?? 0));
  const entry = readCostedSkill(text, line, labelled) ?? selfBuffIn(text, line);
  if (entry) return { name: entry.name, entry, rest: text };
  const odd = text.folded.search(ODD_KIND);
  const end = odd < 0 && labelled ? text.folded.search(NAME_END) : odd;
  if (end < 0) return undefined;
  const rest = text.slice(text.folded[end] === ":" ? end + 1 : end).trim();
  return { name: nameIn(text.slice(0, end)), entry, rest };
}

/** A line that may stand under a skill's name. There, `付与：AP20` is a kind too. */
export const readKindLine = perLine(
  ({ text, number }): SkillLine | undefined =>
    readSkillLine(text, number, false) ??
    (OTHER_KIND.test(text.folded) ? { name: "", entry: undefined, rest: text } : undefined),
);

/** In quotes, no part of it can be taken for an effect that is always on. */
export const quoted = (text: string): Effect => ({ type: "unknown", raw: `「${text.replaceAll("\t", " ")}」` });

export const fitsQuoted = (text: string): boolean => quoted(text).raw.length <= MAX_EFFECT_LENGTH;

/** A skill that the referee cannot aim is kept among the passives, as text to apply by hand. */
export function skillByHand({ remarks }: Draft, line: number, name: string, text: string): Entry | undefined {
  const fits = nameSchema.safeParse(name).success && fitsQuoted(text);
  if (fits) remarks.add("notices", line, say.unknownKind(name));
  else remarks.add("unread", line, say.unreadText(`${name} ${text}`.trim()));
  return fits ? { line, name, head: "passive", effects: text === "" ? [] : [quoted(text)] } : undefined;
}
