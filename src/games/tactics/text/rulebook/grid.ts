import type { RuleSection } from "../../../../text/rulebook.ts";
import { AREA_NAMES } from "../vocabulary.ts";
import type { Pen } from "./page.ts";

export const movement = ({ say, ruling }: Pen): RuleSection => ({
  id: "movement",
  title: say("マスと移動", "Cells and movement"),
  blocks: [
    say(
      "マスは行の文字と列の数字で表し、高度があれば「B1@2」と書きます。1マスは10mで、何人でも入れます。距離は縦・横・高さの差の合計なので、斜め隣は2です。レンジRnの攻撃は、距離nまでどこでも届きます。",
      "A cell is a row letter and a column digit, with any altitude after an @: B1@2. It is 10 m across, and holds any number of fighters. Distance adds up rows, columns and altitude, so a diagonal neighbour is 2 away. Range Rn reaches every distance up to n.",
    ),
    say(
      "移動は、前後左右と上下の隣へ1歩ずつ進みます。敵のいるマスも通れます。行き先だけを宣言すれば、道はMogisenが探します。余った移動力は持ち越せません。",
      "A move is a path of steps to any of the six neighbours, and enemies never get in its way. Name the destination, and Mogisen looks for a path. Movement left over is lost.",
    ),
    {
      table: [
        [say("1歩", "Step"), say("消費", "Cost"), say("できる人", "Open to")],
        [say("高度0以下で横へ", "Sideways, at altitude 0 or below"), "1", say("全員", "anyone")],
        [say("空中で横へ", "Sideways, in the air"), "2", say("飛行・飛翼", "Flight or Wings")],
        [say("空中へ上昇", "Up, into the air"), "4", say("飛行・飛翼", "Flight or Wings")],
        [say("下降", "Down"), "1", say("全員", "anyone")],
      ],
    },
    ruling(
      "水中から高度0までの上昇は、誰でも1歩につき1です。",
      "Rising under water, as far as altitude 0, costs anyone 1 a step.",
    ),
  ],
});

export const holds = ({ say, ruling }: Pen): RuleSection[] => [
  {
    id: "holds",
    title: say("マークとブロック", "Mark and block"),
    blocks: [
      say(
        "同じマスの敵を押さえ、隣の6マスから出口を1つ選びます。相手は残りの5マスに入れず、通り抜けもできません。複数かかればすべて有効で、出口が食い違えば動けません。時間切れか、使った人の戦闘不能で解けます。",
        "The user holds an enemy in their own cell, and leaves one of its six neighbours as the exit. The enemy can neither enter nor cross the other five. Every hold counts, so two different exits leave no way out. A hold ends when its time is up or its user falls.",
      ),
      ruling(
        "出口は、相手が実際に入れるマスに限ります。戦場の外、壁の向こう、飛べない相手にとっての空中は選べません。入れるマスが一つもなければ、出口は指定しません。",
        "The exit must be a cell that the enemy could enter: not off the field, behind a wall, or in the air for one who cannot fly. If there is no such cell, no exit is named.",
      ),
      ruling(
        "5マスは移動の最後まで塞がったままなので、出口から回り込むことはできません。どちらが動いたかを問わず、二人が別のマスになったら解けます。",
        "The five cells stay shut for the whole move, so there is no looping back by way of the exit. The hold ends once the two are in different cells, whichever of them moved.",
      ),
    ],
  },
  {
    id: "cover",
    title: say("かばう", "Cover"),
    blocks: [
      say(
        "同じマスにいる間、味方への攻撃を代わりに受けます。この攻撃は回避できません[F]。貫以外の範囲攻撃に二人とも入ると、かばう側が2回受けます。複数人がかばうときは先に宣言した人が受け、肩代わりは1回だけで、攻撃した本人には回りません[A]。",
        "While the two share a cell, attacks on the ally strike the one covering, who cannot evade them [F]. An area other than a pierce that holds both strikes the one covering twice. The earliest cover takes a strike, which is turned only once, and never onto the attacker [A].",
      ),
    ],
  },
];

export const areas = ({ say, ruling, word }: Pen): RuleSection => ({
  id: "areas",
  title: say("効果範囲", "Areas"),
  blocks: [
    say(
      "狙うマスは、レンジ内で射線が通っている必要があります。範囲スキルは、誰もいないマスも狙えます。範囲内の全員に当たり、識別がなければ味方も巻き込みます。",
      "The cell aimed at must be in range and in sight, and for an area it may be empty. Everyone in the area is hit, allies too unless the skill is Selective.",
    ),
    {
      table: [
        [say("範囲", "Area"), say("当たる場所", "Covers")],
        [word(AREA_NAMES.single), say("1人だけ", "One fighter")],
        [word(AREA_NAMES.cell), say("狙ったマス", "The cell aimed at")],
        [word(AREA_NAMES.burst), say("狙ったマスと、隣の6マス", "That cell and all six neighbours")],
        [
          word(AREA_NAMES.pierce),
          say(
            "狙ったマスと、その先へ一直線にレンジの数だけ",
            "That cell, and as many straight on beyond it as the range",
          ),
        ],
        [word(AREA_NAMES.row), say("狙ったマスと、好きな隣2マス", "That cell and any two neighbours")],
        [
          word(AREA_NAMES.fan),
          say("狙ったマスと、好きな隣をレンジの数だけ", "That cell and as many neighbours as the range"),
        ],
        [
          word(AREA_NAMES.special),
          say("狙ったマスと、相手と合意したマス", "That cell and any others that both sides agree on"),
        ],
      ],
    },
    ruling(
      "攻撃は自分には当たりませんが、回復や付与の範囲には自分も入ります。単体攻撃で味方を狙うことはできます。",
      "An attack never hits its own user, but a healing or buff area does include them. A single-target attack may be aimed at an ally.",
    ),
    ruling(
      "列と扇は、上限より少ないマスでもかまいません。",
      "A row or a fan need not take all the neighbours that it could.",
    ),
    ruling(
      "貫は、攻撃者から見て対象が離れている縦・横・高さのどれか一方向に伸びます。同じマスならどの向きでもかまいません。次のマスが戦場内で壁にも遮られない向きが複数あれば、攻撃者がそのマスを選びます。R0では選びません。",
      "A pierce goes on along one axis on which the target lies away from the attacker, or any axis if they share a cell. If several directions have a next cell on the field and clear of walls, the attacker names one. At R0 none is named.",
    ),
    ruling(
      "特以外の範囲は壁を越えません。域は壁の向こうを含まず、列と扇は選べず、貫はそこで止まります。",
      "Only a special area crosses a wall: a burst leaves that neighbour out, a row or fan cannot take it, and a pierce stops.",
    ),
    say(
      "貫は、ブロックしている側とされている側の両方に当たり、している側は回避できません。",
      "A pierce hits both sides of a block, and the blocker cannot evade it.",
    ),
    ruling(
      "ブロックされている本人が放つ貫でも同じです。かばうも同様で、貫は二人に1回ずつ当たり、かばう側は回避できません。",
      "That holds even when the blocked fighter is the one attacking. Cover is the same: a pierce hits each of the two once, and the one covering cannot evade.",
    ),
  ],
});

export const pushAndRage = ({ say, ruling }: Pen): RuleSection[] => [
  {
    id: "push",
    title: say("飛", "Knockback"),
    blocks: [
      say(
        "相手を、攻撃者から遠ざかる向きへ1マス動かします。上、戦場の外、壁の向こう、マークやブロックで塞がれたマスへは動かせません。候補が複数なら攻撃者が選び、1つなら自動で動き、なければその場に残ります。押さえている側が飛ばされると、そのマークやブロックは解けます。",
        "The target goes one step away from the attacker, but never up, off the field, through a wall or into a cell that a hold has shut. The attacker picks among several steps; a single one is taken at once; with none, the target stays. A fighter who is pushed loses any hold of their own.",
      ),
      ruling(
        "「遠ざかる」とは、すでに離れている軸に沿ってさらに離れることです。正面の相手は真後ろへ、斜めの相手には2通り、同じマスならどの向きでも飛ばせます。",
        '"Away" means further along an axis on which the two are already apart: straight back from a straight line, either of two ways from a diagonal, and any way from the same cell.',
      ),
    ],
  },
  {
    id: "rage",
    title: say("怒り", "Rage"),
    blocks: [
      say(
        "怒りが解けるか相手が倒れるまで、最後に怒りを付与した敵に引きつけられます。味方からは付与されません。",
        "The fighter is bound to the last enemy who inflicted it, until it ends or that enemy falls. Allies cannot inflict it.",
      ),
      ruling(
        "まず副行動で、その敵へ近づきます。1歩ごとに距離が縮まる道だけを通り、遠回りはせず、飛べるなら上昇もします。そうして行ける最も近いマスから、本人が選びます。1歩も近づけないときは、副行動を移動以外に使えます。",
        "The sub action comes first, and moves toward that enemy. Every step must shorten the distance, with no detours, and a flyer climbs if that helps. The fighter picks among the nearest cells within reach. If no step gets nearer, the sub action is free for anything but a move.",
      ),
      ruling(
        "主行動は、その敵を狙うダメージのある攻撃です。届く攻撃があれば必ず行います。ただし特と溜のスキルは強制されず、溜めている間は何も強制されません。届かないときは、同じ要領の全力移動か、何もしないかを選びます。後者は「待機」と宣言してもかまいません。",
        'Each main action is a damaging attack aimed at that enemy, and must be made if one reaches. A special-area or charged skill is never forced, nor is anything while charging. If nothing reaches, the fighter makes a full move in the same way or does nothing, which may be declared as "wait".',
      ),
      ruling(
        "この移動と、強制された攻撃を済ませるまで、手番は終えられません。手番の始めの通常の待機はできます。",
        "The slot cannot end before that move and any forced attack. The ordinary wait, as the slot comes up, is still allowed.",
      ),
    ],
  },
];
