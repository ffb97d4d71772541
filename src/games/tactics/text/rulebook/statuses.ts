import { listed } from "../../../../text/language.ts";
import type { RuleSection } from "../../../../text/rulebook.ts";
import { type BaseStatus, isMindStatus, LINE_IMMUNITY, STATUSES, type Status } from "../../engine/sheet/statuses.ts";
import { FLAG_TRAITS } from "../../engine/sheet/traits.ts";
import { STATUS_NAMES, TRAIT_NAMES } from "../../engine/words/names.ts";
import { figure, figureAt, type Pen } from "./page.ts";

function effectOf(status: Status, { say, modifiers, language }: Pen): string {
  const [hp, share, ap, chance, times] = ["hp", "hpPercent", "ap", "chance", "fumbleTimes"].map((aspect) =>
    figureAt(status, aspect),
  );
  const special: Partial<Record<Status, string>> = {
    confusion: say("届く範囲の誰かを攻撃", "attacks anyone in reach"),
    madness: say("判定なしで自分にクリーンヒット", "strikes themselves, as a clean hit with no rolls"),
    charm: say("届く範囲の味方を攻撃", "attacks an ally in reach"),
    curse: say(
      "他のBSが自然回復せず、判定の回数も進まない。呪い自身は回復する[A]",
      "Other statuses get no recovery checks, and so never run out. Curse itself does [A]",
    ),
    mortal: say("HPが回復しない。再生も同じ[A]", "No HP is restored, not even by Regeneration [A]"),
    seal: say("アクティブスキルを使えない", "No active skills"),
    rapture: say(
      `次に受けるダメージが種類を問わず${figure("rapture.damageTimes")}倍になり、解除される`,
      `The next damage of any kind is multiplied by ${figure("rapture.damageTimes")}, which ends it`,
    ),
    rage: say("付与した敵に向かっていく（「怒り」を参照）", "Goes for the enemy who inflicted it (see Rage)"),
  };
  const triggered = isMindStatus(status) ? special[status] : say("行動できない", "loses the slot's actions");
  const parts = [
    hp && say(`手番ごとにHP-${hp}`, `HP -${hp} each slot`),
    share && say(`手番ごとに最大HPの${share}%`, `${share}% of maximum HP each slot`),
    ap && say(`手番ごとにAP-${ap}`, `AP -${ap} each slot`),
    times && `FB×${times}`,
    modifiers(status),
    chance ? say(`${chance}%で${triggered}`, `${chance}%: ${triggered}`) : special[status],
  ];
  return listed(
    parts.flatMap((part) => part || []),
    language,
  );
}

export function statuses(pen: Pen): RuleSection {
  const { say, word } = pen;
  const immunity = (status: BaseStatus) => FLAG_TRAITS.find((id) => id === LINE_IMMUNITY[status]);
  return {
    id: "statuses",
    title: say("BS（バッドステータス）", "Statuses (BS)"),
    blocks: [
      say(
        `違うBSは、同じ系統でも重なります。同じBSをもう一度受けると回数を数え直し[F]、処理の順番は変わりません[A]。手番ごとに抵抗で自然回復を判定し、${figure("recovery.checks")}回目には[O]振らずに解けます[A]。`,
        `Different statuses add up, even within a line. Taking the same one again restarts its count [F] but keeps its place in the order [A]. Each slot brings a Resistance check to recover, and check number ${figure("recovery.checks")} ends it [O] without a roll [A].`,
      ),
      say(
        "耐性は、すでに受けているBSの効果も止めます。狂気の一撃に反と棘は返りません[A]。",
        "An immunity also suspends a status that is already there. Counter and Thorns send nothing back from Madness [A].",
      ),
      {
        table: [
          [say("BS[F]", "Status [F]"), say("効果", "Effect"), say("耐性", "Immunity")],
          ...STATUSES.map((status) => {
            const trait = immunity(status);
            return [word(STATUS_NAMES[status]), effectOf(status, pen), trait ? word(TRAIT_NAMES[trait]) : "—"];
          }),
        ],
      },
      say(
        "p%のBSは、出目が「100−p」を超えると発生します[A]。精神系が発生すると、その手番の行動は通常攻撃1回に置き換わります[F]。相手は、通常レンジ内で射線の通る候補をシートの順に並べ、「（出目−1）÷人数」の余りで決めます。候補がいなければ何もできません。防衛戦のターゲットは候補に入りません[A]。FBは、足してから掛けます。",
        "A status of p% triggers on a die above 100 − p [A]. A mind status turns the slot's actions into one normal attack [F]. Its victim is among those in normal range and in sight, taken in listed order: the remainder of (die − 1) ÷ their number picks one. With nobody there, the actions are lost, and the target of the Defense field never counts [A]. FB is added to before it is multiplied.",
      ),
    ],
  };
}
