import { Phrase } from "../../../rules/phrase.ts";
import { itemAt } from "../../../rules/result.ts";
import type { FighterId } from "../../../rules/rule-set.ts";
import { bilingual } from "../../../text/language.ts";
import { Cursor } from "../../../text/script/cursor.ts";
import { SHARED_VERBS } from "../../../text/script/keywords.ts";
import { readName } from "../../../text/settings/start.ts";
import type { Declared } from "../../../text/thread/post-reader.ts";
import { ARROWS, asCode, QUOTED, STATED_HP, shortNames, TITLE, TOWARD, TURN } from "../../../text/thread/tag-words.ts";
import { opposedCommandSchema } from "../engine/game.ts";
import type { OpposedState } from "../engine/state.ts";
import { VERBS } from "./keywords.ts";

export const POSTED_ACTIONS = { ...VERBS, concede: SHARED_VERBS.concede };

/** A target and a move's name as declarations, and back. */
export const asTarget = (name: string): Declared => [`→${name}`, `→${name}`];
export const targetIn = ([ja]: Declared) => /^→(.*)$/.exec(ja)?.[1];

/** What says when or how, and declares nothing. */
const ASIDE = `(?:${TURN}|${STATED_HP}|先[攻行手](?![判決後]|・後)|後[攻行手](?!判)|振り直し|再(?=$|[ ・/:)]|攻撃|防御|回避|先[攻行制]|判定)|行動|宣言|します|する$|1d100)の?`;
const LEAD = new RegExp(`^(?:${ASIDE}[ ・/:]*)*`);
const ASIDES = new RegExp(`[ ・/:(]{0,3}${ASIDE}[ ・/:)]*`, "g");
/** 【防御→HP4】 says what came of an earlier roll. */
const OUTCOME = new RegExp(`[${ARROWS}] ?${ASIDE}`);
/** In 【「レン」に攻撃】 the quotation is no move. */
const QUOTED_TARGET = new RegExp(`(?:${QUOTED.source})${TITLE}${TOWARD}`);
const MOVE_NAMES = new RegExp(`(?:${QUOTED.source})で?`, "g");
const SIGNS = `-ー=×・/(@: ${ARROWS}`;
const TARGET = "(?:対象?|相手|標的|目標|ターゲット|target|vs)";

const LINK = new RegExp(`[${SIGNS}]*(?:${TARGET}[${SIGNS}]*|${TOWARD})? ?`, "y");
const END = new RegExp(`${TITLE}${TOWARD}?\\)?[!。]*`, "y");
const NAMES_TARGET = new RegExp(`^${TARGET}[ :${ARROWS}]+`);
const LABEL = bilingual("→", "→");

function fighterAt(cursor: Cursor, names: readonly string[]): FighterId | undefined {
  const whole = readName(cursor, names);
  if (whole !== undefined) return whole;
  const short = shortNames(names);
  const words = short.flat();
  const word = words[cursor.name(words) ?? -1];
  return word === undefined ? undefined : short.findIndex((own) => own.includes(word));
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

/** The tag without its asides, and with a move's name last. */
function tidied(tag: Phrase): Phrase {
  if (OUTCOME.test(tag.folded) || QUOTED_TARGET.test(tag.folded)) return tag;
  const quoted = QUOTED.exec(tag.folded);
  const code = quoted ? tag.slice(quoted.index, quoted.index + quoted[0].length).raw : "";
  const parts = tag.split(MOVE_NAMES).flatMap((part) => part.split(ASIDES));
  return Phrase.of([...parts.map(({ raw }) => raw), code].join(" ")).trim();
}

/**
 * 【防御】, 【2ターン目・攻撃 レン「紅蓮」】, 【攻撃→レン】, 【レンに攻撃】 and 【対象：レン】 declare.
 * 【レン 攻撃72】 and 【攻撃力アップ】 do not. A target who is no fighter is declared as written, for the referee to query.
 */
export function declarations(whole: Phrase, poster: FighterId, { settings }: OpposedState): Declared[] | undefined {
  const names = settings.fighters.map(({ name }) => name);
  const tag = whole.slice(LEAD.exec(whole.folded)?.[0].length ?? 0);
  const tidy = tidied(whole);
  // As written comes first, since a name may have an aside in it.
  const declared =
    declarationsAmong(names, whole, poster) ??
    declarationsAmong(names, tag, poster) ??
    declarationsAmong(names, tidy, poster) ??
    wordsInPlace(tidy)
      .map((stranger) => declarationsAmong([...names, stranger], tidy, poster))
      .find(Boolean);
  return declared?.[0] === VERBS.damage && settings.damage !== "roll" ? undefined : declared;
}
