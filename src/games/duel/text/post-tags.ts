import { nameKey } from "../../../rules/names.ts";
import type { Phrase } from "../../../rules/phrase.ts";
import { itemAt } from "../../../rules/result.ts";
import type { FighterId } from "../../../rules/rule-set.ts";
import { nameOf } from "../../../text/rule-text.ts";
import { SHARED_VERBS } from "../../../text/script/keywords.ts";
import type { Declared } from "../../../text/thread/post-reader.ts";
import {
  ARROWS,
  asCode,
  FOR_INITIATIVE,
  QUOTED,
  STATED_HP,
  shortNames,
  TITLE,
  TOWARD,
  TURN,
} from "../../../text/thread/tag-words.ts";
import { nameAt } from "../../../text/thread/tags.ts";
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
  ...FOR_INITIATIVE.map((word) => [word, VERBS.initiative] as const),
]);
const WORD = new RegExp([...WORDS.keys()].sort((one, other) => other.length - one.length).join("|"), "g");
const ASIDES = new RegExp(`${TURN}|${STATED_HP}`, "g");
/** What may stand around the words of a declaration. */
const FILLER =
  /先[攻行手]|後[攻行手]|能力|変更|判定|行動|宣言|使用|選択|通常|ability|change|first|second|with|roll|to|から|して|[でにへをはの]/g;
const GAP = /[ ・/|,、:;=+()!。〜~→⇒>-]+/g;
const AMOUNT = /\d ?(?:ダメ|点|回復|dmg|damage)|(?:回復|ダメージ) ?\d/;
const VERDICT = /命中|外れ|成功|失敗/;

const wordsIn = (text: string): Declared[] =>
  (text.match(WORD) ?? []).map((word) => WORDS.get(word)).filter((found) => found !== undefined);

const isPlain = (text: string): boolean =>
  [ASIDES, WORD, FILLER, GAP].reduce((left, known) => left.replace(known, " "), text).trim() === "";

const AIMED = new RegExp(`[${ARROWS}] ?\uFFFC${TITLE}|\uFFFC${TITLE}${TOWARD}`);

/** Takes out →レン or レンさんに. A name that is not aimed at leaves a mark, which is never plain. */
function withoutAim(text: string, name: string): string {
  const at = nameAt(text, name);
  return at < 0 ? text : `${text.slice(0, at)}\uFFFC${text.slice(at + name.length)}`.replace(AIMED, " ");
}

/**
 * 【3ターン目・攻撃 POW「紅蓮」】, 【後攻・攻撃/SPD】 and 【攻撃→レン】 declare.
 * 【攻撃力アップ】 and 【レン 9,5→5ダメ】 do not.
 */
export function declarations(tag: Phrase, poster: FighterId, state: DuelState, mayReport: boolean) {
  const quoted = QUOTED.exec(tag.folded);
  const text = tag.folded.replace(QUOTED, " ");
  const short = shortNames(state.settings.fighters.map(({ name }) => name));
  const called = (fighter: FighterId) => [nameKey(nameOf(state, fighter)), ...itemAt(short, fighter)];
  const unsigned = text.slice(called(poster).find((own) => nameAt(text, own) === 0)?.length ?? 0);
  const unaimed = called(1 - poster).map((other) => withoutAim(unsigned, other));
  const plain = [text, unsigned, ...unaimed].find(isPlain);
  if (plain === undefined && AMOUNT.test(text)) return [];
  const isLoose = plain === undefined && !mayReport && !VERDICT.test(text);
  const declared = wordsIn(plain ?? (isLoose ? text.split(GAP).filter(isPlain).join(" ") : ""));
  if (declared.length === 0) return plain?.trim() && !quoted ? [] : undefined;
  const code = quoted && tag.slice(quoted.index + 1, quoted.index + quoted[0].length - 1).trim().raw;
  return code && duelCommandSchema.safeParse({ type: "attack", code }).success ? [...declared, asCode(code)] : declared;
}
