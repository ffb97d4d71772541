import { describeResult } from "../../../text/result.ts";
import { type LogLine, nameOf, type RuleWords } from "../../../text/rule-text.ts";
import type { Duel, DuelEvent } from "../engine/game.ts";
import { type Handicap, handicapOf } from "../engine/handicaps.ts";
import { type Ability, isDouble, type Pair, type Strike } from "../engine/roll.ts";
import { BOTH, type DuelOutcome, type DuelState, duelist, lockLeft, maxHp } from "../engine/state.ts";
import { modifiedDamage, modifiedDie } from "./handicaps.ts";
import { houseRules, openingPost } from "./house-rules.ts";
import { ADJUSTABLE, VERBS } from "./keywords.ts";
import { damageTaken, hpAfterTurn, hpWorking } from "./tally.ts";

const COLOUR = { red: "赤", blue: "青" };
const HIT_DIE: Record<Ability, string> = { POW: "小さい方", SPD: "大きい方", WIZ: "赤" };
const CAUSE: Record<DuelOutcome["cause"], string> = {
  knockout: "",
  "turn-cap": "（ターン上限）",
  concession: "（降参）",
  agreement: "（合意）",
};

const dice = ([red, blue]: Pair) => `[${red},${blue}]`;
const named = (code: string | null) => (code ? `「${code}」` : "");

function strikeWorking(pair: Pair, strike: Strike, threshold: number, handicap: Handicap): string {
  const modified = modifiedDamage(strike, handicap.damageModifier, "ja");
  const critical = strike.critical ? ` → クリティカルで${strike.baseDamage ?? strike.damage}` : "";
  if (isDouble(pair)) return `ゾロ目で命中、威力${strike.powerValue}${critical}${modified}`;
  const hitDie = `命中 ${COLOUR[strike.hitColour]}${modifiedDie(strike, handicap.hitModifier)}`;
  const power = `威力 ${COLOUR[strike.hitColour === "red" ? "blue" : "red"]}${strike.powerValue}`;
  return strike.hit ? `${hitDie} ≧ ${threshold}、${power}${modified}` : `${hitDie} ＜ ${threshold}`;
}

function describe(event: DuelEvent, state: DuelState): Omit<LogLine, "fighter" | "rule"> {
  const name = "fighter" in event ? nameOf(state, event.fighter) : "";
  switch (event.type) {
    case "initiative-rolled":
      return { kind: "result", text: `${name}の先攻判定 ${dice(event.pair)} → ${event.value}` };
    case "initiative-tied":
      return { kind: "result", text: "同値のため、両者振り直し" };
    case "initiative-won":
      return { kind: "result", text: `${name}が先攻` };
    case "ability-chosen":
      return { kind: "result", text: `${name}の能力は${event.ability}` };
    case "turn-began":
      return { kind: "heading", text: `第${event.turn}ターン（先攻：${nameOf(state, event.first)}）` };
    case "ability-changed":
      return {
        kind: "result",
        text: `${name}が能力を${event.from}から${event.to}に変更`,
        working: `第${event.lockedThrough}ターンまで固定`,
      };
    case "attacked": {
      const { strike, pair } = event;
      const result = strike.hit ? `${strike.critical ? "クリティカル！ " : ""}${strike.damage}ダメージ` : "外れ";
      return {
        kind: "result",
        text: `${name}の攻撃${named(event.code)} ${event.ability} ${dice(pair)} → ${result}`,
        working: strikeWorking(pair, strike, state.settings.hitThreshold, handicapOf(state.settings, event.fighter)),
      };
    }
    case "healed": {
      const { critical, amount } = event.healing;
      const result = `${critical ? "クリティカル！ " : ""}${amount}回復`;
      return { kind: "result", text: `${name}の回復${named(event.code)} ${dice(event.pair)} → ${result}` };
    }
    case "hp-settled":
      return { kind: "detail", text: `${name} HP ${event.before} → ${event.after}`, working: hpWorking(event, "上限") };
    case "survival-rolled":
      return {
        kind: "result",
        text: `${name}の凌駕判定 ${dice(event.pair)} → ${event.survived ? "成功！ HP1で続行" : "失敗"}`,
        working: event.survived ? "ゾロ目" : "ゾロ目ではない",
      };
    case "survival-unavailable":
      return { kind: "result", text: `${name}は凌駕判定を行えない` };
    case "adjusted": {
      const { fighter, field, value } = event.adjustment;
      const change = `${nameOf(state, fighter)}の${ADJUSTABLE[field][0]} ${event.before} → ${value}`;
      return { kind: "result", text: `【裁定】${change}${event.reason ? `（${event.reason}）` : ""}` };
    }
    case "conceded":
      return { kind: "result", text: `${name}が降参` };
    case "ended": {
      const { winners, cause } = event.outcome;
      const note = cause === "knockout" && winners.length === 0 ? "（ダブルKO）" : CAUSE[cause];
      return { kind: "outcome", text: `決着：${describeResult(state, "ja")}${note}` };
    }
  }
}

export const ja: Omit<RuleWords<Duel>, "event" | "sideNames"> & { describe: typeof describe } = {
  title: "決闘",
  describe,
  houseRules: (settings) => houseRules(settings, "ja"),

  refusal(refusal) {
    switch (refusal.code) {
      case "ability-first":
        return "先に能力（POW・SPD・WIZ）を決めてください。";
      case "ability-already-chosen":
        return "能力はもう決まっています。変更は「攻撃 WIZ」のように、行動と一緒に宣言します。";
      case "ability-locked":
        return `能力は第${refusal.lockedThrough}ターンまで${refusal.ability}に固定されています。`;
      case "ability-changes-off":
        return "この決闘では能力を変更できません。";
      case "no-heals-left":
        return refusal.limit === 0 ? "この決闘では回復できません。" : `回復は${refusal.limit}回までです。`;
      case "hp-above-maximum":
        return `HP${refusal.hp}は最大HP（${refusal.max}）を超えています。`;
    }
  },

  request({ kind, fighter }, state) {
    const { hitThreshold, healAmount, criticalHealAmount, criticals } = state.settings;
    switch (kind) {
      case "initiative":
        return { name: "先攻判定", needs: "赤が十の位、00は100。大きい方が先攻" };
      case "ability":
        return { name: "能力選択" };
      case "action":
        return { name: "行動" };
      case "attack": {
        const hitDie = HIT_DIE[duelist(state, fighter).ability ?? "WIZ"];
        const least = Math.max(1, hitThreshold - handicapOf(state.settings, fighter).hitModifier);
        if (least > 10) return { name: "攻撃", needs: "ゾロ目だけが命中" };
        return { name: "攻撃", needs: `${hitDie}が${least}以上かゾロ目で命中。0は10` };
      }
      case "heal":
        return { name: "回復", needs: `${healAmount}回復${criticals ? `、ゾロ目なら${criticalHealAmount}回復` : ""}` };
      case "survival":
        return { name: "凌駕判定", needs: "ゾロ目で成功" };
    }
  },

  choice({ command }) {
    if (!command || command.type === "ability") return command?.ability ?? "";
    return `${command.ability ? `${command.ability}に変更して` : ""}${VERBS[command.type][0]}`;
  },

  fighterLines: (state) =>
    BOTH.map((fighter) => {
      const { hp, ability } = duelist(state, fighter);
      const lock = lockLeft(state, fighter);
      const locked = lock > 0 && lock < Infinity && !state.outcome ? `（あと${lock}ターン固定）` : "";
      return `${nameOf(state, fighter)}　HP ${hp}/${maxHp(state, fighter)}${ability ? `　${ability}${locked}` : ""}`;
    }),

  tally(events, state) {
    const damage = damageTaken(events).map(([fighter, amount]) => `${nameOf(state, fighter)}に${amount}`);
    const hp = BOTH.map((fighter) => {
      const due = hpAfterTurn(state, fighter);
      const now = `${nameOf(state, fighter)} ${duelist(state, fighter).hp}/${maxHp(state, fighter)}`;
      return due === undefined ? now : `${now}（ターン終了時 ${due}）`;
    });
    return [...(damage.length > 0 ? [`【ダメージ】${damage.join("、")}`] : []), `【残りHP】${hp.join("、")}`];
  },

  opening: (settings) => openingPost(settings, "ja"),
};
