import type { RuleSection } from "../../../../text/rulebook.ts";
import { ACTION_NAMES } from "../vocabulary.ts";
import { figure, type Pen } from "./page.ts";

export const procedure = ({ say, ruling }: Pen): RuleSection => ({
  id: "procedure",
  title: say("あらましと準備", "Overview and setting up"),
  blocks: [
    say(
      "実戦形式は、マス目の戦場で2〜12人が戦う模擬戦です。『Pandora Party Project』のプレイヤーが作ったハウスルール（第二版）に沿っています。勝ち負けより先に、二つの約束があります。物語に必要な以上には誰も傷つけないこと。そして、お互いが楽しめるようにすることです。",
      "Tactics is a mock battle on a grid, for 2 to 12 fighters. It follows the second edition of a house rule by players of Pandora Party Project. Two promises come before winning: nobody is hurt more than the story needs, and everybody has fun.",
    ),
    say(
      "判定とダメージは、同作の2018年ごろの戦闘ルールによります。確かめられたのは一部だけなので、根拠を[O]（公式）、[F]（有志の資料）、[A]（仮定）で示します。Mogisenは公式のツールではありません。",
      "Rolls and damage follow that game's combat of about 2018. Only part of it could be checked, so facts are marked [O] for official, [F] for players' sources and [A] for assumed. Mogisen is not an official tool.",
    ),
    {
      list: [
        say(
          "シートは開始の時点で確定します。舞台の情景は自由に決めてください。",
          "Sheets are fixed when the match starts. The scenery is yours to invent.",
        ),
        say(
          "陣営は2つ以上。陣営のないキャラは、1人で1陣営です。1人で何人動かしてもかまいません。",
          "There are at least two sides, and a fighter with none stands alone. One player may run several fighters.",
        ),
        say(
          "判定用とRP用のスレッドを立て、最初の投稿にルール名と全員のシートを載せます。シートはスクリーンショットへのリンクでも代えられます。",
          "One thread is for rolls and one for role-play. Each opens with the rules' name and every sheet, or a link to its screenshot.",
        ),
        say(
          "最初の反応判定（先制判定）の順に、高度0の好きなマスへ配置します。第1ターンは振り直さず、その順で行動します。",
          "The first Reaction roll sets the order in which fighters pick any cell at altitude 0. Turn 1 keeps that order.",
        ),
        say(
          "投稿の最後の【パス】は「そちらの番です」の合図で、手番を飛ばす意味ではありません。",
          '[Pass] at the end of a post means "over to you". It never gives up a turn.',
        ),
      ],
    },
    ruling(
      "標準の戦場はA0〜J9です。高さ5mは1マスに満たないため、高度は0だけとします。飛びたいときは「高度」の設定で天井を上げてください。",
      "The standard field runs from A0 to J9. Its 5 m of height is under one cell, so it has only altitude 0. Raise the ceiling with the Altitude setting to let flyers fly.",
    ),
  ],
});

export const dice = ({ say }: Pen): RuleSection => ({
  id: "dice",
  title: say("ダイスと判定", "Dice and checks"),
  blocks: [
    {
      list: [
        say(
          "振るのはいつもd100です[O]。掲示板の00は100と読みます。設定で0にもできます[A]。",
          "Every roll is a d100 [O]. A forum's 00 is 100, unless the match sets it to 0 [A].",
        ),
        say(
          `出目が「${figure("critical.from")}−CT」以上ならクリティカル、FB以下ならファンブル。両方に当たるときはファンブルです[O]。`,
          `A die of ${figure("critical.from")} − CT or more is a critical, and one of FB or less a fumble. A die that is both is a fumble [O].`,
        ),
        say(
          `能力値の判定は、クリティカルなら成功、ファンブルなら失敗、それ以外は出目が「${figure("check.from")}−能力値」以上で成功です[F]。振らなかった判定は失敗とします。`,
          `A check passes on a critical and fails on a fumble. Otherwise it needs ${figure("check.from")} − the stat [F]. A check that nobody rolled fails.`,
        ),
        say(
          "端数は計算のたびに切り捨てます。機動力とダメージは0を下回りません[A]。",
          "Every step of arithmetic rounds down. Mobility and damage never go below 0 [A].",
        ),
        say(
          "シートの能力値は、装備やパッシブ込みの合計です。補正を重ねて足すことはありません。",
          "A sheet's stats are totals. Equipment and passives are already in them, and are not added again.",
        ),
      ],
    },
  ],
});

export const turn = ({ say }: Pen): RuleSection => ({
  id: "turn",
  title: say("ターンと手番", "Turns and slots"),
  blocks: [
    say(
      "立っている全員が「出目＋反応」を振り、高い順に手番を行います。同値なら反応の高い方[F]、それも同じならシートの並び順です[A]。",
      "Everyone standing rolls a die plus Reaction, and takes a slot from the highest down. A tie goes to the higher stat [F], then to whoever is listed first [A].",
    ),
    say(
      "手番が来たとき、1ターンに1回だけ「待機」して最後に回れます。残りが自分だけなら待機できません[F]。手番は次の順に進みます。",
      "As a slot comes up, its fighter may wait, once a turn, and go last. Whoever is the only one left cannot [F]. A slot then runs in this order.",
    ),
    {
      list: [
        say("再生と充填[A]。", "Regeneration and Recharge [A]."),
        say(
          "BSによるHP・APの減少、続いて麻痺系・精神系の判定を、受けた順に[F]。一つ発生したら残りは振りません[A]。",
          "Losses of HP and AP from statuses, then rolls for paralysis and mind statuses, each in the order inflicted [F]. The first to trigger ends the rolling [A].",
        ),
        say("BSごとの自然回復判定[A]。", "A recovery check for each status [A]."),
        say(
          "精神系が発生していれば、その攻撃。この場合と、麻痺系の発生・戦闘不能の場合は、行動せず最後の処理へ進みます。",
          "The attack of a mind status that triggered. After it, or if paralysed or fallen, the fighter skips to the last step.",
        ),
        say(
          `EXA判定。成功するたびに主行動が1回増え、もう一度振れます。EXAは2回目から${figure("exa.second")}、${figure("exa.third")}、${figure("exa.fourth")}低く数え、以後${figure("exa.step")}ずつ下がります。クリティカルとファンブルはありません[F]。`,
          `EXA. Each success gives another main action and another roll. From the second roll EXA counts ${figure("exa.second")}, ${figure("exa.third")} and ${figure("exa.fourth")} less, then ${figure("exa.step")} less again each time. There are no criticals or fumbles [F].`,
        ),
        say(
          "副行動1回と主行動[F]。順番は自由で[A]、使い残してもかまいません。",
          "One sub action and the main actions [F], in any order [A]. None has to be used.",
        ),
        say("戦場による、手番終了時の効果。", "Whatever the field does at a slot's end."),
      ],
    },
    say(
      "ターンの終わりに、行動による補正とマークが切れ、攻撃を受けた回数が0に戻り、付与の残りが1ターン減ります[F]。",
      "When the turn ends, so do marks and the modifiers from actions. The count of attacks taken starts over, and every buff loses a turn [F].",
    ),
  ],
});

export function actions({ say, word, modifiers }: Pen): RuleSection {
  const [sub, main] = [say("副", "sub"), say("主", "main")];
  const row = (action: keyof typeof ACTION_NAMES, kind: string, effect = modifiers(action)) => [
    word(ACTION_NAMES[action]),
    kind,
    effect,
  ];
  return {
    id: "actions",
    title: say("行動", "Actions"),
    blocks: [
      {
        table: [
          [say("行動[F]", "Action [F]"), say("種類", "Takes"), say("効果", "Effect")],
          row("move", sub, say("機動力の分だけ動く", "Move up to Mobility")),
          row("focus-attack", sub),
          row("focus-defense", sub),
          row(
            "mark",
            sub,
            say("同じマスの敵1人を、ターンの終わりまで押さえる", "Hold an enemy in your cell until the turn ends"),
          ),
          row(
            "attack",
            main,
            say("通常攻撃か、APを払って攻撃スキル", "A normal attack, or an attack skill for its AP"),
          ),
          row("use", main, say("APを払って回復や付与のスキル", "A healing or buff skill, for its AP")),
          row(
            "full-attack",
            main,
            say(
              `攻撃し、その攻撃から${modifiers("full-attack")}`,
              `Attack, with ${modifiers("full-attack")} from then on`,
            ),
          ),
          row("full-defense", main),
          row(
            "full-move",
            main,
            say(
              `機動力÷${figure("full-move.divisor")}だけ動く`,
              `Move up to Mobility ÷ ${figure("full-move.divisor")}`,
            ),
          ),
          row(
            "block",
            main,
            say("同じマスの敵1人を、自分の次の手番まで押さえる", "Hold an enemy in your cell until your next slot"),
          ),
          row(
            "cover",
            main,
            say("同じマスの味方1人を、自分の次の手番まで守る", "Protect an ally in your cell until your next slot"),
          ),
        ],
      },
      say(
        "通常攻撃はAPを使わず、物攻と神攻の高い方（同じなら物攻）で1人を狙います。届くのは通常レンジまでで、記載がなければR0です[A]。違う行動の補正は足し合わせますが[F]、同じ行動を繰り返しても重なりません[A]。",
        "A normal attack is free, has one target, and uses the higher of Physical and Mystic (Physical on a tie). It reaches the sheet's normal range, or R0 if there is none [A]. Different actions' modifiers add up [F], but one action repeated counts once [A].",
      ),
    ],
  };
}

export const endings = ({ say }: Pen): RuleSection[] => [
  {
    id: "victory",
    title: say("決着", "Winning"),
    blocks: [
      say(
        "最後まで立っていた陣営の勝ちです。行動や効果を一つ処理し終えるたびに確かめ、残った全員が一度に倒れたら引き分けです。降参、全員の合意による引き分け、ターン上限でも終わります。上限に達したら引き分けですが、取り決めで、残りHPの割合（陣営の残りHPの合計÷最大HPの合計）がいちばん高い陣営の勝ちにもできます。戦闘不能や降参の人は残り0と数え、首位が並べば引き分けです。決着の後は、RPスレッドで締めの言葉をどうぞ。",
        "The last side standing wins. This is judged once each action or effect is complete, so if the last fighters fall together, it is a draw. A fighter may also concede, everyone may agree to a draw, and reaching a turn cap is a draw. By agreement the cap goes instead to the side with the highest share of HP left (its HP in all, over its maximum in all); whoever has fallen or conceded has none left, and a tie at the top is a draw. The role-play thread stays open for parting words.",
      ),
    ],
  },
  {
    id: "start",
    title: say("途中から始める", "Starting in the middle"),
    blocks: [
      say(
        "進行中の試合を、ターンの始め（反応判定の前）から引き継げます。指定できるのは、開始ターン、ターゲットの破壊数と、それぞれのHP、AP、位置、BS、付与、補正、溜め、潜水、ブロック、かばうです。省いた項目はふつうの開始時と同じで、位置のない人は反応判定の後に配置します。最大値はシートのままです。",
        "A match under way can be taken over as a turn begins, before its reaction rolls. Give the turn, the targets destroyed, and each fighter's HP, AP, cell, statuses, buffs, modifiers, charge, time under water, blocks and covers. Whatever is left out is as at an ordinary start: a fighter with no cell is placed after the reaction rolls. The maximums stay the sheet's.",
      ),
    ],
  },
  {
    id: "adjustments",
    title: say("裁定", "Adjustments"),
    blocks: [
      say(
        "合意があれば、HP、AP、位置、BS、期間つきの補正を、理由を添えて書き換えられます。数値は増減でも指定でき、複数の変更を1回にまとめられます。一時停止した攻撃は、ダメージ（恍惚と呪殺の前の値）も変えられます。巻き戻しもできます。どちらも記録に残ります。HPを0にするとEXF判定なしで戦闘不能になり、1以上に戻せば立ち上がります。",
        "By agreement, players can set HP, AP, a position, a status or a timed modifier, and give a reason. One adjustment can raise or lower a number, hold several changes, and change a paused hit's damage (before Rapture and Hex). They can also rewind. Both stay in the record. HP 0 fells a fighter with no EXF check, and more stands them up again.",
      ),
      say(
        "Mogisenが知らない効果は、自動では処理しません。シートとログに「手動で反映」と出るので、「裁定」から値を直してください。1回の攻撃だけの補正（命中+10など）は、攻撃の宣言に添えられます。",
        'An effect that Mogisen does not know is neither dropped nor guessed at. The sheet and the log flag it "apply by hand", and an adjustment puts it in. A modifier for one attack, such as Accuracy +10, can go with its declaration.',
      ),
    ],
  },
];
