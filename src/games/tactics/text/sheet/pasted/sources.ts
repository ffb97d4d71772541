import { Phrase } from "../../../../../rules/phrase.ts";
import type { Line } from "../../../../../text/script/lines.ts";
import type { SourceKind } from "../../../engine/sheet/sheet.ts";
import { conditionAt } from "../../../engine/words/conditions.ts";
import { rangeIn } from "../../../engine/words/equipment-range.ts";
import { effectAt, readEffects, setsCondition } from "../../../engine/words/read-effects.ts";
import { BUILT_IN } from "../../../engine/words/terms.ts";
import { type Entry, effectsIn, lacksEffects, readSourceEntry, traitNamed } from "../entries.ts";
import { hasModifier } from "../stat-tokens.ts";
import { endsInCondition, namedEffects, opensWithEffect, type Role } from "./effect-lines.ts";
import { isFullSentence, isFurniture, isSentence } from "./prose.ts";
import { quoted } from "./skills.ts";

/** `盾（防技+10）（回避-5）` */
const TWO_BRACKETS = /(?<=[-+－＋]\p{Nd}+)[)）]\s*[(（](?=\p{L}+[-+－＋]\p{Nd})/u;
const NO_NAME = /^(?:説明|解説|https?)/;
const NEXT_SOURCE = /(?<=\))[ 、,/|・]+(?=[^、,/|:()]{1,30}\()/g;
const NAME_BEFORE_BRACKETS = /^[^:、,()]+(?=\((?:[^()]|\([^()]*\))*\)$)/;

const LONGEST_RANGE = 30;

/** After the first word, or in brackets. */
function hasKnownEffect(text: Phrase): boolean {
  const unclosed = text.slice(0, text.folded.search(/\)?$/));
  const isRange = (at: number) => unclosed.folded.length - at <= LONGEST_RANGE && rangeIn(unclosed.slice(at).raw);
  return [...text.folded.matchAll(/(?<=[ (、,])/g)].some(
    ({ index }) => effectAt(text, index, BUILT_IN) || effectAt(unclosed, index, BUILT_IN) || isRange(index),
  );
}

const knownEffectsIn = (text: Phrase) => readEffects(text, BUILT_IN).filter(({ type }) => type !== "unknown");

/** In `盾 Lv2` and `魔剣 火炎`, the second word is part of the name. */
function holdsEffect(name: Phrase): boolean {
  const rest = namedEffects(name)?.rest;
  const isAfterName = rest && (/-\d/.test(rest.folded) || knownEffectsIn(rest).some(({ type }) => type !== "status"));
  return opensWithEffect(name) || isAfterName || /[+【]/.test(name.folded);
}

/** Prose may limit a trait after it, as in `1戦闘1回、BS無効`, so all of that is by hand. Stats are totals anyway. */
function effectsInBrackets(inside: Phrase): string | undefined {
  if (opensWithEffect(inside)) return inside.raw;
  const known = knownEffectsIn(inside);
  if (known.length === 0) return undefined;
  return known.every(({ type }) => ["modifier", "status", "keyword"].includes(type))
    ? inside.raw
    : quoted(inside.raw).raw;
}

function bracketsApart(text: Phrase): { name: Phrase; inside: Phrase } | undefined {
  const end = NAME_BEFORE_BRACKETS.exec(text.folded)?.[0].length;
  if (end === undefined) return undefined;
  return { name: text.slice(0, end).trim(), inside: text.slice(end + 1, text.folded.length - 1).trim() };
}

const isName = (text: Phrase): boolean => !holdsEffect(text) && !endsInCondition(text) && !setsCondition(text);

function isNameAndBrackets(text: Phrase): boolean {
  const name = bracketsApart(text)?.name;
  return name !== undefined && isName(name);
}

/** With no colon, a space ends an item's name (`鎧 防技+10、BS無効`), but a condition is no name (`瀕死時 防技+10`). */
function withNameMarked(written: Phrase, kind: SourceKind): Phrase {
  const text = TWO_BRACKETS.test(written.raw) ? Phrase.of(written.raw.split(TWO_BRACKETS).join("、")) : written;
  const head = /^[^:(「]+(?=[:(])/.exec(text.folded)?.[0].trim();
  if (head && conditionAt(head, 0)?.[0] === head) return Phrase.of(`：${text.raw}`);
  const bracketed = bracketsApart(text);
  if (bracketed && traitNamed(bracketed.name.folded, kind))
    return Phrase.of(`${bracketed.name.raw}：${bracketed.inside.raw}`);
  const effects = bracketed && isName(bracketed.name) && effectsInBrackets(bracketed.inside);
  if (effects) return Phrase.of(`${bracketed.name.raw}：${effects}`);
  const [first] = text.split(/ /g);
  if (!first || first.folded === text.folded || text.folded.includes(":") || /[、,「]/.test(first.folded)) return text;
  if (endsInCondition(first)) return Phrase.of(`：${text.raw}`);
  const named = kind === "equipment" || kind === "passive" ? namedEffects(text) : undefined;
  return named ? Phrase.of(`${first.raw}：${named.rest.raw}`) : text;
}

/**
 * A line's items or passives, each with its name marked. `大剣（物攻+80、命中-5）、革鎧（防技+10）` is two. After a label of the
 * clean form, a name such as `剣（改2）` is as it was written out.
 */
export function sourcesIn(text: Phrase, kind: SourceKind, isClean: boolean): Phrase[] {
  const isWhole = isClean && (kind === "trait" || readSourceEntry(text, 1, kind).effects.length === 0);
  if (isWhole && !hasKnownEffect(text)) return [text];
  const parts = text.split(NEXT_SOURCE);
  const areSeveral = parts.length > 1 && parts.every(isNameAndBrackets) && /[-+]\d|【/.test(text.folded);
  return (areSeveral ? parts : [text]).map((part) => withNameMarked(part, kind));
}

/** Under a heading such as 【装備】, whether a line begins the next source, rather than going on from `open`. */
export function beginsSource(line: Line, role: Role, open: Entry | undefined, hasEffectsBelow: () => boolean): boolean {
  const { text } = line;
  const colon = text.folded.indexOf(":");
  const isNamed = colon > 0 && !isSentence(text.slice(0, colon)) && !NO_NAME.test(text.folded);
  if (role === "words") return true;
  if (role === "described") return isNamed;
  if (role === "prose") {
    if (isFurniture(text)) return false;
    return isNamed || (!isFullSentence(text) && (!open || (!lacksEffects(open) && hasEffectsBelow())));
  }
  const [first, second] = effectsIn(text);
  if (!open || namedEffects(text)) return true;
  if (first?.type === "modifier") return false;
  if (
    isNamed ||
    (!opensWithEffect(text) && readSourceEntry(text, line.number, "equipment").name !== "" && hasModifier(line))
  )
    return true;
  if (lacksEffects(open)) return false;
  if (first?.type === "unknown" && (!opensWithEffect(text) || /^【[^】]*】 ?[^【、, ]/.test(text.folded))) return true;
  const isLoneWord = !second && first?.type === "unknown" && !hasModifier(line) && !/^【|[、,]/.test(text.folded);
  return first?.type === "trait" || (isLoneWord && !endsInCondition(text));
}
