import { percent } from "../../../../text/analysis/figures.ts";
import { bilingual, type Language } from "../../../../text/language.ts";
import type { Reason } from "../../analysis/advice.ts";

const WORDS = bilingual(
  {
    even: "どれを選んでも、差はわずかです",
    "last-stand": "倒れる前に、削れるだけ削ります",
    offsets: "このターンの被弾を打ち消せます",
    restores: "HPを戻して、倒されにくくします",
    overflows: "HPは満タンです。攻めどきです",
    "saves-heal": "回復は、あとに残しておけます",
    presses: "いまは相手のHPを削るほうが得です",
    knockout: (chance: string) => `${chance}で相手のHPを0にできます`,
    "double-knockout": (chance: string) => `${chance}で相打ちに持ち込めます`,
    stands: (chance: string) => `このままではHP0。${chance}で持ちこたえます`,
    style: { POW: "当たれば重い一撃を狙えます", SPD: "当てやすく、着実に削れます", WIZ: "命中と威力のバランス型です" },
  },
  {
    even: "There is little between the choices",
    "last-stand": "Do what harm you can before you fall",
    offsets: "It offsets this turn's damage",
    restores: "More HP makes you harder to fell",
    overflows: "Your HP is full, so press on",
    "saves-heal": "It keeps a heal for later",
    presses: "Wearing them down pays more now",
    knockout: (chance) => `${chance} to bring them to 0 HP`,
    "double-knockout": (chance) => `${chance} to take them down with you`,
    stands: (chance) => `You are due to reach 0 HP: ${chance} to stay up`,
    style: { POW: "It hits hard when it lands", SPD: "It lands most often", WIZ: "It balances aim and power" },
  },
);

export function describeReason(reason: Reason, language: Language): string {
  const words = WORDS[language];
  if (reason.type === "style") return words.style[reason.ability];
  return "chance" in reason ? words[reason.type](percent(reason.chance, 0)) : words[reason.type];
}
