import { Phrase } from "../../../../../rules/phrase.ts";
import type { Line } from "../../../../../text/script/lines.ts";
import { PARTICLE } from "../../../engine/words/conditions.ts";
import { effectAt } from "../../../engine/words/read-effects.ts";
import { BUILT_IN } from "../../../engine/words/terms.ts";
import type { Draft } from "../draft.ts";
import { effectsIn, nameIn } from "../entries.ts";
import { readKey } from "../keys.ts";
import { hasModifier, isFigure, isStatLine, numberedStats, statTokens } from "../stat-tokens.ts";
import { isNumbers, isProse } from "./noise.ts";
import { isFurniture, isSentence } from "./prose.ts";
import { readSkillLine } from "./skills.ts";

/** A word of some other game or club, with its number: 追撃20. */
const NUMBERED_WORD = /^[\p{Script=Han}\p{Script=Katakana}ーa-z]{1,8} ?[+-]?\d+%?(?:$|[、, /【])/u;
const WORD_LIST = /^(?:[\p{Script=Han}\p{Script=Katakana}ーa-z\d%+-]{1,12}(?:[、,] ?|$))+$/u;
const IF = `(?:時|とき|場合|ならば?|れば|たら|際|限り|(?:以[上下]|未満)(?:で|の間)?)${PARTICLE}`;
const OPENS_WITH_CONDITION = new RegExp(`^[^:、,。]*${IF}[、,]|^[ha]p[^:、,。]*${IF}:?$|^(?:if|when|while) `);
const ENDS_IN_CONDITION = new RegExp(`${IF}[、,:]?$`);
const EFFECTS_LABEL = /効果$|^(?:補正|性能|消費|コスト|bs|bonus|cost)$/;
const DESCRIPTION_LABEL = /^(?:説明|解説|フレーバー|description) ?:/;
const HP_IN_EFFECT = /hp ?[\d,]+(?:%|回復|消費)|^【[^】]*】[【、]|^\D*\+\d+、/;
/** A player's word to the others, which may mention an effect. */
const REMARK = /(?:です|ません|ください|お願いします)[。!]*$/;
const RANGE_TAG = /^[【[][^】\]]*\d[】\]]/;

export const endsInCondition = ({ folded }: Phrase): boolean => ENDS_IN_CONDITION.test(folded);

export const opensWithCondition = (text: Phrase): boolean =>
  OPENS_WITH_CONDITION.test(text.folded) || endsInCondition(text);

/** Whether text opens with an effect or a condition, and so not with a name. */
export const opensWithEffect = (text: Phrase): boolean =>
  effectAt(text, 0, BUILT_IN) !== undefined ||
  NUMBERED_WORD.test(text.folded) ||
  OPENS_WITH_CONDITION.test(text.folded);

/** The two halves of `鉄壁：防技+10`. */
export function namedEffects(text: Phrase): { name: string; rest: Phrase } | undefined {
  if (opensWithEffect(text)) return undefined;
  const colon = text.folded.indexOf(":");
  const end = colon < 0 ? text.folded.indexOf(" ") : colon;
  const [name, rest] = [text.slice(0, Math.max(0, end)).trim(), text.slice(end + 1).trim()];
  const isName = end > 0 && !isSentence(name) && !EFFECTS_LABEL.test(name.folded);
  return isName && opensWithEffect(rest) ? { name: nameIn(name), rest } : undefined;
}

/** What the skill or the item above a line still lacks. */
export interface Lacks {
  readonly cost: boolean;
  readonly effects: boolean;
}

/** `doubtful` is stats that might be effects. `described` is a sentence with an effect in it. `words` may be a name. */
export type Role = "stats" | "doubtful" | "effects" | "described" | "prose" | "words";

/** Only a bare number, such as `HP1000`, can begin the sheet's own stats. A signed one is an effect. */
function roleOfNumbers(line: Line, lacks: Lacks, { figures }: Draft): Role {
  const numbered = numberedStats(line);
  const hasWords = effectsIn(line.text).some(({ type }) => !["unknown", "modifier", "cost"].includes(type));
  if (hasWords) return "effects";
  if (numbered.length === 0) return "stats";
  const isSigned = numbered.some(({ sign }) => sign);
  const mayCost = lacks.cost || numbered.some(({ sign }) => sign === "+");
  const bare = numbered.filter(({ figure, sign }) => !sign && !(figure === "ap" && mayCost));
  if (bare.length === 0 || numbered.find(({ figure }) => figure !== "ap")?.sign === "+") return "effects";
  if (bare.some(({ figure }) => figure === "normalRange"))
    return isSigned || RANGE_TAG.test(line.text.folded) ? "effects" : "stats";
  const areGiven = bare.every(({ figure }) => figures.has(figure));
  // The sheet's own stats mostly stand together, so one that comes long after HP is worth a notice.
  if (!lacks.effects && !isSigned) return figures.has("hp") ? "doubtful" : "stats";
  if (!lacks.effects) return areGiven ? "effects" : "doubtful";
  if (bare.some(({ figure }) => figure === "hp") && numbered.length > 1 && !isSigned) return "stats";
  return isSigned || areGiven || (bare.length <= 3 && line.text.folded.includes("、")) ? "effects" : "doubtful";
}

function statesEffect(sentence: Phrase): boolean {
  const [first] = effectsIn(sentence);
  const isKnown = first !== undefined && (first.type === "modifier" ? first.signed : first.type !== "unknown");
  return isKnown || OPENS_WITH_CONDITION.test(sentence.folded);
}

/** What a line is among skills or items. */
export function roleInList(line: Line, lacks: Lacks, draft: Draft): Role {
  const { text } = line;
  const givesHp = numberedStats(line).some(({ figure, sign }) => figure === "hp" && !sign);
  if (givesHp && !draft.figures.has("hp") && !isProse(line) && !HP_IN_EFFECT.test(text.folded)) return "stats";
  if (isStatLine(line) && !isProse(line)) return roleOfNumbers(line, lacks, draft);
  if ((isFurniture(text) && !hasModifier(line)) || DESCRIPTION_LABEL.test(text.folded)) return "prose";
  const hasEffect = hasModifier(line) || /【.+】|\p{L}\+\d/u.test(text.folded);
  if (REMARK.test(text.folded) && !effectAt(text, 0)) return "prose";
  if (text.folded.endsWith("。") && !namedEffects(text)) {
    const sentences = text.split(/。/g).filter(statesEffect);
    if (sentences.some((sentence) => hasEffect || effectAt(sentence, 0))) return "effects";
    return hasEffect ? "described" : "prose";
  }
  const isList = WORD_LIST.test(text.folded) && /[、,]/.test(text.folded);
  if (hasEffect || isList || opensWithEffect(text) || effectsIn(text).some(({ type }) => type !== "unknown"))
    return "effects";
  return isSentence(text) ? "prose" : "words";
}

/** The first of these lines that is no description, if it holds effects and no name of its own. */
export function effectsAmong(below: readonly Line[], draft: Draft): Line | undefined {
  const lacks = { cost: draft.figures.has("ap"), effects: false };
  const roleOf = (line: Line) => roleInList(line, lacks, draft);
  const next = below.find((line) => readKey(line.text) || roleOf(line) !== "prose");
  if (!next || readKey(next.text) || roleOf(next) !== "effects") return undefined;
  return readSkillLine(next.text, next.number, false) || namedEffects(next.text) ? undefined : next;
}

/** A page may put an effect's label and its number on two lines: `命中`, then `+5`. */
export function effectOverTwoLines(line: Line, next: Line | undefined, mayBeCost: boolean): Line | undefined {
  const [label, ...others] = statTokens(line);
  if (!label || !isFigure(label) || others.length > 0) return undefined;
  if (!next || statTokens(next).length !== 1 || !isNumbers(next)) return undefined;
  const whole = { ...line, text: Phrase.of(line.text.raw + next.text.raw) };
  return hasModifier(whole) || (label.figure === "ap" && mayBeCost) ? whole : undefined;
}
