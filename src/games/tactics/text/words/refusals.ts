import { bilingual, type Language, plural } from "../../../../text/language.ts";
import { formatCell, formatSquare } from "../../engine/board/cell.ts";
import type { TacticsRefusal } from "../../engine/model/refusals.ts";
import type { DecisionKind } from "../../engine/model/requests.ts";
import type { TacticsState } from "../../engine/model/state.ts";
import { STAT_NAMES } from "../../engine/words/names.ts";
import { ACTION_NAMES, AREA_NAMES } from "../vocabulary.ts";
import { type Wording, wording } from "../working.ts";

type Why<Code> = TacticsRefusal & { readonly code: Code };
type Messages = { readonly [Code in TacticsRefusal["code"]]: (why: Why<Code>, words: Wording) => string };

const MOMENTS = bilingual<Record<DecisionKind, string>>(
  {
    place: "今は初期位置を決める場面です",
    open: "今は手番の始めで、開始か待機を選ぶ場面です",
    act: "すでに手番の途中です",
    push: "先に「飛 マス」で、飛ばす先を選んでください",
    pause: "今は裁定のための一時停止中です",
  },
  {
    place: "starting cells are being chosen",
    open: "the slot has not begun",
    act: "the slot is under way",
    push: 'the push needs its cell first ("push B2")',
    pause: "the attack is paused for adjustments",
  },
);

function extent({ rows, columns, altitude: { min, max } }: Why<"off-field">): [cells: string, heights: string] {
  return [`A0~${formatSquare({ row: rows - 1, column: columns - 1 })}`, min === max ? "0" : `${min}~${max}`];
}

const JA: Messages = {
  "wrong-moment": ({ command, awaited }) =>
    command === "push"
      ? "ここに、飛ばす先を選ぶ場面はありません。"
      : `ここでは「${ACTION_NAMES[command][0]}」を宣言できません。${MOMENTS.ja[awaited]}。`,
  "already-waited": () => "待機は1ターンに1回までです。",
  "last-cannot-wait": () => "後に行動する人がいないため、待機できません。何もしないなら「終了」です。",
  "no-sub-action": () => "この手番の副行動は、もう使いました。",
  "no-main-action": () => "この手番の主行動は、もう残っていません。",
  "no-more-instants": ({ limit }) => `瞬付は1手番に${limit}回までです。`,
  "cannot-advance": ({ fighter, skill }, words) =>
    `${words.skill(fighter, skill)}では、移動しながら攻撃できません。【移】と「追加用語: あり」が必要です。`,
  "advance-while-charging": ({ fighter, skill }, words) =>
    `「${words.skill(fighter, skill)}」は溜めが必要です。【移】で移動できるのは、溜めを解放するときです。`,
  "no-such-status": ({ status }, words) => `この試合に「${words.status(status)}」というBSはありません。`,
  charging: ({ fighter, skill, turn }, words) =>
    `「${words.skill(fighter, skill)}」を溜めているため、第${turn}ターンまで主行動がありません。`,
  "off-field": (why) => `${formatCell(why.cell)}は戦場の外です。戦場は${extent(why).join("、高度")}です。`,
  "start-on-ground": ({ cell }) => `${formatCell(cell)}には配置できません。初期位置は高度0です。`,
  "cannot-fly": ({ cell }) => `${formatCell(cell)}は空中です。飛行か飛翼がないと入れません。`,
  "too-far": ({ cell, cost, budget }) =>
    `${formatCell(cell)}までは移動力が${cost}必要ですが、この移動で使えるのは${budget}です。`,
  barred: ({ cell, holders, exits }, { units, cells }) =>
    `${units(holders)}に押さえられていて、${formatCell(cell)}へは行けません。出口：${cells(exits) || "なし"}`,
  "no-path": ({ cell }) => `${formatCell(cell)}へ通じる道がありません。`,
  "no-such-target": ({ target }, { unit }) => `${unit(target)}は今、戦場にいません。`,
  "target-down": ({ target }, { unit }) => `${unit(target)}はすでに戦闘不能です。`,
  "not-on-self": () => "自分は対象にできません。",
  "only-on-self": () => "このスキルは自分にしか使えません。",
  "not-on-objective": () => "ターゲットは、この行動の対象にできません。",
  "needs-a-target": () => "単体の攻撃やスキルは、マスではなく相手の名前で指定してください。",
  "out-of-range": ({ cell, distance, range, fighter, skill }, words) =>
    `${formatCell(cell)}までは距離${distance}ですが、${words.skill(fighter, skill)}が届くのは${range}までです。`,
  "out-of-sight": ({ from, cell }) => `${formatCell(from)}から${formatCell(cell)}への射線は、壁に遮られています。`,
  "not-an-enemy": ({ target }, { unit }) => `${unit(target)}は味方です。マークとブロックは敵に使います。`,
  "not-an-ally": ({ target }, { unit }) => `${unit(target)}は味方ではないため、かばえません。`,
  "not-in-same-cell": ({ target, distance }, { unit }) =>
    `同じマスにいる必要がありますが、${unit(target)}とは距離${distance}です。`,
  "bad-exit": ({ exit, exits }, { cells }) =>
    exits.length === 0
      ? "相手が出られるマスがないため、出口は指定しません。"
      : `${exit ? `${formatCell(exit)}は出口にできません` : "出口の指定が必要です"}。選べるマス：${cells(exits)}`,
  "bad-push": (why, { cells }) => `${formatCell(why.cell)}へは飛ばせません。選べるマス：${cells(why.cells)}`,
  "no-such-skill": () => "そのスキルはシートにありません。",
  "skills-banned": () => "この戦場では、アクティブスキルを使えません。",
  sealed: () => "封印されているため、スキルを使えません。",
  "not-enough-ap": ({ fighter, skill, cost, ap }, words) =>
    `「${words.skill(fighter, skill)}」にはAP${cost}が必要ですが、残りは${ap}です。`,
  "not-an-attack": ({ fighter, skill }, words) =>
    `「${words.skill(fighter, skill)}」は攻撃ではありません。「使用」で宣言してください。`,
  "not-a-support-skill": ({ fighter, skill }, words) =>
    `「${words.skill(fighter, skill)}」は攻撃です。「攻撃」で宣言してください。`,
  "not-a-charge-skill": ({ fighter, skill }, words) => `「${words.skill(fighter, skill)}」には溜がありません。`,
  "too-many-cells": ({ area, count, limit }) =>
    limit === 0
      ? `この攻撃やスキル（${AREA_NAMES[area][0]}）には、追加のマスを指定しません。`
      : `この${AREA_NAMES[area][0]}で選べるのは${limit}マスまでですが、${count}マスあります。`,
  "bad-area-cell": (why, { cells }) =>
    `${formatCell(why.cell)}は、この${AREA_NAMES[why.area][0]}では選べません。選べるマス：${cells(why.cells) || "なし"}`,
  "repeated-cell": ({ cell }) => `${formatCell(cell)}が2回指定されています。`,
  "direction-needed": (why, { cells }) =>
    `貫の向きを、対象の次のマスで指定してください。選べるマス：${cells(why.cells)}`,
  "rage-must-approach": (why, { unit, cells }) =>
    why.cells.length > 0
      ? `怒りのため、${unit(why.enemy)}にできるだけ近づく移動が必要です。移動先：${cells(why.cells)}`
      : `怒りの間は${unit(why.enemy)}に近づく移動しかできず、今は近づけるマスがありません。`,
  "rage-must-attack": ({ enemy }, { unit }) =>
    `怒りのため、届く${unit(enemy)}をダメージのある攻撃で狙わなければなりません。`,
  "rage-forbids": ({ enemy }, { unit }) =>
    `怒りの間の主行動は、${unit(enemy)}へのダメージのある攻撃か、届かないときの全力移動だけです。`,
  "above-maximum": ({ stat, value, max }) => `${STAT_NAMES[stat][0]}${value}は、最大値（${max}）を超えています。`,
  "no-paused-hit": ({ fighter }, { unit }) =>
    `ダメージを変えられるのは、${unit(fighter)}が関わる攻撃が一時停止している間だけです。攻撃に「一時停止」を添えるか、HPを直してください。`,
  "not-placed": ({ fighter }, { unit }) => `${unit(fighter)}はまだ配置されていません。`,
  "already-out": ({ fighter }, { unit }) => `${unit(fighter)}はすでに戦いから外れています。`,
  "rage-needs-enemy": () => "【怒り】を付与した敵を1人選んでください（戦闘不能の敵は選べません）。",
};

const EN: Messages = {
  "wrong-moment": ({ command, awaited }) =>
    command === "push"
      ? "There is no push to choose here."
      : `"${ACTION_NAMES[command][1]}" does not fit here: ${MOMENTS.en[awaited]}.`,
  "already-waited": () => "A fighter may wait only once a turn.",
  "last-cannot-wait": () => 'Nobody is left to wait for. To do nothing, "end" the slot.',
  "no-sub-action": () => "This slot's sub action is spent.",
  "no-main-action": () => "This slot has no main action left.",
  "no-more-instants": ({ limit }) => `A slot allows ${plural(limit, "instant buff")}.`,
  "cannot-advance": ({ fighter, skill }, words) =>
    `${words.skill(fighter, skill)} cannot start with a move. That takes [Advance], and "Later words: on".`,
  "advance-while-charging": ({ fighter, skill }, words) =>
    `${words.skill(fighter, skill)} must be charged first. Its [Advance] comes with the release.`,
  "no-such-status": ({ status }, words) => `This match has no status "${words.status(status)}".`,
  charging: ({ fighter, skill, turn }, words) =>
    `${words.skill(fighter, skill)} is charging, so there is no main action before turn ${turn}.`,
  "off-field": (why) => `${formatCell(why.cell)} is off the field, which is ${extent(why).join(" at altitude ")}.`,
  "start-on-ground": ({ cell }) => `${formatCell(cell)} is no starting cell: everyone starts at altitude 0.`,
  "cannot-fly": ({ cell }) => `${formatCell(cell)} is in the air, which takes Flight or Wings.`,
  "too-far": ({ cell, cost, budget }) => `Reaching ${formatCell(cell)} costs ${cost}, and this move has ${budget}.`,
  barred: ({ cell, holders, exits }, { units, cells }) =>
    `The hold by ${units(holders)} bars the way to ${formatCell(cell)}. Exit: ${cells(exits) || "none"}`,
  "no-path": ({ cell }) => `No path leads to ${formatCell(cell)}.`,
  "no-such-target": ({ target }, { unit }) => `${unit(target)} is not on the field now.`,
  "target-down": ({ target }, { unit }) => `${unit(target)} is already out.`,
  "not-on-self": () => "This cannot be aimed at its user.",
  "only-on-self": () => "This skill works only on its user.",
  "not-on-objective": () => "This cannot be aimed at the target.",
  "needs-a-target": () => "A single-target attack or skill takes a name, not a cell.",
  "out-of-range": ({ cell, distance, range, fighter, skill }, words) =>
    `${formatCell(cell)} is ${distance} away, and ${skill === null ? "the " : ""}${words.skill(fighter, skill)} reaches ${range}.`,
  "out-of-sight": ({ from, cell }) => `A wall blocks the sight from ${formatCell(from)} to ${formatCell(cell)}.`,
  "not-an-enemy": ({ target }, { unit }) => `${unit(target)} is an ally, and only enemies can be held.`,
  "not-an-ally": ({ target }, { unit }) => `${unit(target)} is no ally, and only allies can be covered.`,
  "not-in-same-cell": ({ target, distance }, { unit }) =>
    `This takes the same cell, and ${unit(target)} is ${distance} away.`,
  "bad-exit": ({ exit, exits }, { cells }) =>
    exits.length === 0
      ? "They have no cell to step into, so no exit is named."
      : `${exit ? `${formatCell(exit)} cannot be the exit` : "An exit must be named"}. Choose from: ${cells(exits)}`,
  "bad-push": (why, { cells }) => `The push cannot go to ${formatCell(why.cell)}. Choose from: ${cells(why.cells)}`,
  "no-such-skill": () => "That skill is not on the sheet.",
  "skills-banned": () => "Active skills cannot be used on this field.",
  sealed: () => "Skills cannot be used under Seal.",
  "not-enough-ap": ({ fighter, skill, cost, ap }, words) =>
    `${words.skill(fighter, skill)} costs ${cost} AP, and ${ap} are left.`,
  "not-an-attack": ({ fighter, skill }, words) => `${words.skill(fighter, skill)} is no attack. Declare it with "use".`,
  "not-a-support-skill": ({ fighter, skill }, words) =>
    `${words.skill(fighter, skill)} is an attack. Declare it with "attack".`,
  "not-a-charge-skill": ({ fighter, skill }, words) => `${words.skill(fighter, skill)} needs no charging.`,
  "too-many-cells": ({ area, count, limit }) =>
    `This ${AREA_NAMES[area][1]} area takes ${plural(limit, "more cell")}, not ${count}.`,
  "bad-area-cell": (why, { cells }) =>
    `This ${AREA_NAMES[why.area][1]} area cannot take ${formatCell(why.cell)}. Choose from: ${cells(why.cells) || "none"}`,
  "repeated-cell": ({ cell }) => `${formatCell(cell)} is named twice.`,
  "direction-needed": (why, { cells }) => `Name the next cell, to give the pierce its direction: ${cells(why.cells)}`,
  "rage-must-approach": (why, { unit, cells }) =>
    why.cells.length > 0
      ? `Rage forces a move as near to ${unit(why.enemy)} as can be: ${cells(why.cells)}`
      : `Rage allows only moves toward ${unit(why.enemy)}, and no step gets nearer.`,
  "rage-must-attack": ({ enemy }, { unit }) => `${unit(enemy)} is in reach, so Rage forces a damaging attack on them.`,
  "rage-forbids": ({ enemy }, { unit }) =>
    `Under Rage, a main action is a damaging attack on ${unit(enemy)} or, if none reaches, a full move toward them.`,
  "above-maximum": ({ stat, value, max }) => `${STAT_NAMES[stat][1]} ${value} is above the maximum of ${max}.`,
  "no-paused-hit": ({ fighter }, { unit }) =>
    `No hit by or on ${unit(fighter)} is paused. Add "pause" to the attack, or adjust HP instead.`,
  "not-placed": ({ fighter }, { unit }) => `${unit(fighter)} has no cell yet.`,
  "already-out": ({ fighter }, { unit }) => `${unit(fighter)} is already out of the match.`,
  "rage-needs-enemy": () => "Rage needs one standing enemy, named as its source.",
};

export function describeRefusal(refusal: TacticsRefusal, state: TacticsState, language: Language): string {
  const say = bilingual(JA, EN)[language][refusal.code] as (why: TacticsRefusal, words: Wording) => string;
  return say(refusal, wording(state, language));
}
