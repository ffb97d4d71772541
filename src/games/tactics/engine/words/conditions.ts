import type { Condition } from "../sheet/blocks.ts";
import { lexicon, matchAt, sticky } from "./lexicon.ts";

// The conditions that the referee can judge, and the wider set that it must at least tell from other prose.

const RELATIONS = lexicon<Condition["relation"]>({
  "at-most": ["以下", "at most", "at or below", "or less", "or lower", "or below", "<=", "≤", "≦"],
  "at-least": ["以上", "at least", "at or above", "or more", "or higher", "or above", ">=", "≥", "≧"],
  below: ["未満", "below", "under", "less than", "<", "を下回る", "を下回った", "を切る", "を切った"],
});
const RELATION = `(?<relation>${RELATIONS.source})`;
const POOL = "(?<pool>hp|ap)";
const PERCENT = String.raw`(?<percent>\d{1,3}) ?%`;
const SHARE = String.raw`(?:${PERCENT}|(?<tenths>\d)割|半分)`;
const SUBJECT = `(?:自[身分]の)?(?:残り?|現在)?${POOL}が? ?(?:最大値?の)?`;
const WHEN = "(?: ?(?:の?(?:時|とき|場合|間)(?:には|は|に|のみ)?|ならば?|で(?:あれば)?|かつ|だ?と|ら))?";
const IF = "(?:if|when|while) ";

const FORMS = [
  `${SUBJECT}${SHARE} ?${RELATION}${WHEN}`,
  `${SUBJECT}${RELATION} ?${SHARE}${WHEN}`,
  `${IF}${POOL} ?(?:is )?${RELATION} ?${PERCENT}`,
  `${IF}${POOL} ?(?:is )?${PERCENT} ${RELATION}`,
  `(?:${IF})?${RELATION} ${PERCENT} ${POOL}`,
].map((form) => sticky(`(?:(?<open>[(「])|)${form}(?<close>[)」])?(?: ?[→⇒])?`));

/** `HP50%以下の時`, or `When HP is at most 50%` */
export function conditionAt(folded: string, at: number): [found: string, condition: Condition] | undefined {
  for (const form of FORMS) {
    const found = matchAt(form, folded, at);
    const { pool, tenths = "5", percent = `${tenths}0`, relation: word, open, close } = found?.groups ?? {};
    const relation = RELATIONS.find(word);
    if (!found || !relation || !open !== !close) continue;
    // In brackets straight after an effect, it qualifies that effect and not what follows.
    if (open && /[^ 、,:;/・|。] ?$/.test(folded.slice(Math.max(0, at - 2), at))) return undefined;
    return [found[0], { pool: pool === "hp" ? "hp" : "ap", relation, percent: Number(percent) }];
  }
  return undefined;
}

/** Marks a condition wherever it stands in prose. */
const CERTAIN = new RegExp(
  [
    String.raw`[ha]p.{0,12}(?:[\d%割]|半分) ?(?:以[下上]|未満|を[下上]回|を切|を超)`,
    "[ha]p ?[<>≤≦≥≧]",
    String.raw`^[([]?(?:if|when|while|unless|(?:below|under|above|at least|at most) \d+ ?%) `,
    "の(?:時|とき)(?![間計代空点])|場合",
    // 対象：HP50%以下の時 is not about the user.
    "^(?:対象|相手|敵)[がの]?$",
  ].join("|"),
  "u",
);
/** `HP30%以下で使用可能` limits the skill's use, and none of its effects. */
const LIMITS_USE = /(?:使用|発動)(?:でき|出来|可|不可)[^ ]{0,3}$/;

export const statesCondition = (folded: string): boolean => CERTAIN.test(folded) && !LIMITS_USE.test(folded);

export const PARTICLE = "(?:には|は|に|のみ)?";
/** `使用は3ターン目以降` limits the skill's use, and `3ターンのみ` is how long it lasts. */
const TURNS = String.raw`(?<!(?:使用|発動)(?:は|可能は?|条件は?) ?\d?)[\d一二三四五六七八九十](?:ターン|t)(?:目?以降|目のみ)`;

/** Marks a condition only at the end of prose, or before an effect. */
export const CONDITION_ENDING = `(?:${[
  "(?<=[^【[〔(])時|とき|(?<=[のるいた])(?:間|際)|ならば?|れば|たら|限り|[るだ]と|以[下上]で?|未満で?",
  "(?:状態|飛行|付与|発動)中|状態で|中(?=は|のみ)|に対して?|(?:敵|相手|対象)(?=には)",
  // With an effect straight after it, as in 50%の確率で【毒】, one of these governs that alone.
  String.raw`(?:(?:確率|クリティカル|ヒット|[水空]中)で|${TURNS}|るほど|初[撃回手]のみ|(?:撃破|被弾|回避|移動)後)(?=${PARTICLE}\)?(?:$|[、,]))`,
].join("|")})${PARTICLE}`;
