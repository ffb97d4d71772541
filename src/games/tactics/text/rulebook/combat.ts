import type { RuleSection } from "../../../../text/rulebook.ts";
import { GRADES } from "../../engine/model/events.ts";
import { AMOUNT_NAMES, KEYWORD_NAMES, TRAIT_NAMES } from "../../engine/words/names.ts";
import { GRADE_NAMES } from "../vocabulary.ts";
import { figure, type Pen } from "./page.ts";

export const attack = ({ say, word, modifiers }: Pen): RuleSection => ({
  id: "attack",
  title: say("攻撃の流れ", "An attack"),
  blocks: [
    {
      list: [
        say(
          "命中：出目＋命中＋スキルの補正。スキルのCTとFBはこの出目にかかります。ファンブルは外れです。",
          "Accuracy: a die, plus Accuracy and the skill's modifier. The skill's CT and FB count for this die, and a fumble misses.",
        ),
        say(
          `回避：出目＋回避。同じターンに${figure("pressure.free")}回を超えて狙われると、1回ごとに-${figure("pressure.step")}（最大-${figure("pressure.limit")}）[O, F]。ファンブルした攻撃は数えません。`,
          `Evasion: a die plus Evasion, ${figure("pressure.step")} less for each attack past ${figure("pressure.free")} on this defender in the turn, down to -${figure("pressure.limit")} [O, F]. Fumbled attacks are not counted.`,
        ),
        say(
          "当たり外れ：回避側のクリティカルは外れ。次に、攻撃側のクリティカルか回避側のファンブルは、防技判定なしの命中。それ以外は命中が回避を上回れば当たり、同値は外れです[F]。回避できないときも回避は振ります。",
          "Hit or miss: the defender's critical evades. Failing that, the attacker's critical or the defender's fumble hits, with no Defense check. Otherwise the attack needs the higher total, and a tie misses [F]. A defender who cannot evade rolls all the same.",
        ),
        say(
          "命中度：命中と回避の差に、攻撃側がもう1回振った出目を足します[O, F]。",
          "Grade: the margin between the totals, plus a new die from the attacker [O, F].",
        ),
        say(
          "ダメージ：物攻か神攻にスキルの補正を足し、下の表の倍率を掛けます[F]。",
          "Damage: Physical or Mystic, plus the skill's bonus, times the grade in the table below [F].",
        ),
        say(
          `防技判定：成功すると、防技を${figure("defense.step")}刻みに切り捨てた割合（最大${figure("defense.limit")}%）だけ軽減します[F]。`,
          `Defense check: success takes off Defense as a percentage, in steps of ${figure("defense.step")} and at most ${figure("defense.limit")}% [F].`,
        ),
        say(
          `反映：恍惚で倍にしてから呪殺を足します[A]。原因を問わずHPが0以下になったらEXF判定を行い、成功すれば何度でもHP${figure("exf.hp")}で踏みとどまります[F]。その後で反と棘が返ります。`,
          `The damage lands: Rapture multiplies it, and then Hex is added [A]. Whenever HP reaches 0, from any cause, a passed EXF check leaves HP ${figure("exf.hp")}, however often [F]. Counter and Thorns strike back after that.`,
        ),
        say(
          "追加効果：クリーンヒット以上で相手が立っていれば、ブレイク、BSごとの抵抗判定、飛の順に処理します[F、順序はA]。",
          "On a clean hit or better, against a target still standing: Break, a Resistance check for each status, then Knockback [F; the order is A].",
        ),
        say(
          "最後に、当たり外れに関わらず反動を1回だけ受け、連があれば繰り返します[F]。",
          "Last, Recoil is paid once, hit or miss, and Chain repeats the attack [F].",
        ),
      ],
    },
    {
      table: [
        [say("命中度[F]", "Grade [F]"), say("結果", "Result"), say("ダメージ", "Damage")],
        ...GRADES.map((grade) => [
          grade === "light" ? `≤ ${figure("clean.from") - 1}` : `≥ ${figure(`${grade}.from`)}`,
          word(GRADE_NAMES[grade]),
          `${figure(`${grade}.damage`)}%`,
        ]),
      ],
    },
    say(
      "範囲攻撃は命中を1回だけ振り、回避から追加効果までをシートの並び順に1人ずつ行います。結果に影響しない判定も振りますが、耐性のあるBSへの抵抗と、倒れた相手に関わる判定は省きます。途中で攻撃者が倒れても攻撃は最後まで処理し、連と怒りだけが止まります[A]。",
      "An area attack rolls Accuracy once, then takes each target in listed order from Evasion to the added effects. Rolls that cannot matter are still made, but for Resistance against an immunity and rolls that involve a fallen target. An attacker who falls midway finishes the attack, without Chain or Rage [A].",
    ),
    say(
      `高度1以上では${modifiers("airborne")}です[F]。レンジと距離による命中補正、命中度による抵抗補正は、表が見つからなかったため0としています[A]。`,
      `At altitude 1 or above: ${modifiers("airborne")} [F]. The game also changes Accuracy by range and distance, and Resistance by grade. Neither table was found, so both are 0 here [A].`,
    ),
  ],
});

export function skills({ say, word }: Pen): RuleSection {
  const row = (keyword: keyof typeof KEYWORD_NAMES, ja: string, en: string) => [
    word(KEYWORD_NAMES[keyword]),
    say(ja, en),
  ];
  const numbered = (effect: keyof typeof AMOUNT_NAMES, ja: string, en: string) => [
    word(AMOUNT_NAMES[effect]) + say("n", " n"),
    say(ja, en),
  ];
  return {
    id: "skills",
    title: say("スキル", "Skills"),
    blocks: [
      say(
        "スキルは「物近単：AP20：物攻+60、【出血】」のように書きます。最初は物か神、次がレンジ（至0、近1、中2、遠3、超4、自は自分）、最後が範囲で、省くと単です[A]。APが足りなければ使えません。回復と付与は発動判定を1回振り、ファンブルでなければ成功します[F]。",
        'A skill reads "Physical R1 single: AP 20: Physical +60, [Bleed]": its kind, its range (or self), and its area, which is single if left out [A]. It cannot be used without the AP. A healing or buff skill rolls one die to activate, and only a fumble fails [F].',
      ),
      {
        table: [
          [say("効果[F]", "Keyword [F]"), say("内容", "Effect")],
          row("fatal", "EXF判定をさせない", "Allows no EXF check"),
          row(
            "nonlethal",
            "物語の上だけの効果。戦闘不能にはなる",
            "Matters only to the story: the target falls all the same",
          ),
          row("ignore-defense", "防技判定をさせない", "Allows no Defense check"),
          row(
            "weak-point",
            `防技の軽減率を1/${figure("weak-point.divisor")}にする`,
            `Divides Defense's percentage by ${figure("weak-point.divisor")}`,
          ),
          row(
            "hex",
            `命中すると、相手がすでに持つBS1つにつき+${figure("hex.damage")}。軽減されず、無でも入る`,
            `On a hit, +${figure("hex.damage")} for each status already there, past all defence and even with No damage`,
          ),
          row(
            "chain",
            `命中がクリティカルなら、消費なしでもう一度。同じ相手が立っている間、最大${figure("chain.repeats")}回[A]`,
            `A critical Accuracy repeats the attack for free, up to ${figure("chain.repeats")} times, on the same targets while they stand [A]`,
          ),
          row("knockback", "相手を1マス飛ばす", "Pushes the target one cell"),
          row("break", "相手の付与をすべて消す", "Removes all of the target's buffs"),
          row("no-damage", "ダメージを与えない。BSは入る", "Deals none, but still inflicts statuses"),
          row(
            "selective",
            "範囲攻撃は味方を外し、回復や付与は味方だけにかかる",
            "An area attack spares allies, and a helpful area reaches only them",
          ),
          row(
            "versatile",
            "レンジと距離による命中補正を受けない",
            "Ignores the Accuracy modifier for range and distance",
          ),
          row("healing", "万能と同じで、ダメージも与えない", "As Versatile, and deals no damage"),
          row(
            "sub",
            "副行動で使える。副行動が残っていなければ主行動を使う[A]",
            "Takes the sub action or, once that is spent, a main action [A]",
          ),
          numbered("recoil", "自分にnの固定ダメージ", "The user takes n fixed damage"),
          numbered("restoreHp", "HPを最大値までn回復", "Restores n HP, up to the maximum"),
          numbered("restoreAp", "APを最大値までn回復", "Restores n AP, up to the maximum"),
          numbered(
            "cure",
            "発動の出目でnの判定を行い、成功すればBSをすべて解除",
            "The activation die is also a check against n, and success removes every status",
          ),
          numbered("charge", "nターン後に発動する", "Takes effect n turns later"),
        ],
      },
      say(
        "溜は、宣言したときにAPと主行動を使い、解放のターンまで主行動がなくなります。解放にも主行動を使い、対象はそのときに選びます。その手番で解放しなかったり、封印されたりすると失われます[A]。",
        "Declaring a charge costs the AP and a main action, and leaves no main actions until it is due. Releasing it takes another, and it is aimed only then. It is lost if not released in that slot, or under Seal [A].",
      ),
      say(
        `自付・付与・他者付与のスキルの補正は、使ったターンを含めて${figure("buff.turns")}ターン続き、かけ直すと数え直します。能力値ごとに、自分でかけた中の最大のプラス、他人からの最大のプラス、すべてのマイナスが有効です[F]。`,
        `The modifiers of a Self buff, Buff or Other buff last ${figure("buff.turns")} turns, counting this one, and casting it again starts over. For each stat, a fighter gets the best bonus from their own buffs, the best from other people's, and every penalty [F].`,
      ),
    ],
  };
}

export const traits = ({ say, word }: Pen): RuleSection => ({
  id: "traits",
  title: say("特性・種族・非戦スキル", "Traits, racial and non-combat skills"),
  blocks: [
    {
      table: [
        [say("特性[F]", "Trait [F]"), say("内容", "Effect")],
        [word(TRAIT_NAMES.regeneration) + say("n", " n"), say("手番ごとにHPをn回復", "Restores n HP each slot")],
        [word(TRAIT_NAMES.recharge) + say("n", " n"), say("手番ごとにAPをn回復", "Restores n AP each slot")],
        ...(["counter", "thorns"] as const).map((trait) => [
          word(TRAIT_NAMES[trait]),
          say(
            `受けたダメージの${figure(`${trait}.percent`)}%を、固定ダメージで攻撃者に返す`,
            `The attacker takes ${figure(`${trait}.percent`)}% of the damage dealt, as fixed damage`,
          ),
        ]),
        [
          say("BS無効、各耐性", "Status immunity, and each line's"),
          say("そのBSは付与されず、効果もない", "Those statuses are not inflicted, and do nothing"),
        ],
        [
          say("物無、神無", "Physical or Mystic immunity"),
          say("その種類の攻撃からダメージを受けない。特無は神無と同じ[A]", "No damage from attacks of that kind"),
        ],
      ],
    },
    say(
      "反と棘は恍惚で倍になる前の値で計算します[F]。両方あれば足し合わせ、呪殺の分は数えません[A]。",
      "Counter and Thorns count the damage before Rapture [F]. They add up, and leave out Hex [A].",
    ),
    say(
      "種族スキルと非戦スキルは、再生や充填のように数字のある効果だけが働きます。耐性や棘など数字のない効果は、ロール専用としてシートに残ります。例外は、飛行、飛翼、水中行動（水中適応）、呼吸不要、超反射神経、自然会話、植物疎通です。特性・パッシブ・装備の行に書いた効果は、数字がなくても働きます。",
      "From a racial or non-combat skill, only effects with a number work, such as Regeneration. Others, like an immunity or Thorns, stay on the sheet for role-play only. The exceptions are Flight, Wings, Aquatic, Breathless, Reflexes, Nature speech and Plant speech. On a traits, passive or equipment line, an effect needs no number.",
    ),
  ],
});
