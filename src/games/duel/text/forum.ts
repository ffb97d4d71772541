import type { ForumWords } from "../../../text/forum/forum-words.ts";
import { bilingual, inBoth, type Language } from "../../../text/language.ts";
import { describeResult } from "../../../text/result.ts";
import { nameOf } from "../../../text/rule-text.ts";
import { quote } from "../../../text/script/action-line.ts";
import { spell } from "../../../text/script/cursor.ts";
import type { Duel, DuelEvent } from "../engine/game.ts";
import { type DuelState, duelist } from "../engine/state.ts";
import { ADJUSTABLE, VERBS } from "./keywords.ts";

const WORDS = bilingual(
  {
    tied: "同値→振り直し",
    first: "先攻",
    damage: (amount: number) => `${amount}ダメ`,
    miss: "外れ",
    healed: (amount: number) => `${amount}回復`,
    survived: "成功",
    fell: "失敗",
    noSurvival: "凌駕なし",
    adjusted: "裁定",
    conceded: "降参",
    ended: "決着",
    action: (turn: number, action: string) => `${turn}ターン目・${action}`,
  },
  {
    tied: "tie→roll again",
    first: "goes first",
    damage: (amount) => `${amount} dmg`,
    miss: "miss",
    healed: (amount) => `heals ${amount}`,
    survived: "survives",
    fell: "falls",
    noSurvival: "has no survival roll",
    adjusted: "adjusted",
    conceded: "concedes",
    ended: "Result",
    action: (turn, action) => `Turn ${turn}: ${action}`,
  },
);

function brief(event: DuelEvent, state: DuelState, language: Language): string | null {
  const words = WORDS[language];
  const name = "fighter" in event ? nameOf(state, event.fighter) : "";
  const verb = (key: keyof typeof VERBS) => spell(VERBS[key], language);
  switch (event.type) {
    case "initiative-rolled":
      return `${name} ${event.pair}→${event.value}`;
    case "initiative-tied":
      return words.tied;
    case "initiative-won":
      return `${name} ${words.first}`;
    case "ability-chosen":
      return `${name} ${event.ability}`;
    case "attacked":
      return `${name} ${event.pair}→${event.strike.hit ? words.damage(event.strike.damage) : words.miss}`;
    case "healed":
      return `${name} ${event.pair}→${words.healed(event.healing.amount)}`;
    case "survival-rolled":
      return `${name} ${verb("survival")} ${event.pair}→${event.survived ? words.survived : words.fell}`;
    case "survival-unavailable":
      return `${name} ${words.noSurvival}`;
    case "adjusted": {
      const { fighter, field, value } = event.adjustment;
      return `${nameOf(state, fighter)} ${words.adjusted} ${spell(ADJUSTABLE[field], language)} ${event.before}→${value}`;
    }
    case "conceded":
      return `${name} ${words.conceded}`;
    case "ended":
      return `${words.ended}→${describeResult(state, language)}`;
    // The declarations and the HP beside the results say these.
    case "turn-began":
    case "ability-changed":
    case "hp-settled":
      return null;
  }
}

export const duelForum = inBoth(
  (language): ForumWords<Duel> => ({
    brief(event, state) {
      const text = brief(event, state, language);
      return text === null ? null : { text, restates: event.type === "ability-chosen" };
    },
    claim(state, fighter) {
      const { hp, damage } = duelist(state, fighter);
      return `HP${Math.max(0, hp - damage)}`;
    },
    declare({ commands, roll }, fighter, state) {
      const { phase, turn } = state;
      const { ability } = duelist(state, fighter);
      if (!roll)
        return commands.some(({ command }) => command.type === "ability")
          ? [`${spell(VERBS.ability, language)} ${ability}`]
          : [];
      const verb = spell(VERBS[roll.kind], language);
      if (phase.type !== "roll") return [verb];
      const code = phase.action.code ? quote(phase.action.code, language) : "";
      return [WORDS[language].action(turn, `${verb} ${ability}${code}`)];
    },
  }),
);
