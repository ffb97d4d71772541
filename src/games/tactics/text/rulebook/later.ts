import type { RuleSection } from "../../../../text/rulebook.ts";
import { LATER_WORDS, takesNumber } from "../../engine/words/later-words.ts";
import { blockMeaning, powerMeaning } from "../words/meanings.ts";
import type { Pen } from "./page.ts";

/** Each later word, and what it is assumed to mean. */
function laterWordRows({ say, word, language }: Pen): string[][] {
  return LATER_WORDS.map((later) => {
    const { names, powers, blocks = [] } = later;
    const meanings = powers?.map((power) => powerMeaning(power, "n", language)) ?? [
      ...blocks.map((block) =>
        say(`${blockMeaning(block, language)}と同じ`, `the same as ${blockMeaning(block, language)}`),
      ),
    ];
    return [word(names) + (takesNumber(later) ? say("n", " n") : ""), meanings.join(say("。", "; "))];
  });
}

export function later(pen: Pen): RuleSection[] {
  const { say, ruling } = pen;
  return [
    {
      id: "later-words",
      title: say("追加用語と条件", "Later words and conditions"),
      blocks: [
        say(
          "「追加用語：あり」の試合では、次の用語も自動で処理します。意味と数値はすべて仮定です[A]。違う使い方をしているなら、用語の定義で上書きできます。",
          'With "Later words: on", the referee applies these too. Every meaning and number is assumed [A], and a term of your own replaces it.',
        ),
        { table: [[say("用語", "Word"), say("効果[A]", "Effect [A]")], ...laterWordRows(pen)] },
        say(
          "装備・パッシブ・特性や付与に書かれた攻撃の用語（必殺なども含む）は、その人のすべての攻撃に乗ります。同じ効果に数値がいくつもあれば、いちばん大きいものを使います。",
          "An attack's word on equipment, a passive, a trait or a buff, Fatal and its like included, goes with all of that fighter's attacks. Of several numbers for one effect, the highest counts.",
        ),
        say(
          "「HP50%以下の時、命中+20」のような条件は、同じ行の後ろすべてにかかります。以上・未満、APでも同じです。途中でHP（AP）の条件を書き直すと、そこから先は新しい条件になります。スキルは宣言した時（APを払う前。溜めは解放する時）に、パッシブはその能力値を使うたびに判定します。条件付きの補正は、シートの合計に入れないでください。",
          'A condition, as in "When HP is at most 50%, Accuracy +20", governs the rest of its line. "At least", "below" and AP work alike, and a later condition on the same HP or AP takes over. A skill\'s is judged as it is declared, before its AP is paid, or as a charge is released, and a passive\'s whenever the stat is used. Leave conditional modifiers out of the sheet\'s totals.',
        ),
        ruling(
          "スプラッシュの1回ごとが、回避の減少・連・命中時の効果について1回の攻撃に数えられます。APと反動は1回だけ払い、相手が倒れたらそこで止まります。怒りの間、移で動けるのは相手に近づくマスだけです。",
          "Each strike of Splash counts as an attack for repeated attacks, for Chain and for what a hit brings. AP and Recoil are paid once, and it stops when the target falls. Under Rage, Advance may only close on the enemy.",
        ),
      ],
    },
    {
      id: "dictionary",
      title: say("独自の用語とBS", "Your own terms and statuses"),
      blocks: [
        say(
          "旅団やギルドだけの用語は、知っている効果の組み合わせとして定義できます。定義は試合の取り決めに入り、同じ名前の用語より優先されます。",
          "A club's own word can be defined as effects that the referee knows. It becomes one of the match's house rules, and outranks a built-in word.",
        ),
        {
          list: [
            say("用語: 追撃n = 固定ダメージn", "Term: Pursuit n = Fixed damage n"),
            say("用語: 渾身 = HP100%以上の時、物攻+100", "Term: Full might = When HP is at least 100%, Physical +100"),
            say(
              "独自BS: 廃滅 = HP-300、HP-5%、AP-50、命中-10、行動不能20%、毒耐性",
              "Own status: Ruin = HP-300, HP-5%, AP-50, Accuracy -10, Lose slot 20%, Poison immunity",
            ),
          ],
        },
        say(
          "独自BSには、手番ごとの減少（%は最大値に対する割合）、補正、行動できなくなる確率、防ぐ耐性を書けます。回復のしかたはほかのBSと同じです。",
          "A status may have losses each slot (a share is of the maximum), modifiers, a chance of losing the slot, and the immunity that stops it. It ages and recovers like any other.",
        ),
      ],
    },
  ];
}
