import type { Dice } from "../../../dice/dice.ts";
import { bilingual, type Language, listed } from "../../../text/language.ts";
import { clash, damageOf, rollOf } from "../engine/exchange.ts";
import { within } from "../engine/house-rules.ts";
import type { OpposedSettings } from "../engine/settings.ts";
import { comparison } from "./log.ts";
import { describeBand } from "./rulebook.ts";

const WORDS = bilingual(
  {
    hit: (amount: number) => `命中、${amount}ダメージ`,
    missed: "外れ",
    held: "防いだ",
    reroll: "防御側が振り直し",
    counter: (amount: number) => `反撃で${amount}ダメージ`,
    attackerHeal: (amount: number) => `攻撃側が${amount}回復`,
    defenderHeal: (amount: number) => `防御側が${amount}回復`,
    doubled: (face: number) => `ゾロ目で${face}×2`,
  },
  {
    hit: (amount) => `A hit for ${amount}`,
    missed: "A miss",
    held: "Held off",
    reroll: "The defender rolls again",
    counter: (amount) => `countered for ${amount}`,
    attackerHeal: (amount) => `the attacker regains ${amount}`,
    defenderHeal: (amount) => `the defender regains ${amount}`,
    doubled: (face) => `A double: ${face}×2`,
  },
);

/** What one attack comes to, and then its working. `dice` has each roll that the rule calls for. */
export function describeSample(
  settings: OpposedSettings,
  dice: { readonly attack: Dice; readonly defense?: Dice; readonly damage?: Dice },
  language: Language,
): string[] {
  const words = WORDS[language];
  const attack = rollOf(settings, "attack", dice.attack);
  const defense = dice.defense ? rollOf(settings, "defense", dice.defense) : null;
  const result = clash(settings, attack, defense);
  const { hit, reason, base, bonus } = result;
  const compared = comparison({ attack, defense, reason }, language);
  if (reason === "reroll") return [words.reroll, compared];
  const third = hit && dice.damage ? rollOf(settings, "damage", dice.damage) : null;
  const verdict = hit
    ? words.hit(damageOf(base ?? third?.value ?? 0, bonus))
    : words[reason === "attack-failure" ? "missed" : "held"];
  const effects = (["counter", "attackerHeal", "defenderHeal"] as const).flatMap((key) =>
    result[key] ? words[key](result[key]) : [],
  );
  const rolls = { attack, defense };
  return [
    listed([verdict, ...effects], language),
    ...[attack, defense, third].flatMap((roll) => (roll && roll.value !== roll.face ? words.doubled(roll.face) : [])),
    compared,
    ...settings.bands
      .filter((band) => within(band, rolls[band.roll]?.face ?? -1))
      .map((band) => describeBand(band, settings, language)),
  ];
}
