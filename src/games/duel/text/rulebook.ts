import { bilingual } from "../../../text/language.ts";
import type { RuleSection } from "../../../text/rulebook.ts";

export const duelRulebook = bilingual<RuleSection[]>(
  [
    {
      id: "dice",
      title: "あらまし",
      blocks: [
        "決闘は、赤と青の2つのダイスを交互に振り、先に相手のHPを0にした方が勝つ、1対1の短い模擬戦です。『第六猟兵』のプレイヤーが考えたハウスルール《威猛煮魁２》にもとづいています。ここに書く数値は標準の設定です。",
        "ダイスの目はどちらも0〜9。0は10として数えます（大小を比べるときも同じ。先攻判定だけは別です）。HPは35から始まり、それが上限です。",
        "ユーベルコードは好きなものを名乗れます。使わなくてもかまいません。ロールのためのもので、判定は変わりません。",
      ],
    },
    {
      id: "terms",
      title: "用語",
      blocks: [
        {
          terms: [
            ["出目 [7,2]", "振ったダイスの目です。左が赤、右が青。"],
            ["ゾロ目", "赤と青が同じ目になること。「1ゾロ」は[1,1]です。"],
            [
              "能力（POW・SPD・WIZ）",
              "戦い方の型です。POWは当たれば重く、SPDはよく当たり、WIZは1ゾロで大逆転。ステシの数値は使いません。",
            ],
            ["命中ダイス・威力ダイス", "2つのダイスのうち、当たるかどうかを決める方と、ダメージになる方です。"],
            ["クリティカル", "ゾロ目で出る大成功。ダメージや回復量が増えます。"],
            ["凌駕（りょうが）", "HPが0になっても立ち上がれるかどうかの、最後の判定です。"],
            ["ユーベルコード", "キャラクターの必殺技。名前を添えても、判定は変わりません。"],
            ["ロール（RP）", "キャラクターのセリフや動きを書くことです。"],
            ["裁定", "二人で相談して、HPなどの値を直すことです。"],
          ],
        },
      ],
    },
    {
      id: "initiative",
      title: "先攻判定",
      blocks: [
        "二人とも1回振り、赤を十の位、青を一の位として比べます。00は100です。大きい方が第1ターンの先攻になります。",
        { ruling: "同じ値なら、二人とも振り直します。" },
        { ruling: "最初の能力は、先攻、後攻の順に、相手に見える形で宣言します。" },
      ],
    },
    {
      id: "turn",
      title: "ターンの進み方",
      blocks: [
        "先攻、後攻の順に、攻撃か回復を1回ずつ行います。HPが動くのは二人とも行動したあとで、同時です。次のターンは先攻と後攻が入れ替わります。",
        {
          ruling:
            "後攻は先攻の結果を見てから行動を選べます。倒れるだけのダメージを受けていても、そのターンは行動します。",
        },
        { ruling: "ターンの終わりに「HP − ダメージ + 回復」をまとめて計算し、最大HPを超えた分は切り捨てます。" },
      ],
    },
    {
      id: "abilities",
      title: "攻撃と能力",
      blocks: [
        "どちらのダイスが命中ダイスで、どちらが威力ダイスかは能力で決まります。命中ダイスが5以上かゾロ目なら当たり、威力ダイスの値がダメージになります。",
        {
          table: [
            ["能力", "命中", "威力", "クリティカル"],
            ["POW", "小さい方", "大きい方", "どのゾロ目でも2倍"],
            ["SPD", "大きい方", "小さい方", "5以上のゾロ目で+1"],
            ["WIZ", "赤", "青", "1ゾロで30ダメージ"],
          ],
        },
      ],
    },
    {
      id: "healing",
      title: "回復",
      blocks: ["攻撃の代わりに、自分のHPを5回復できます。ゾロ目なら10です。能力は関係ありません。"],
    },
    {
      id: "changing",
      title: "能力変更",
      blocks: [
        "行動を宣言するときに、あわせて能力を変えられます。新しい能力はその行動から使います。",
        {
          ruling:
            "最初の能力は第2ターンまで固定です。変更した能力は、そのターンを含めて3ターン固定されます（第3ターンに変えたら、次は第6ターン）。2ターンとする読み方は、設定で選べます。",
        },
        { ruling: "同じ能力を使い続けても、固定のターン数は延びません。回復するときにも変更できます。" },
      ],
    },
    {
      id: "survival",
      title: "凌駕と決着",
      blocks: [
        "ターンの終わりにHPが0以下なら、凌駕判定を振ります。ゾロ目ならHP1で踏みとどまり、それ以外は敗北です。",
        { ruling: "凌駕は1試合に何度でも振れます。引き分け（ダブルKO）になるのは、二人とも失敗したときだけです。" },
      ],
    },
    {
      id: "house-rules",
      title: "ハウスルール",
      blocks: [
        "開始前に二人で合意すれば、次の項目を変えられます。開始後は変えられません。",
        {
          list: [
            "HP（1〜999。左右で違ってもかまいません）",
            "変更後の固定ターン数、または能力変更なし",
            "回復量と、回復の回数（0でなし）",
            "凌駕の回数（0でなし）",
            "クリティカルなし（ゾロ目は命中のまま、回復は通常量）",
            "命中に必要な目",
            "対戦者ごとのハンデ（命中補正は命中ダイスに足し、ゾロ目の判定には使いません。ダメージ補正はクリティカルの後に足し、0より下にはなりません）",
            "ターン上限（そのターンの凌駕のあと、HPの多い方が勝ち。同じなら引き分け）",
            "特記（自由に書けます。裁定で反映します）",
          ],
        },
      ],
    },
    {
      id: "start",
      title: "途中から始める",
      blocks: [
        "進行中の決闘を、ターンの始めから引き継げます。開始ターンとその先攻、それぞれの残りHP、能力、能力固定が終わるターン、回復と凌駕を使った回数を指定します。省いた項目はふつうの開始時と同じで、先攻は先攻判定で決め、能力は宣言します。最大HPは取り決めのままです。",
      ],
    },
    {
      id: "adjustments",
      title: "裁定と巻き戻し",
      blocks: [
        "間違いや特記は、合意のうえで直せます。裁定では、HP、能力、そのターンのダメージと回復量を書き換えます。数値は増減でも指定でき、複数の変更を1回にまとめられます。巻き戻しでは、ログの好きな行まで戻ります。どちらも記録に残ります。降参と、合意による引き分けもできます。",
      ],
    },
  ],
  [
    {
      id: "dice",
      title: "In brief",
      blocks: [
        "A duel is a short one-on-one mock battle: the fighters take turns rolling a red and a blue die until one has no HP left. It follows 《威猛煮魁２》, a house rule by players of the play-by-web game 第六猟兵. The numbers here are the standard settings.",
        "Each die shows 0 to 9. Read by itself, 0 is 10, also when the two are compared. HP starts at 35 and never goes higher.",
        "A player may name any Übel Code, or none. It belongs to the story and changes no roll.",
      ],
    },
    {
      id: "terms",
      title: "Terms",
      blocks: [
        {
          terms: [
            ["A roll, [7,2]", "The two faces: red on the left, blue on the right."],
            ["Double", "Red and blue show the same face. Double 1 is [1,1]."],
            [
              "Ability (POW, SPD, WIZ)",
              "A way of fighting. POW hits hard, SPD hits often, and WIZ turns it all on a double 1. No figure from a character's sheet is used.",
            ],
            [
              "Hit die, power die",
              "Of the two dice, the one that says whether an attack lands, and the one that is its damage.",
            ],
            ["Critical", "A great success on a double, which raises the damage or the healing."],
            ["Survival (凌駕)", "The last roll of a fighter at 0 HP, to get back up."],
            ["Übel Code", "A character's signature move. Naming one changes no roll."],
            ["Role-play (RP)", "Writing what a character says and does."],
            ["Adjustment (裁定)", "A value, such as HP, put right by agreement."],
          ],
        },
      ],
    },
    {
      id: "initiative",
      title: "Initiative",
      blocks: [
        "Both roll once, reading red as the tens and blue as the ones, with 00 as 100. The higher moves first on turn 1.",
        { ruling: "On a tie, both roll again." },
        { ruling: "The first mover names an opening ability, then the second, openly." },
      ],
    },
    {
      id: "turn",
      title: "A turn",
      blocks: [
        "The first mover attacks or heals, then the second. HP changes only after both have acted, and for both at once. They swap places for the next turn.",
        {
          ruling:
            "The second mover chooses knowing the first one's result, and acts even if that result is enough to fell them.",
        },
        { ruling: "At the turn's end, damage and healing are netted first, and the total is capped afterwards." },
      ],
    },
    {
      id: "abilities",
      title: "Attacks and abilities",
      blocks: [
        "The ability says which die is the hit die and which the power die. An attack lands on a hit die of 5 or more, or on a double, and deals the power die.",
        {
          table: [
            ["Ability", "Hit", "Power", "Critical"],
            ["POW", "smaller", "larger", "any double: ×2"],
            ["SPD", "larger", "smaller", "double 5 or more: +1"],
            ["WIZ", "red", "blue", "double 1: 30 damage"],
          ],
        },
      ],
    },
    {
      id: "healing",
      title: "Healing",
      blocks: ["Instead of attacking, a fighter may regain 5 HP, or 10 on a double, whatever their ability."],
    },
    {
      id: "changing",
      title: "Changing ability",
      blocks: [
        "A change is declared together with an action, and applies to that action.",
        {
          ruling:
            "The opening ability is locked through turn 2. A changed one is locked for three turns, counting that of the change: after turn 3, the next is on turn 6. The two-turn reading is a setting.",
        },
        { ruling: "Keeping an ability does not lock it again. A change may go with healing." },
      ],
    },
    {
      id: "survival",
      title: "Survival (凌駕) and the result",
      blocks: [
        "A fighter at 0 HP or less at the turn's end rolls to survive. A double leaves them at 1 HP. Anything else loses.",
        { ruling: "There is no limit on survival rolls. It is a draw, a double KO, only when both fail." },
      ],
    },
    {
      id: "house-rules",
      title: "House rules",
      blocks: [
        "The players may agree on these before the start. They are fixed from then on.",
        {
          list: [
            "HP, 1 to 999, for each side",
            "how long a changed ability is locked, or no changes",
            "the two amounts of healing, and a limit on uses (0 for none)",
            "a limit on survival rolls (0 for none)",
            "no criticals: doubles still hit, and heal the base amount",
            "the hit die needed",
            "a handicap for each fighter: a hit modifier adds to the hit die, and doubles are judged without it; a damage modifier adds after any critical, down to 0",
            "a turn cap: after that turn's survival rolls the higher HP wins, and equal HP draws",
            "notes in free text, applied by adjustments",
          ],
        },
      ],
    },
    {
      id: "start",
      title: "Starting in the middle",
      blocks: [
        "A duel under way can be taken over as a turn begins. Give the turn and its first mover, and each fighter's HP, ability, the last turn of their lock, and the heals and survival rolls used. Whatever is left out is as at an ordinary start: initiative is rolled, and an ability is declared. The maximum HP stays that of the house rules.",
      ],
    },
    {
      id: "adjustments",
      title: "Adjustments and rewinds",
      blocks: [
        "Mistakes and notes are settled by agreement. An adjustment (裁定) sets HP, the ability, or this turn's damage or healing. It can raise or lower a number, and hold several changes. A rewind returns to any line of the log. Both stay on record. A fighter may also concede, and both may agree a draw.",
      ],
    },
  ],
);
