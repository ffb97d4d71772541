import type { RuleBlock, RuleSection } from "../../../../text/rulebook.ts";
import { MAX_COLUMNS, MAX_ROWS } from "../../engine/board/cell.ts";
import { EFFECT_IDS } from "../../engine/board/field.ts";
import type { FieldId } from "../../engine/board/fields.ts";
import { OBJECTIVE_GOAL, OBJECTIVE_TURNS } from "../../engine/effects/objective.ts";
import { EFFECT_NAMES, EFFECT_SUMMARIES, FIELD_NAMES } from "../field-names.ts";
import type { Pen } from "./page.ts";

export function fields({ say, ruling, word, language }: Pen): RuleSection[] {
  const field = (id: FieldId | "custom", ...blocks: RuleBlock[]): RuleSection => ({
    id,
    title: say("戦場：", "Field: ") + word(FIELD_NAMES[id]),
    blocks,
  });
  return [
    field(
      "blood",
      say(
        "A0の1マスだけの戦場です。装備は特性ごと外れ、アクティブスキルは付与も含めて使えません。能力値から装備の補正を引くので、シートには装備の行か「装備: なし」を書いてください。",
        'The field is the one cell A0. Equipment comes off, traits and all, and no active skill can be used, buffs included. Its modifiers are taken out of the totals, so a sheet should list its equipment or say "Equipment: none".',
      ),
    ),
    field(
      "indoor",
      say(
        "A0〜E4、高度0。B1|B2、B2|B3、B1|C1、B3|C3、C0|D0、C2|D2、C4|D4の7か所に壁があり、移動と射線を遮ります。",
        "A0 to E4, at altitude 0. Seven walls stop movement and sight: B1|B2, B2|B3, B1|C1, B3|C3, C0|D0, C2|D2 and C4|D4.",
      ),
      ruling(
        "射線は、二つのマスの中心を結ぶ線です。原文の図では角も塗られているため、壁の端をかすめるだけでも遮られます。",
        "Sight is the straight line between two cells' centres. Grazing the very end of a wall blocks it, because the original drawing fills in those corners.",
      ),
    ),
    field(
      "sea",
      say(
        "A0〜F5、高度-4〜4で、0より下は水中です。高度0以下では命中・回避・防技-10、機動力は半分（切り捨て）になります。水中行動があれば受けず、飛行か飛翼があれば高度0でだけ受けません。",
        "A0 to F5, from altitude -4 to 4, and under water below 0. At 0 or below, Accuracy, Evasion and Defense are 10 less, and Mobility is halved, rounding down. Aquatic lifts that everywhere, and Flight or Wings at altitude 0.",
      ),
      ruling(
        "1回の移動に使える機動力は、動き始めるマスで決まります。",
        "How far a move can go is settled in the cell where it starts.",
      ),
      say(
        "水中で3回続けて手番を終えると100の固定ダメージを受け、以後200、300と増えます。高度0以上で手番を終えると数え直します。",
        "Ending a third slot in a row under water deals 100 fixed damage, then 200, 300 and so on. Ending one at altitude 0 or above starts the count again.",
      ),
      ruling(
        "水中行動か呼吸不要があれば、このダメージを受けません。原文は逆に読めますが、書き間違いと判断しました。",
        "Aquatic or Breathless prevents this damage. The original reads the other way round, which we take for a slip of the pen.",
      ),
    ),
    field(
      "defense",
      say(
        `A0〜E4、高度0。破壊者と守護者に分かれます。第${OBJECTIVE_TURNS}ターンが終わったとき、ターゲットの破壊数が${OBJECTIVE_GOAL}以上なら破壊者の、届かなければ守護者の勝ちです。${OBJECTIVE_GOAL}個目を壊しても続きますが、全滅すればその時点で決着します。`,
        `A0 to E4, at altitude 0, with Destroyers against Guardians. When turn ${OBJECTIVE_TURNS} ends, Destroyers win if they have destroyed ${OBJECTIVE_GOAL} targets or more, and Guardians otherwise. Reaching ${OBJECTIVE_GOAL} does not end the match early, though a knockout does.`,
      ),
      say(
        "毎ターンの始め（第1ターンは配置の後、以後は反応の前）に、シートの先頭のキャラが、倒れていても1回振ります。十の位÷2が行、一の位÷2が列で、37ならB3、100ならA0です。ターゲットは常に1つで、残っていれば移動し、なければ新しく現れます。",
        "As each turn begins (after placement on turn 1, and before Reaction later), the first-listed fighter rolls a die, even if fallen. Half the tens gives the row and half the ones the column, so 37 is B3 and 100 is A0. There is only ever one target: it moves there, or a new one appears.",
      ),
      say(
        "ターゲットはHP1、回避は攻撃のレンジ×20、他は0で、EXF判定もBSもありません。先頭の守護者が代わりに振ります。守護者の味方として扱うので、かばうことができ、守護者の攻撃では傷つきません。",
        "The target has HP 1, Evasion of 20 times the attack's range, and 0 in everything else. It gets no EXF check and takes no statuses. The first-listed Guardian rolls for it. As the Guardians' ally, it can be covered, and their attacks leave it unharmed.",
      ),
      ruling(
        "ここでのレンジは、実際の距離ではなく、その攻撃に書かれたレンジです。",
        "The range here is the one written on the attack, not the actual distance.",
      ),
      ruling(
        "ターゲットは飛で動かせますが、マーク・ブロック・回復・付与の対象にはなりません。範囲攻撃では最後に処理します。代わりに振るキャラが降参したら、並び順で次のキャラが振ります。",
        "The target can be pushed, but not held, healed or buffed, and an area strikes it last. If a fighter who rolls for it concedes, the next in the list takes over.",
      ),
    ),
    field(
      "storm",
      say(
        "A0〜J9、高度0〜4。5ターンごとにダメージゾーンが広がります。第6ターンから外周1マスと高度4、第11ターンから外周2マスと高度3以上、と続き、第26ターンからは全域です。ゾーン内で手番を終えると、最大HPの30%の固定ダメージを受けます。",
        "A0 to J9, from altitude 0 to 4. A damage zone closes in every five turns: the outer ring and altitude 4 from turn 6, the next ring and altitude 3 as well from turn 11, and so on, until it is everywhere from turn 26. Ending a slot in it deals 30% of maximum HP as fixed damage.",
      ),
      say(
        "空中で、種類を問わず最大HPの30%を超えるダメージを一度に受けると、1マス下がります。これはマークやブロックを無視し、同じ攻撃の飛より先です。これか飛で高度0に落ちると、100の固定ダメージを受けます。",
        "A fighter in the air who takes more than 30% of maximum HP at once, from anything, drops one cell. The drop ignores holds, and comes before that attack's Knockback. Reaching the ground by either is a fall, for 100 fixed damage.",
      ),
    ),
    field(
      "jungle",
      say(
        "A0〜J9、高度0。攻撃はレンジ1につき命中-10、CT+5で、万能でも防げません。攻撃集中と全力攻撃の補正は3倍です。超反射神経があれば回避時のCT+5、自然会話か植物疎通があれば回避+5（両方あっても+5）です。",
        "A0 to J9, at altitude 0. Each step of an attack's range gives Accuracy -10 and CT +5, Versatile or not. Focus attack and full attack have triple modifiers. Reflexes gives CT +5 when evading, and Nature speech or Plant speech gives Evasion +5, once only.",
      ),
      ruling(
        "レンジは、防衛戦と同じく攻撃に書かれた値です。",
        "As on the Defense field, range means the one written on the attack.",
      ),
      ruling("全力攻撃は、不利な補正も3倍になります。", "The penalties of a full attack are tripled too."),
    ),
    field(
      "custom",
      say(
        `${MAX_ROWS}行×${MAX_COLUMNS}列までの広さ、高度の範囲、壁を決め、次の効果を好きに組み合わせられます。`,
        `Choose a size of up to ${MAX_ROWS} rows by ${MAX_COLUMNS} columns, a range of altitudes and any walls, and mix these effects as you like.`,
      ),
      {
        table: [
          [say("効果", "Effect"), say("内容", "What it does")],
          ...EFFECT_IDS.map((effect) => [word(EFFECT_NAMES[effect]), EFFECT_SUMMARIES[effect][language]]),
        ],
      },
      ruling(
        "5×5以外の戦場では、ターゲットの出目の各桁を、行数と列数に合わせて割り振ります。ダメージゾーンの天井は、空中にだけ下りてきます。",
        "On a field that is not 5 by 5, each digit of the target's die is spread over the rows or the columns. The damage zone's ceiling comes down through the air only.",
      ),
    ),
  ];
}
