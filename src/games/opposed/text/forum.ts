import type { ForumWords } from "../../../text/forum/forum-words.ts";
import { bilingual, inBoth, type Language } from "../../../text/language.ts";
import { describeResult, describeStandings } from "../../../text/result.ts";
import { nameOf } from "../../../text/rule-text.ts";
import { spell } from "../../../text/script/cursor.ts";
import type { Opposed, OpposedEvent } from "../engine/game.ts";
import { combatant, type OpposedState } from "../engine/state.ts";
import { VERBS } from "./keywords.ts";
import { writeAttack } from "./notation.ts";

const WORDS = bilingual(
  {
    tied: "同値→振り直し",
    order: (names: string) => `${names}の順`,
    hit: "命中",
    missed: "外れ",
    held: "防いだ",
    again: "振り直し",
    damage: (amount: number) => `${amount}ダメ`,
    countered: "反撃で",
    healed: (amount: number) => `${amount}回復`,
    revived: "成功",
    failed: "失敗",
    fell: "戦闘不能",
    adjusted: "裁定",
    conceded: "降参",
    ended: "決着",
    // A bare 【ダメージ】 is the label of a tally.
    damageRoll: "ダメージ判定",
    during: (turn: number, action: string) => `${turn}ターン目・${action}`,
  },
  {
    tied: "tie→roll again",
    order: (names) => `order ${names}`,
    hit: "hit",
    missed: "miss",
    held: "held off",
    again: "roll again",
    damage: (amount) => `${amount} dmg`,
    countered: "countered for ",
    healed: (amount) => `heals ${amount}`,
    revived: "revives",
    failed: "fails",
    fell: "is out",
    adjusted: "adjusted",
    conceded: "concedes",
    ended: "Result",
    damageRoll: "damage roll",
    during: (turn, action) => `Turn ${turn}: ${action}`,
  },
);

function brief(event: OpposedEvent, state: OpposedState, language: Language): string | null {
  const words = WORDS[language];
  const named = (fighter: number) => nameOf(state, fighter);
  const name = "fighter" in event ? named(event.fighter) : "";
  const rolled = (kind: keyof typeof VERBS, value: number) =>
    `${spell(VERBS[kind], language)}${language === "ja" ? "" : " "}${value}`;
  switch (event.type) {
    case "initiative-rolled":
      return `${name} →${event.roll.value}`;
    case "initiative-tied":
      return words.tied;
    case "order-settled":
      return words.order(event.order.map(named).join("→"));
    case "declared":
      return `${name}→${named(event.target)}`;
    case "rolled":
      return event.kind === "attack" && state.settings.defense ? `${name} ${rolled("attack", event.roll.value)}` : null;
    case "judged": {
      const { attack, defense, hit, reason } = event;
      const result =
        reason === "reroll" ? words.again : hit ? words.hit : reason === "attack-failure" ? words.missed : words.held;
      return defense
        ? `${named(event.target)} ${rolled("defense", defense.value)}→${result}`
        : `${name} ${rolled("attack", attack.value)}→${result}`;
    }
    case "healed":
      return event.hp > event.before ? `${name} ${words.healed(event.hp - event.before)}→HP${event.hp}` : null;
    case "damaged":
      return `${name} ${event.cause === "counter" ? words.countered : ""}${words.damage(event.amount)}→HP${event.hp}`;
    case "revival-rolled":
      return `${name} ${rolled("revival", event.roll.value)}→${event.revived ? words.revived : words.failed}`;
    case "fell":
      return `${name} ${words.fell}`;
    case "adjusted":
      return `${named(event.adjustment.fighter)} ${words.adjusted} HP ${event.before}→${event.adjustment.value}`;
    case "conceded":
      return `${name} ${words.conceded}`;
    case "ended":
      return `${words.ended}→${describeStandings(state, language) || describeResult(state, language)}`;
    // The declarations say it.
    case "turn-began":
      return null;
  }
}

export const opposedForum = inBoth(
  (language): ForumWords<Opposed> => ({
    brief(event, state) {
      // Between two, whom an attack is for goes without saying.
      const text = event.type === "declared" && state.fighters.length === 2 ? null : brief(event, state, language);
      return text === null ? null : { text, restates: event.type === "declared" };
    },
    claim: (state, fighter) => `HP${combatant(state, fighter).hp}`,
    declare({ commands, roll }, _fighter, state) {
      const [words, { phase, turn, fighters }] = [WORDS[language], state];
      if (!roll) return [];
      if (roll.kind === "damage") return [words.damageRoll];
      if (roll.kind !== "attack" || phase.type !== "attack") return [spell(VERBS[roll.kind], language)];
      const code = commands.at(-1)?.command.code;
      const target = fighters.length > 2 || code ? phase.target : undefined;
      return [words.during(turn, writeAttack({ type: "attack", target, code }, state, language))];
    },
  }),
);
