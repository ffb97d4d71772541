import { fold, type Phrase } from "../../../../rules/phrase.ts";
import type { Source, SourceKind } from "../../engine/sheet/sheet.ts";
import type { Skill } from "../../engine/sheet/skill.ts";
import type { Modifiers } from "../../engine/sheet/stats.ts";
import { NAMED_TRAITS, type Trait } from "../../engine/sheet/traits.ts";
import { lexicon } from "../../engine/words/lexicon.ts";
import { TRAIT_NAMES } from "../../engine/words/names.ts";
import { type Effect, effectAt, readEffects } from "../../engine/words/read-effects.ts";
import { AREA_NAMES, KIND_NAMES, NOTHING, RANGE_NAMES } from "../vocabulary.ts";

/** A skill or a source while its lines are being read. */
export interface Entry {
  readonly line: number;
  readonly name: string;
  readonly head: Pick<Skill, "kind" | "range" | "area"> | SourceKind;
  readonly effects: Effect[];
}

const KINDS = lexicon(KIND_NAMES);
const RANGES = lexicon(RANGE_NAMES);
const AREAS = lexicon(AREA_NAMES);
const TRAITS = lexicon(TRAIT_NAMES);
const NONE = lexicon(NOTHING);

const JOINT = " ?[・/]? ?";
const KIND = String.raw`(${KINDS.source})${JOINT}(r\d+|${RANGES.source})(?:${JOINT}(${AREAS.source}))?(?:(?![\p{L}\d])|(?=ap))`;
const KIND_AFTER_QUOTE = new RegExp(`(?<=」 )${KIND}`, "u");
const KIND_APART = new RegExp(String.raw`(?<![\p{L}\d])${KIND}`, "gu");
const KIND_ANYWHERE = new RegExp(KIND, "u");
const QUOTED = /^(?:「.*」|『.*』|【.*】|《.*》|\[.*\]|".*")$/;

export const isNothing = (text: Phrase): boolean => NONE.find(text.folded) !== undefined;

export const lacksEffects = ({ effects }: Entry): boolean => effects.every(({ type }) => type === "cost");

/** Without the bullet before it, the separators after it, or one pair of quotes. */
export function nameIn(text: Phrase): string {
  const from = /^[-・*•■□●○◆◇▼|] ?/.exec(text.folded)?.[0].length ?? 0;
  let to = text.folded.length;
  while (to > from && /[ :,、;/|(【[]/.test(text.folded.charAt(to - 1))) to--;
  const name = text.slice(from, to).trim();
  return (QUOTED.test(name.folded) ? name.slice(1, name.folded.length - 1) : name).raw.trim();
}

export function effectsIn(text: Phrase): Effect[] {
  const from = /^[)】\]]?[ :]*/.exec(text.folded)?.[0].length;
  const rest = text.slice(from ?? 0);
  return isNothing(rest) ? [] : readEffects(rest).filter(({ raw }) => !/^(?:効果|effects?|なし|-)$/.test(fold(raw)));
}

/** A name may itself look like a kind (物中), so one with a name before it is preferred. */
function findKind(folded: string, labelled: boolean): RegExpExecArray | undefined {
  const apart = [...folded.matchAll(KIND_APART)];
  const quoted = folded.startsWith("「") ? KIND_AFTER_QUOTE.exec(folded) : null;
  return (
    quoted ??
    apart.find(({ index }) => index > 0) ??
    apart[0] ??
    ((labelled && KIND_ANYWHERE.exec(folded)) || undefined)
  );
}

/** Reads `name kind：AP n：effects`. The name is empty if the text begins with the kind. */
export function readSkillEntry(text: Phrase, line: number, labelled: boolean): Entry | undefined {
  const found = findKind(text.folded, labelled);
  const kind = KINDS.find(found?.[1]);
  if (!found || !kind) return undefined;
  const written = RANGES.find(found[2]) ?? found[2]?.slice(1);
  const range = written === "self" ? written : Number(written);
  return {
    line,
    name: nameIn(text.slice(0, found.index)),
    head: { kind, range, area: AREAS.find(found[3]) ?? "single" },
    effects: effectsIn(text.slice(found.index + found[0].length)),
  };
}

/** Where a source's name ends, and its effects begin. */
function nameEnd(text: Phrase, kind: SourceKind): number {
  const { folded } = text;
  const quoted = /^「.*?」(?=:|$)/.exec(folded)?.[0].length;
  const colon = folded.search(/:(?! ?[-+−ー]?\d+(?:$|[ 、,]))/);
  if (quoted || colon >= 0) return quoted ?? colon;
  if (kind === "trait") return 0;
  if (readEffects(text).some(({ type }) => type !== "unknown")) return 0;
  const starts = [...folded.matchAll(/[ (]|(?=【)/g)];
  return starts.find(({ 0: gap, index }) => index > 0 && effectAt(text, index + gap.length))?.index ?? folded.length;
}

/** 非戦: 飛行：空を飛べる names the trait itself. */
export const traitNamed = (folded: string, kind: SourceKind) =>
  NAMED_TRAITS.find((named) => kind !== "equipment" && named === TRAITS.find(folded));

/** `飛行（翼で飛ぶ）`, which the clean form takes for a name alone. */
export const opensWithTrait = (name: string, kind: SourceKind): boolean =>
  traitNamed(fold(name).replace(/ ?\(.*/, ""), kind) !== undefined;

/** Reads `name：effects`, either half of which may be missing. */
export function readSourceEntry(text: Phrase, line: number, kind: SourceKind): Entry {
  const end = nameEnd(text, kind);
  const rest = text.slice(end).trim();
  const effects = effectsIn(/^\(.*\)$/.test(rest.folded) ? rest.slice(1, rest.folded.length - 1) : rest);
  const name = text.slice(0, end).trim();
  const id = traitNamed(name.folded, kind);
  if (id) effects.unshift({ type: "trait", trait: { id }, raw: name.raw });
  return { line, name: nameIn(name), head: kind, effects };
}

interface Common {
  modifiers: Modifiers;
  traits: Trait[];
  byHand: string[];
}

function addCommon({ modifiers, traits, byHand }: Common, effect: Effect): void {
  if (effect.type === "modifier") {
    for (const stat of effect.stats) modifiers[stat] = (modifiers[stat] ?? 0) + effect.amount;
  } else if (effect.type !== "trait") byHand.push(effect.raw);
  else if ("amount" in effect.trait || !traits.some(({ id }) => id === effect.trait.id)) traits.push(effect.trait);
}

export function sourceOf({ name, effects }: Entry, kind: SourceKind): Source {
  const source: Source = { kind, name, modifiers: {}, traits: [], byHand: [] };
  for (const effect of effects) {
    addCommon(source, effect.type === "cost" ? { ...effect, type: "modifier", stats: ["ap"], signed: false } : effect);
  }
  return source;
}

export function skillOf({ name, effects }: Entry, head: Exclude<Entry["head"], string>): Skill {
  const cost = effects.find((effect) => effect.type === "cost");
  const ap = cost?.amount ?? 0;
  const skill: Skill = { name, ...head, ap, modifiers: {}, statuses: [], keywords: [], traits: [], byHand: [] };
  for (const effect of effects) {
    if (effect.type === "status") skill.statuses = [...new Set([...skill.statuses, effect.status])];
    else if (effect.type === "keyword") skill.keywords = [...new Set([...skill.keywords, effect.keyword])];
    else if (effect.type === "amount" && skill[effect.field] === undefined) skill[effect.field] = effect.amount;
    // A bare HP100 may be a cost, a heal or a bonus.
    else if (effect.type === "modifier" && !effect.signed && effect.stats.includes("hp")) skill.byHand.push(effect.raw);
    else if (effect !== cost) addCommon(skill, effect);
  }
  return skill;
}
