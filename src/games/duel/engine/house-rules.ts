import { count, type Label, limit, NOTES, switchedCount, toggle } from "../../../rules/setting.ts";

export const MAX_HP = 999;

/** The opening ability is locked for this many turns, whatever the lock after a change. */
export const OPENING_LOCK = 2;

const AMOUNT = { min: 1, max: MAX_HP };
const USES = { min: 0, max: 99 };
const inHealingLine = () => undefined;

const usesEach = (uses: number | null): Label =>
  uses === null ? ["回数制限なし", "no limit"] : [`各${uses}回まで`, `${uses} ${uses === 1 ? "use" : "uses"} each`];

export const HOUSE_RULES = {
  /** Turns that a changed ability is locked for, that turn included. Null allows no changes. */
  abilityLock: switchedCount({
    name: ["能力固定", "Ability lock"],
    label: ["変更後の固定ターン数", "Turns locked after a change"],
    hint: [
      "変更したターンを含みます。原文の例は3、本文は2とも読めます。",
      "The turn of the change counts. The rule text's example has 3; its sentence can be read as 2.",
    ],
    switch: { name: ["能力変更", "Ability changes"], label: ["能力変更あり", "Ability changes"] },
    min: 1,
    max: 99,
    default: 3,
    summary: (turns) =>
      turns === null
        ? ["能力変更：なし", "Ability changes: none"]
        : [
            `能力変更：第${OPENING_LOCK + 1}ターンから。変更後は${turns}ターン固定`,
            `Ability changes: from turn ${OPENING_LOCK + 1}, then locked for ${turns} ${turns === 1 ? "turn" : "turns"}`,
          ],
  }),
  healAmount: count({
    name: ["回復量", "Heal amount"],
    label: ["回復量", "Healing"],
    ...AMOUNT,
    default: 5,
    summary: inHealingLine,
  }),
  criticalHealAmount: count({
    name: ["ゾロ目の回復量", "Healing on a double"],
    sharesLine: true,
    ...AMOUNT,
    default: 10,
    summary: inHealingLine,
  }),
  healLimit: limit({
    name: ["回復回数", "Heals", "回復"],
    label: ["回復の回数", "Heals each"],
    ...USES,
    summaryPlace: 3,
    summaryUses: ["healAmount", "criticalHealAmount", "criticals"],
    summary(uses, rules: { healAmount: number; criticalHealAmount: number; criticals: boolean }) {
      if (uses === 0) return ["回復：なし", "Healing: none"];
      const { healAmount, criticalHealAmount, criticals } = rules;
      const [ja, en] = usesEach(uses);
      return [
        `回復：${healAmount}点${criticals ? `（ゾロ目で${criticalHealAmount}点）` : ""}、${ja}`,
        `Healing: ${healAmount}${criticals ? ` (${criticalHealAmount} on a double)` : ""}, ${en}`,
      ];
    },
  }),
  survivalLimit: limit({
    name: ["凌駕回数", "Survival rolls", "凌駕"],
    label: ["凌駕の回数", "Survival rolls each"],
    ...USES,
    summary(uses) {
      const [ja, en] = uses === 0 ? ["なし", "none"] : usesEach(uses);
      return [`凌駕：${ja}`, `Survival rolls: ${en}`];
    },
  }),
  criticals: toggle({
    name: ["クリティカル", "Criticals"],
    label: ["クリティカルあり", "Criticals"],
    default: true,
    summaryPlace: 2,
    summary: (on) => (on ? ["クリティカル：あり", "Criticals: on"] : ["クリティカル：なし", "Criticals: off"]),
  }),
  hitThreshold: count({
    name: ["命中値", "Hit threshold"],
    label: ["命中に必要な目", "Hit die needed"],
    min: 1,
    max: 10,
    default: 5,
    summaryPlace: 1,
    summary: (die) => [`命中：命中ダイス${die}以上、またはゾロ目`, `To hit: a hit die of ${die} or more, or a double`],
  }),
  turnCap: limit({
    name: ["ターン上限", "Turn cap"],
    min: 1,
    max: 999,
    summary: (turn) =>
      turn === null
        ? undefined
        : [`ターン上限：${turn}（残りHPの多い方が勝ち）`, `Turn cap: ${turn} (the higher HP wins)`],
  }),
  notes: { ...NOTES, name: ["特記", "Note", "メモ"] as const },
};
