import { fold, type Phrase } from "../../../rules/phrase.ts";
import { itemAt } from "../../../rules/result.ts";
import type { FighterId } from "../../../rules/rule-set.ts";
import { bilingual } from "../../../text/language.ts";
import { Cursor } from "../../../text/script/cursor.ts";
import { SHARED_VERBS } from "../../../text/script/keywords.ts";
import { readName } from "../../../text/settings/start.ts";
import type { Declared } from "../../../text/thread/post-reader.ts";
import { opposedCommandSchema } from "../engine/game.ts";
import type { OpposedState } from "../engine/state.ts";
import { VERBS } from "./keywords.ts";

export const POSTED_ACTIONS = { ...VERBS, concede: SHARED_VERBS.concede };

/** A target and a move's name as declarations, and back. */
export const asTarget = (name: string): Declared => [`→${name}`, `→${name}`];
export const targetIn = ([ja]: Declared) => /^→(.*)$/.exec(ja)?.[1];
const asCode = (name: string): Declared => [`「${name}」`, `"${name}"`];
export const codeIn = ([ja]: Declared) => /^「(.*)」$/.exec(ja)?.[1];

const LEAD = /^(?:(?:第?\d+ ?(?:ターン|t)目?|turn \d+|先[攻行手](?![判後])|後[攻行手]|再)[ ・/:]*)*/;
const ARROWS = "→⇒>➡▶►\\uFE0F";
const SIGNS = `-ー=×・/(@: ${ARROWS}`;
const TARGET = "(?:対象?|相手|標的|目標|ターゲット|target|vs)";
const TITLE = "(?:さん|くん|君|ちゃん|様|殿)?";
const TOWARD = "(?:への|に(?:対する|対して|向けて)?|[へを])";

const LINK = new RegExp(`[${SIGNS}]*(?:${TARGET}:?|${TOWARD})? ?`, "y");
const END = new RegExp(`${TITLE}${TOWARD}?\\)?[!。]*`, "y");
const NAMES_TARGET = new RegExp(`^${TARGET}[ :]+`);
const LABEL = bilingual("→", "→");

/** A fighter by their name, or by a word of it that is theirs alone: レン is レン・クロウ. */
function fighterAt(cursor: Cursor, names: readonly string[]): FighterId | undefined {
  const whole = readName(cursor, names);
  if (whole !== undefined) return whole;
  const words = names.map((name) => fold(name).split(/[ ・=]/));
  const ownersOf = (word: string) => [...words.keys()].filter((fighter) => words[fighter]?.includes(word));
  const unique = words.flat().filter((word) => ownersOf(word).length === 1);
  const word = unique[cursor.name(unique) ?? -1];
  return word === undefined ? undefined : ownersOf(word)[0];
}

function declarationsAmong(names: readonly string[], tag: Phrase, poster: FighterId): Declared[] | undefined {
  const heading = NAMES_TARGET.exec(tag.folded);
  const cursor = new Cursor(tag.slice(heading?.[0].length ?? 0));
  const aim = () => {
    // A name may itself begin as a link does.
    const found = fighterAt(cursor, names) ?? (cursor.pattern(LINK, LABEL) && fighterAt(cursor, names));
    cursor.pattern(END, LABEL);
    return found;
  };
  const aimedAt = (fighter: FighterId | undefined) => (fighter === undefined ? [] : [asTarget(itemAt(names, fighter))]);
  let action = cursor.keyword(POSTED_ACTIONS);
  const first = action ? undefined : aim();
  if (heading && first !== undefined && cursor.done) return aimedAt(first);
  const isPossessive = first === poster && cursor.skip(["の"]);
  action ??= cursor.keyword(POSTED_ACTIONS);
  const before = first !== poster ? first : action ? undefined : aim();
  action ??= cursor.keyword(POSTED_ACTIONS);
  const after = action === "attack" || action === "defense" ? aim() : undefined;
  const code = opposedCommandSchema.shape.code.safeParse(cursor.quoted(LABEL)).data;
  cursor.pattern(END, LABEL);
  // Another's name before any other action reports what they did, and 【アオイの攻撃】 may only say who is next.
  const isReport =
    before === undefined ? isPossessive && after === undefined : action !== "attack" || after !== undefined;
  if (!action || !cursor.done || isReport) return undefined;
  if (action !== "attack") return [POSTED_ACTIONS[action]];
  return [VERBS.attack, ...aimedAt(after ?? before), ...(code ? [asCode(code)] : [])];
}

const WORD = `([^${ARROWS}「」『』"]+?)`;
const ATTACK = `(?:${VERBS.attack.join("|")})`;
const DEFENSE = `(?:${VERBS.defense.join("|")})`;
const CLOSE = `${TITLE}${TOWARD}?\\)? ?(?:[「『"].*)?[!。]*$`;
/** Where a tag has its target, whoever that is. */
const TARGET_PLACES = [
  `${NAMES_TARGET.source}${WORD}${CLOSE}`,
  `(?:${ATTACK}|${DEFENSE})(?:[${SIGNS}]*${TARGET}[: ]+|[${SIGNS}]+)${WORD}${CLOSE}`,
  `[${ARROWS}] ?${WORD}${TITLE}${TOWARD}? ?${ATTACK}`,
  `(?:^|[ がは])([^ がは${ARROWS}]+?)${TITLE}${TOWARD} ?${ATTACK}`,
  `^([^ ${ARROWS}]+) ${ATTACK}${CLOSE}`,
].map((source) => new RegExp(source, "d"));
/** 【攻撃→命中】 and 【攻撃 72】 have a result there. */
const RESULT =
  /^\+?\d+$|\d ?(?:ダメ|点|dmg|damage)|^(?:残り?)?hp|命中|外れ|成功|失敗|回避|防[御い]|^(?:hit|miss|held off)$/;

/** The words that stand where a target would. */
const wordsInPlace = (tag: Phrase): string[] =>
  TARGET_PLACES.flatMap((place) => {
    const [from, to] = place.exec(tag.folded)?.indices?.[1] ?? [0, 0];
    const word = tag.slice(from, to).trim();
    return word.folded === "" || RESULT.test(word.folded) ? [] : word.raw;
  });

/**
 * 【防御】, 【2ターン目・攻撃 レン「紅蓮」】, 【攻撃→レン】, 【レンに攻撃】 and 【対象：レン】 declare.
 * 【レン 攻撃72】 and 【攻撃力アップ】 do not. A target who is no fighter is declared as written, for the referee to query.
 */
export function declarations(whole: Phrase, poster: FighterId, { settings }: OpposedState): Declared[] | undefined {
  const names = settings.fighters.map(({ name }) => name);
  const tag = whole.slice(LEAD.exec(whole.folded)?.[0].length ?? 0);
  const declared =
    declarationsAmong(names, tag, poster) ??
    wordsInPlace(tag)
      .map((stranger) => declarationsAmong([...names, stranger], tag, poster))
      .find(Boolean);
  return declared?.[0] === VERBS.damage && settings.damage !== "roll" ? undefined : declared;
}
