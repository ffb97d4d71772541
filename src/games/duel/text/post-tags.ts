import { nameKey } from "../../../rules/names.ts";
import type { Phrase } from "../../../rules/phrase.ts";
import type { FighterId } from "../../../rules/rule-set.ts";
import { nameOf } from "../../../text/rule-text.ts";
import { SHARED_VERBS } from "../../../text/script/keywords.ts";
import type { Declared } from "../../../text/thread/post-reader.ts";
import { duelCommandSchema } from "../engine/commands.ts";
import type { DuelState } from "../engine/state.ts";
import { ABILITY_NAMES, VERBS } from "./keywords.ts";

export const POSTED_ACTIONS = {
  initiative: VERBS.initiative,
  attack: VERBS.attack,
  heal: VERBS.heal,
  survival: VERBS.survival,
  concede: SHARED_VERBS.concede,
};

const WORDS = new Map<string, Declared>([
  ...[...Object.values(POSTED_ACTIONS), ...Object.values(ABILITY_NAMES)].flatMap((spellings) =>
    spellings.map((word) => [word.toLowerCase(), spellings] as const),
  ),
  ...["先攻後攻判定", "先後判定", "先攻決め"].map((word) => [word, VERBS.initiative] as const),
]);
const WORD = new RegExp([...WORDS.keys()].sort((one, other) => other.length - one.length).join("|"), "g");
const TURN = /第?\d+ ?(?:ターン|t)目?|(?:turn|t) ?\d+/g;
const STATED_HP = /(?:残り?)?hp[ :]*-?\d+(?:\/\d+)?/g;
/** What may stand around the words of a declaration. */
const FILLER =
  /先[攻行手]|後[攻行手]|能力|変更|判定|行動|宣言|使用|選択|通常|ability|change|first|second|with|roll|to|から|して|[でにへをはの]/g;
const GAP = /[ ・/|,、:;=+()!。〜~→⇒>-]+/g;
const CODE = /「.*」|『.*』|".*"|“.*”/;
const AMOUNT = /\d ?(?:ダメ|点|回復|dmg|damage)|(?:回復|ダメージ) ?\d/;
const VERDICT = /命中|外れ|成功|失敗/;

const wordsIn = (text: string): Declared[] =>
  (text.match(WORD) ?? []).map((word) => WORDS.get(word)).filter((found) => found !== undefined);

const isPlain = (text: string): boolean =>
  [TURN, STATED_HP, WORD, FILLER, GAP].reduce((left, known) => left.replace(known, " "), text).trim() === "";

/** A code's name as a declaration, and back. */
const asCode = (name: string): Declared => [`「${name}」`, `"${name}"`];
export const codeIn = ([ja]: Declared): string | undefined => /^「(.*)」$/.exec(ja)?.[1];

/**
 * 【3ターン目・攻撃 POW「紅蓮」】, 【後攻・攻撃/SPD】 and 【攻撃→レン】 declare.
 * 【攻撃力アップ】 and 【レン 9,5→5ダメ】 do not.
 */
export function declarations(tag: Phrase, poster: FighterId, state: DuelState, mayReport: boolean) {
  const quoted = CODE.exec(tag.folded);
  const text = tag.folded.replace(CODE, " ");
  const own = nameKey(nameOf(state, poster));
  const unsigned = text.startsWith(own) ? text.slice(own.length) : text;
  const other = nameKey(nameOf(state, 1 - poster));
  const unaimed = [`→${other}`, `${other}に`, `${other}へ`].reduce((left, aim) => left.replace(aim, " "), unsigned);
  const plain = [text, unsigned, unaimed].find(isPlain);
  if (plain === undefined && AMOUNT.test(text)) return [];
  const isLoose = plain === undefined && !mayReport && !VERDICT.test(text);
  const declared = wordsIn(plain ?? (isLoose ? text.split(GAP).filter(isPlain).join(" ") : ""));
  if (declared.length === 0) return plain?.trim() && !quoted ? [] : undefined;
  const code = quoted && tag.slice(quoted.index + 1, quoted.index + quoted[0].length - 1).trim().raw;
  return code && duelCommandSchema.safeParse({ type: "attack", code }).success ? [...declared, asCode(code)] : declared;
}
