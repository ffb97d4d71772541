import { describeResult } from "../../../../text/result.ts";
import { formatCell } from "../../engine/board/cell.ts";
import { OBJECTIVE_GOAL } from "../../engine/effects/objective.ts";
import { isCell } from "../../engine/model/commands.ts";
import type { Check } from "../../engine/model/dice.ts";
import type { EventOf, Verdict } from "../../engine/model/events.ts";
import type { TacticsOutcome } from "../../engine/model/outcome.ts";
import { skillOf } from "../../engine/model/roster.ts";
import { STAT_NAMES } from "../../engine/words/names.ts";
import { EFFECT_NAMES } from "../field-names.ts";
import { effectsByHand } from "../sheet/flags.ts";
import { signed, writeModifiers } from "../sheet/write.ts";
import { ACTION_NAMES, GRADE_NAMES } from "../vocabulary.ts";
import type { Wording } from "../working.ts";
import { comparison, type EventWords, enraptured, joined, type Said } from "./event-words.ts";
import { withShares } from "./turn-cap.ts";

const FORTUNE = { critical: "クリティカル", fumble: "ファンブル", ordinary: "" };
const VERDICT: Record<Verdict, string> = {
  "attacker-fumble": "ファンブルで外れ",
  "defender-critical": "クリティカルで回避",
  evaded: "回避成功",
  "attacker-critical": "クリティカルで命中、防技判定なし",
  "defender-fumble": "回避がファンブルで命中、防技判定なし",
  higher: "攻撃が命中",
  "cannot-evade": "回避不可で命中",
  "sure-hit": "必中でライトヒット",
};
const OUTCOME: Record<TacticsOutcome["cause"], string> = {
  knockout: "",
  objective: "（ターゲットの破壊数）",
  "turn-cap": "（ターン上限）",
  concession: "（降参）",
  agreement: "（合意）",
};
const STATUS_END = { recovered: "自然回復", expired: "時間切れで解除", cured: "回復", spent: "効果を発揮して解除" };
const HOLD_END = { expired: "時間切れ", parted: "別のマスになったため", fell: "戦闘不能のため" };

function checked(what: string, stat: string, check: Check, words: Wording, gain?: string): Said {
  if (check.die === null) return `${what} → 振らずに失敗`;
  const result = joined(
    [joined([FORTUNE[check.fortune], check.success ? "成功" : "失敗"], "で"), check.success && gain],
    "、",
  );
  const needs = check.from > 100 ? "通常の出目では届かない" : `${check.from}以上で成功`;
  return [`${what} [${check.die}] → ${result}`, `${stat} ${words.value(check.stat)}、${needs}`];
}

function declared(event: EventOf<"attack-declared" | "skill-declared">, verb: string, words: Wording): Said {
  const { fighter, skill, aim, cells, targets, cost, ap } = event;
  const isArea = isCell(aim) || (skill !== null && skillOf(words.state, fighter, skill).area !== "single");
  const byHand = skill === null ? [] : effectsByHand(skillOf(words.state, fighter, skill), "ja");
  const oneOff = "modifiers" in event ? writeModifiers(event.modifiers, "ja") : [];
  const text = [
    `${words.unit(fighter)}が${words.aim(aim)}に${verb}`,
    isArea && `→ 対象：${words.units(targets) || "なし"}`,
    oneOff.length > 0 && `【追加補正：${oneOff.join("、")}】`,
    byHand.length > 0 && `【手動で反映：${byHand.join("、")}】`,
  ];
  const working = [
    event.released && "溜めを解放",
    cost > 0 && `AP ${ap + cost}→${ap}`,
    isArea && `範囲 ${words.cells(cells)}`,
  ];
  return [joined(text, " "), joined(working, "、")];
}

function damaged(event: EventOf<"damaged">, words: Wording): Said {
  const { unit, cause, amount, before, hp, rapture } = event;
  const said = (source: string, ...working: (string | false)[]): Said => [
    `${source}${words.unit(unit)}に${amount}ダメージ HP ${before}→${hp}`,
    joined(working, "、"),
  ];
  const doubled = rapture && `恍惚で${enraptured(event, cause.type === "attack" ? cause.blow : undefined)}`;
  if (cause.type === "status") return said(`${words.status(cause.status)}で`, doubled);
  if (cause.type === "recoil") return said("反動で", doubled);
  if (cause.type === "field") return said(`${EFFECT_NAMES[cause.effect][0]}で`, doubled);
  if (cause.type === "reflection")
    return said(`${words.unit(cause.from)}からの反射で`, `${cause.dealt}×${cause.percent}%`, doubled);
  const { kind, power, percent, graded, reductionPercent, reduction, nullified, damage, hex, fixed, unadjusted } =
    cause.blow;
  const agreed = unadjusted !== undefined && `裁定で${damage}`;
  const hexed = joined([hex > 0 && `呪殺+${hex}`, fixed && `固定ダメージ+${fixed}`], "、");
  if (nullified)
    return said(
      "",
      nullified === "immunity" ? `${kind === "physical" ? "物無" : "神無"}で無効` : "ダメージのない攻撃",
      agreed,
      doubled,
      hexed,
    );
  const attack = power.changes.length > 0 ? `${words.value(power)}、${power.total}` : power.total;
  const defended =
    reductionPercent > 0 && `防技で${reductionPercent}%軽減 ${graded}-${reduction}=${graded - reduction}`;
  return said("", `${STAT_NAMES[kind][0]} ${attack}×${percent}%=${graded}`, defended, agreed, doubled, hexed);
}

function adjusted({ adjustment, before }: EventOf<"adjusted">, words: Wording): string {
  switch (adjustment.field) {
    case "hp":
    case "ap":
      return `の${STAT_NAMES[adjustment.field][0]} ${before}→${adjustment.value}`;
    case "damage":
      return `へのダメージ ${before}→${adjustment.value}`;
    case "cell":
      return `の位置 ${before && typeof before === "object" ? formatCell(before) : ""}→${formatCell(adjustment.value)}`;
    case "status":
      return adjustment.present
        ? `に${words.status(adjustment.status)}を付与`
        : `の${words.status(adjustment.status)}を解除`;
    case "modifier": {
      const { stat, amount, turns } = adjustment;
      return amount
        ? `に${STAT_NAMES[stat][0]}${signed(amount)}を${turns}ターン`
        : `の${STAT_NAMES[stat][0]}の補正を解除`;
    }
  }
}

export const JA_EVENTS: EventWords = {
  "turn-began": ({ turn }) => `第${turn}ターン`,
  "reaction-rolled": (event, { unit, sum }) => [`${unit(event.fighter)}の反応 ${event.total}`, sum(event)],
  "order-settled": ({ order }, { unit }) => `行動順：${order.map(unit).join(" → ")}`,
  placed: ({ fighter, cell }, { unit }) => `${unit(fighter)}を${formatCell(cell)}に配置`,
  waited: ({ fighter }, { unit }) => `${unit(fighter)}は待機し、最後に行動`,
  "slot-began": ({ fighter }, { unit }) => `▼${unit(fighter)}の手番`,
  "slot-ended": ({ fighter }, { unit }) => `${unit(fighter)}の手番終了`,
  "trigger-rolled": ({ fighter, status, die, from, triggered }, words) => [
    `${words.unit(fighter)}の${words.status(status)}判定 [${die}] → ${triggered ? "発生" : "発生せず"}`,
    `${from}以上で発生`,
  ],
  "recovery-checked": ({ fighter, status, check }, words) =>
    checked(`${words.unit(fighter)}の${words.status(status)}の自然回復`, "抵抗", check, words),
  "recovery-blocked": ({ fighter, statuses }, { unit, status }) =>
    `${unit(fighter)}の${statuses.map(status).join("、")}は、呪いで自然回復しない`,
  "victim-rolled": ({ fighter, die, candidates, victim }, { unit, units }) => [
    `${unit(fighter)}の攻撃対象 [${die}] → ${unit(victim)}`,
    `候補：${units(candidates)}`,
  ],
  "actions-lost": (event, { unit, status }) => `${unit(event.fighter)}は${status(event.status)}で行動できない`,
  "exa-checked": ({ fighter, check, mains }, words) =>
    checked(`${words.unit(fighter)}のEXA判定`, "EXA", check, words, `主行動${mains}回`),
  moved: ({ fighter, full, from, to, cost, budget, advance }, { unit }) => [
    `${unit(fighter)}が${full ? "全力移動" : advance ? "【移】で移動" : "移動"} ${formatCell(from)}→${formatCell(to)}`,
    `移動力${budget}のうち${cost}`,
  ],
  "stance-taken": ({ fighter, stance, modifiers }, { unit }) => [
    `${unit(fighter)}が${ACTION_NAMES[stance][0]}`,
    writeModifiers(modifiers, "ja").join("、"),
  ],
  held: ({ fighter, kind, target, exit }, { unit }) =>
    `${unit(fighter)}が${unit(target)}を${ACTION_NAMES[kind][0]}、出口は${exit ? formatCell(exit) : "なし"}`,
  "hold-ended": ({ fighter, kind, target, cause }, { unit }) => [
    `${unit(fighter)}の${unit(target)}への${ACTION_NAMES[kind][0]}が解除`,
    HOLD_END[cause],
  ],
  covering: ({ fighter, target }, { unit }) => `${unit(fighter)}が${unit(target)}をかばう`,
  "charge-began": ({ fighter, skill, cost, ap, turn }, words) => [
    `${words.unit(fighter)}が「${words.skill(fighter, skill)}」を溜める。解放は第${turn}ターン`,
    `AP ${ap + cost}→${ap}`,
  ],
  "charge-lost": ({ fighter, skill, cause }, words) => [
    `${words.unit(fighter)}の「${words.skill(fighter, skill)}」の溜めが失われた`,
    cause === "sealed" ? "封印のため" : "解放しなかったため",
  ],
  "attack-declared": (event, words) => {
    const name = event.skill === null ? "通常攻撃" : `「${words.skill(event.fighter, event.skill)}」`;
    return declared(event, event.compelledBy ? `、${words.status(event.compelledBy)}による${name}` : name, words);
  },
  "skill-declared": (event, words) => declared(event, `「${words.skill(event.fighter, event.skill)}」を使用`, words),
  "accuracy-rolled": ({ fighter, sum, repeat, strike }, words) => [
    joined(
      [
        `${words.unit(fighter)}の命中 ${sum.total}`,
        FORTUNE[sum.fortune],
        strike && `${strike[1]}回中${strike[0]}回目`,
        repeat > 0 && `連の追撃${repeat}回目`,
      ],
      " ",
    ),
    words.sum(sum),
  ],
  covered: ({ fighter, target }, { unit }) => `${unit(target)}への攻撃を、${unit(fighter)}がかばって受ける`,
  "evasion-rolled": ({ defender, sum, attackDie, attackTotal, verdict }, words) => [
    `${words.unit(defender)}の回避${sum ? ` ${sum.total}` : ""} → ${VERDICT[verdict]}`,
    sum
      ? `命中 ${attackDie}${signed(attackTotal - attackDie)}=${attackTotal} ${comparison(attackTotal, sum.total)} 回避 ${words.sum(sum)}`
      : undefined,
  ],
  "grade-rolled": ({ margin, die, total, grade }) => [
    `命中度 ${total} → ${GRADE_NAMES[grade][0]}`,
    `差${margin}+出目${die}=${total}`,
  ],
  "defense-checked": ({ defender, check }, words) => checked(`${words.unit(defender)}の防技判定`, "防技", check, words),
  damaged,
  "exf-checked": ({ fighter, check, hp }, words) =>
    checked(`${words.unit(fighter)}のEXF判定`, "EXF", check, words, `HP${hp}で踏みとどまる`),
  fell: ({ fighter, fatal }, { unit }) => [`${unit(fighter)}は戦闘不能`, fatal ? "必殺のためEXF判定なし" : undefined],
  "resistance-checked": ({ fighter, status, check }, words) =>
    checked(`${words.unit(fighter)}の${words.status(status)}への抵抗`, "抵抗", check, words),
  "status-inflicted": (event, { unit, status }) =>
    `${unit(event.fighter)}に【${status(event.status)}】${event.renewed ? "を付与し直し" : "を付与"}${event.unresisted ? "（疫病で抵抗不可）" : ""}`,
  "status-prevented": (event, { unit, status }) => [
    `${unit(event.fighter)}に${status(event.status)}は効かない`,
    event.cause === "immunity" ? "耐性" : "付与したのが敵ではないか、戦闘不能",
  ],
  "status-ended": (event, { unit, status }) =>
    `${unit(event.fighter)}の${status(event.status)}が${STATUS_END[event.cause]}`,
  "ap-lost": ({ fighter, status, amount, ap }, words) =>
    `${words.unit(fighter)}は${words.status(status)}でAPを${amount}失う AP ${ap + amount}→${ap}`,
  "ap-struck": ({ fighter, amount, ap }, { unit }) =>
    `${unit(fighter)}はMアタックでAPを${amount}失う AP ${ap + amount}→${ap}`,
  pushed: (event, { unit }) =>
    event.to
      ? `${unit(event.unit)}が飛ばされる ${formatCell(event.from)}→${formatCell(event.to)}`
      : `${unit(event.unit)}は飛ばされる先がなく、その場に残る`,
  dropped: ({ fighter, from, to }, { unit }) =>
    `${unit(fighter)}が大ダメージで高度を下げる ${formatCell(from)}→${formatCell(to)}`,
  "activation-rolled": ({ fighter, die, success, cure }, { unit }) => [
    `${unit(fighter)}の発動判定 [${die}] → ${success ? "成功" : "ファンブルで失敗"}${cure && success ? `、BS回復は${cure.success ? "成功" : "失敗"}` : ""}`,
    cure ? `BS回復${cure.stat.total}、${cure.from}以上で成功` : undefined,
  ],
  restored: ({ fighter, stat, cause, offered, amount, after, blocked }, { unit }) => {
    const [pool, trait] = stat === "hp" ? ["HP", "再生で"] : ["AP", "充填で"];
    if (blocked) return `${unit(fighter)}のHPは、致命のため回復しない`;
    if (amount === 0 && cause.type !== "skill") return null;
    const by = { trait, drain: "吸収で", skill: "" }[cause.type];
    const text = `${unit(fighter)}の${pool}が${by}${amount}回復 ${pool} ${after - amount}→${after}`;
    return [
      text,
      joined(
        [
          cause.type === "drain" && `${cause.taken}×${cause.percent}%`,
          amount < offered && `回復量${offered}、最大値まで`,
        ],
        "、",
      ),
    ];
  },
  buffed: ({ fighter, caster, skill, turns, renewed }, words) =>
    `${words.unit(fighter)}に「${words.skill(caster, skill)}」を${turns}ターン${renewed ? "付与し直し" : "付与"}`,
  "buff-ended": ({ fighter, caster, skill, cause }, words) =>
    `${words.unit(fighter)}の「${words.skill(caster, skill)}」が${cause === "broken" ? "ブレイク" : "時間切れ"}で解除`,
  "objective-placed": ({ die, from, cell }) => [
    `ターゲットが${formatCell(cell)}に${from ? "移動" : "出現"}`,
    `出目${die}`,
  ],
  "objective-destroyed": ({ fighter, destroyed }, { unit }) =>
    `${unit(fighter)}がターゲットを破壊 破壊数${destroyed}/${OBJECTIVE_GOAL}`,
  "zone-grew": ({ rings }) => `ダメージゾーンが外周から${rings}マスに広がる`,
  adjusted: (event, words) =>
    `【裁定】${words.unit(event.defender ?? event.adjustment.fighter)}${adjusted(event, words)}${event.reason ? `（${event.reason}）` : ""}`,
  conceded: ({ fighter }, { unit }) => `${unit(fighter)}が降参`,
  ended: ({ outcome }, { state }) =>
    withShares(`決着：${describeResult(state, "ja")}${OUTCOME[outcome.cause]}`, state, "ja"),
};
