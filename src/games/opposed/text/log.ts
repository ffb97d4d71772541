import { bilingual, type Language, listed } from "../../../text/language.ts";
import { describeResult, describeStandings } from "../../../text/result.ts";
import { type LogLine, nameOf } from "../../../text/rule-text.ts";
import type { Reason, Roll } from "../engine/exchange.ts";
import type { EventOf, OpposedEvent } from "../engine/game.ts";
import type { OpposedOutcome, OpposedState } from "../engine/state.ts";
import { writeDice } from "./notation.ts";
import { describeFaces } from "./ranges.ts";

const REASONS = bilingual<Record<Reason, string>>(
  {
    "attack-failure": "攻撃の出目が「失敗」",
    "defense-success": "防御の出目が「成功」",
    "attack-success": "攻撃の出目が「成功」",
    "defense-failure": "防御の出目が「失敗」",
    undefended: "防御なし",
    compared: "",
    tie: "同値",
    reroll: "同値",
  },
  {
    "attack-failure": "the attack is a failure",
    "defense-success": "the defence is a success",
    "attack-success": "the attack is a success",
    "defense-failure": "the defence is a failure",
    undefended: "no defence",
    compared: "",
    tie: "a tie",
    reroll: "a tie",
  },
);

const CAUSES = bilingual<Record<OpposedOutcome["cause"], string>>(
  { knockout: "", "turn-cap": "（ターン上限）", concession: "（降参）", agreement: "（合意）" },
  { knockout: "", "turn-cap": " (turn cap)", concession: " (conceded)", agreement: " (agreed)" },
);

const ROLLS = bilingual(
  { attack: "攻撃", defense: "防御", damage: "ダメージ" },
  { attack: "attack", defense: "defence", damage: "damage" },
);

const SIGNS = bilingual("＜＝＞", "<=>");

const SECTIONS: Partial<Record<OpposedEvent["type"], string>> = {
  "initiative-rolled": "initiative",
  "initiative-tied": "initiative",
  "order-settled": "initiative",
  declared: "attack",
  rolled: "dice",
  judged: "attack",
  healed: "bands",
  damaged: "damage",
  "revival-rolled": "revival",
  fell: "revival",
  adjusted: "adjustments",
  ended: "ending",
};

/** `[72]`, and with what it counts as where that differs: `[4,9] → 4`. */
const shown = ({ dice, value }: Roll): string =>
  `[${writeDice(dice)}]${dice.length === 1 && dice[0] === value ? "" : ` → ${value}`}`;

export function comparison(
  { attack, defense, reason }: Pick<EventOf<"judged">, "attack" | "defense" | "reason">,
  language: Language,
): string {
  const { attack: attacks, defense: defends } = ROLLS[language];
  const sign = defense && SIGNS[language].charAt(1 + Math.sign(attack.value - defense.value));
  const figures =
    defense &&
    ["compared", "tie", "reroll"].includes(reason) &&
    `${attacks} ${attack.value} ${sign} ${defends} ${defense.value}`;
  return listed(
    [figures, REASONS[language][reason]].flatMap((part) => part || []),
    language,
  );
}

type Said = Pick<LogLine, "text" | "working">;

function say(event: OpposedEvent, state: OpposedState, language: Language): Said {
  const both = (ja: string, en: string, working?: string | false): Said => ({
    text: language === "ja" ? ja : en,
    working: working || undefined,
  });
  const pick = (ja: string, en: string) => both(ja, en).text;
  const named = (fighter: number) => nameOf(state, fighter);
  const name = "fighter" in event ? named(event.fighter) : "";
  switch (event.type) {
    case "initiative-rolled":
      return both(`${name}の先攻判定 ${shown(event.roll)}`, `${name}'s initiative ${shown(event.roll)}`);
    case "initiative-tied": {
      const names = listed(event.fighters.map(named), language);
      return both(`同値のため、${names}は振り直し`, `Tied: ${names} roll again`);
    }
    case "order-settled":
      return both(`行動順：${event.order.map(named).join(" → ")}`, `Order: ${event.order.map(named).join(" → ")}`);
    case "turn-began":
      return both(`第${event.turn}ターン`, `Turn ${event.turn}`);
    case "declared":
      return both(
        `${name}が${named(event.target)}に${event.code ? `「${event.code}」` : "攻撃"}`,
        `${name} attacks ${named(event.target)}${event.code ? ` with "${event.code}"` : ""}`,
      );
    case "rolled": {
      const { roll, kind } = event;
      const doubled = roll.value !== roll.face && pick(`ゾロ目で${roll.face}×2`, `a double: ${roll.face}×2`);
      return both(`${name}の${ROLLS.ja[kind]} ${shown(roll)}`, `${name}'s ${ROLLS.en[kind]} ${shown(roll)}`, doubled);
    }
    case "judged": {
      const [target, working] = [named(event.target), comparison(event, language)];
      if (event.reason === "reroll") return both(`${target}は防御を振り直し`, `${target} defends again`, working);
      if (event.hit) return both(`${name}の攻撃が命中`, `${name} hits`, working);
      return event.reason === "attack-failure"
        ? both(`${name}の攻撃は外れ`, `${name} misses`, working)
        : both(`${target}が防いだ`, `${target} holds it off`, working);
    }
    case "healed": {
      const { before, hp, offered } = event;
      const capped = hp - before < offered && pick(`回復${offered}、最大値まで`, `${offered}, up to the maximum`);
      return both(
        `${name}が${hp - before}回復 HP ${before}→${hp}`,
        `${name} regains ${hp - before}, HP ${before}→${hp}`,
        capped,
      );
    }
    case "damaged": {
      const { amount, base, bonus, before, hp, cause } = event;
      const sum = bonus !== 0 && `${base}${bonus > 0 ? "+" : ""}${bonus}[${pick("特殊", "band")}]=${amount}`;
      const [ja, en] = cause === "counter" ? ["反撃で", " from the counter"] : ["", ""];
      return both(
        `${ja}${name}に${amount}ダメージ HP ${before}→${hp}`,
        `${name} takes ${amount}${en}, HP ${before}→${hp}`,
        sum,
      );
    }
    case "revival-rolled": {
      const { settings } = state;
      const range = settings.revival && describeFaces(settings.revival, settings, "revival", language);
      return both(
        `${name}の復活判定 ${shown(event.roll)} → ${event.revived ? "成功！ HP1で続行" : "失敗"}`,
        `${name}'s revival ${shown(event.roll)} → ${event.revived ? "back with HP 1" : "fails"}`,
        pick(`${range}で成功`, `needs ${range}`),
      );
    }
    case "fell":
      return both(`${name}は戦闘不能`, `${name} is out`);
    case "adjusted": {
      const { adjustment, before, reason } = event;
      const [who, change] = [named(adjustment.fighter), `HP ${before}→${adjustment.value}`];
      return both(
        `【裁定】${who}の${change}${reason && `（${reason}）`}`,
        `[Adjusted] ${who}'s ${change}${reason && ` (${reason})`}`,
      );
    }
    case "conceded":
      return both(`${name}が降参`, `${name} concedes`);
    case "ended": {
      const result = describeResult(state, language) + CAUSES[language][event.outcome.cause];
      const places = describeStandings(state, language);
      return both(`決着：${result}${places && `　${places}`}`, `Result: ${result}${places && `. ${places}`}`);
    }
  }
}

export const describeEvent = (event: OpposedEvent, state: OpposedState, language: Language): LogLine => ({
  kind: event.type === "turn-began" ? "heading" : event.type === "ended" ? "outcome" : "result",
  ...say(event, state, language),
  fighter: "fighter" in event ? event.fighter : undefined,
  rule: SECTIONS[event.type],
});
