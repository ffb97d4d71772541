import { itemAt } from "../../../../rules/result.ts";
import type { FighterId } from "../../../../rules/rule-set.ts";
import { bilingual, type Language } from "../../../../text/language.ts";
import type { Cell } from "../../engine/board/cell.ts";
import { OBJECTIVE, type Unit } from "../../engine/model/commands.ts";
import { lookupsOf } from "../../engine/model/lookups.ts";
import { GUARDIANS, type TacticsSettings } from "../../engine/model/settings.ts";
import { type FighterStart, MAX_START_COUNT } from "../../engine/model/start.ts";
import { isBuff } from "../../engine/sheet/skill.ts";
import { MAX_AMOUNT, STATS, type Stat } from "../../engine/sheet/stats.ts";
import type { Status } from "../../engine/sheet/statuses.ts";
import { startOf } from "../../engine/steps/opening.ts";
import { NAMES } from "../names.ts";
import { needsRoles } from "./lineup.ts";

// What a fighter may carry into the starting turn, as the rows of a form. Each change is the parts to replace.

const WORDS = bilingual(
  {
    rage: (rage: string, enemy: string) => `${rage}（相手：${enemy}）`,
    buff: (skill: string, caster: string) => `付与「${skill}」（${caster}）`,
    modifier: (stat: string) => `${stat}の補正`,
    charge: (skill: string) => `溜め「${skill}」`,
    block: (target: string) => `${target}をブロック`,
    cover: (target: string) => `${target}をかばう`,
    submerged: "潜水中",
    objective: "ターゲット",
    checks: "自然回復の判定回数",
    turns: "残りターン",
    amount: "補正値",
    due: "発動できるターン",
    slots: "潜ったままの手番数",
  },
  {
    rage: (rage, enemy) => `${rage} at ${enemy}`,
    buff: (skill, caster) => `Buff: ${skill} (${caster})`,
    modifier: (stat) => `${stat} modifier`,
    charge: (skill) => `Charging ${skill}`,
    block: (target) => `Blocking ${target}`,
    cover: (target) => `Covering ${target}`,
    submerged: "Under water",
    objective: "the target",
    checks: "Recovery checks made",
    turns: "Turns left",
    amount: "Amount",
    due: "Ready on turn",
    slots: "Slots spent under",
  },
);

export interface ConditionNumber {
  readonly label: string;
  readonly min: number;
  readonly max: number;
  readonly value: number;
  set(value: number): FighterStart;
}

export interface ConditionRow {
  readonly label: string;
  readonly numbers: readonly ConditionNumber[];
  readonly exit?: { readonly value: Cell | undefined; set(cell: Cell | undefined): FighterStart };
  readonly removed: FighterStart;
}

function labelsFor({ fighters }: TacticsSettings, fighter: FighterId, language: Language) {
  const [words, names] = [WORDS[language], NAMES[language]];
  const unit = (who: Unit) => (who === OBJECTIVE ? words.objective : (fighters[who]?.name ?? "?"));
  const skillName = (owner: FighterId, skill: number) => fighters[owner]?.skills[skill]?.name ?? "?";
  return {
    status: ({ status, source }: { status: Status; source?: FighterId }) =>
      status === "rage" && source !== undefined ? words.rage(names.status(status), unit(source)) : names.status(status),
    buff: ({ caster, skill }: { caster: FighterId; skill: number }) =>
      words.buff(skillName(caster, skill), unit(caster)),
    modifier: (stat: Stat) => words.modifier(names.stat(stat)),
    charge: (skill: number) => words.charge(skillName(fighter, skill)),
    block: (target: FighterId) => words.block(unit(target)),
    cover: (target: Unit) => words.cover(unit(target)),
  };
}

export function conditionRows(settings: TacticsSettings, fighter: FighterId, language: Language): ConditionRow[] {
  const [words, labels] = [WORDS[language], labelsFor(settings, fighter, language)];
  const start = startOf(settings, fighter);
  const { statuses = [], buffs = [], modifiers = [], blocks = [], covers = [], charge, slotsSubmerged } = start;
  const number = (label: string, min: number, max: number, value: number, set: ConditionNumber["set"]) => ({
    label,
    min,
    max,
    value,
    set,
  });
  const rows: ConditionRow[] = [
    ...statuses.map((item, at) => ({
      label: labels.status(item),
      numbers: [
        number(words.checks, 0, 99, item.checks, (checks) => ({ statuses: statuses.with(at, { ...item, checks }) })),
      ],
      removed: { statuses: statuses.toSpliced(at, 1) },
    })),
    ...buffs.map((item, at) => ({
      label: labels.buff(item),
      numbers: [number(words.turns, 1, 999, item.turns, (turns) => ({ buffs: buffs.with(at, { ...item, turns }) }))],
      removed: { buffs: buffs.toSpliced(at, 1) },
    })),
    ...modifiers.map((item, at) => {
      const set = (change: Partial<typeof item>) => ({ modifiers: modifiers.with(at, { ...item, ...change }) });
      return {
        label: labels.modifier(item.stat),
        numbers: [
          number(words.amount, -MAX_AMOUNT, MAX_AMOUNT, item.amount, (amount) => set({ amount })),
          number(words.turns, 1, 999, item.turns, (turns) => set({ turns })),
        ],
        removed: { modifiers: modifiers.toSpliced(at, 1) },
      };
    }),
    ...blocks.map(({ target, exit }, at) => ({
      label: labels.block(target),
      numbers: [],
      exit: {
        value: exit,
        set: (cell?: Cell) => ({ blocks: blocks.with(at, { target, ...(cell && { exit: cell }) }) }),
      },
      removed: { blocks: blocks.toSpliced(at, 1) },
    })),
    ...covers.map((target, at) => ({
      label: labels.cover(target),
      numbers: [],
      removed: { covers: covers.toSpliced(at, 1) },
    })),
  ];
  if (charge) {
    const due = number(words.due, 1, MAX_START_COUNT, charge.turn, (turn) => ({ charge: { ...charge, turn } }));
    rows.push({ label: labels.charge(charge.skill), numbers: [due], removed: { charge: undefined } });
  }
  if (slotsSubmerged !== undefined) {
    const slots = number(words.slots, 0, MAX_START_COUNT, slotsSubmerged, (count) => ({ slotsSubmerged: count }));
    rows.push({ label: words.submerged, numbers: [slots], removed: { slotsSubmerged: undefined } });
  }
  return rows;
}

export interface Addition {
  readonly label: string;
  readonly added: FighterStart;
}

/** What this fighter could have as well. */
export function additions(settings: TacticsSettings, fighter: FighterId, language: Language): Addition[] {
  const labels = labelsFor(settings, fighter, language);
  const { sides, numbers, field, kits, statuses: known } = lookupsOf({ settings });
  const { statuses = [], buffs = [], modifiers = [], blocks = [], covers = [] } = startOf(settings, fighter);
  const { side } = itemAt(settings.fighters, fighter);
  const everyone = [...settings.fighters.keys()];
  const enemies = everyone.filter((other) => sides[other] !== sides[fighter]);
  const wards: Unit[] = everyone.filter((other) => other !== fighter && !enemies.includes(other));
  if (needsRoles(settings) && side === GUARDIANS) wards.push(OBJECTIVE);

  const newStatuses = [...known.keys()]
    .filter((status) => !statuses.some((had) => had.status === status))
    .flatMap(
      (status): NonNullable<FighterStart["statuses"]> =>
        status === "rage" ? enemies.map((source) => ({ status, checks: 0, source })) : [{ status, checks: 0 }],
    );
  const newBuffs = kits.flatMap(({ skills }, caster) =>
    skills.flatMap(({ technique }, skill) =>
      isBuff(technique) ? [{ caster, skill, turns: numbers["buff.turns"] }] : [],
    ),
  );
  const turn = settings.start?.turn ?? 1;
  const all: Addition[] = [
    ...newStatuses.map((item) => ({ label: labels.status(item), added: { statuses: [...statuses, item] } })),
    ...newBuffs.map((item) => ({ label: labels.buff(item), added: { buffs: [...buffs, item] } })),
    ...itemAt(kits, fighter).skills.flatMap(({ technique: { charge } }, skill) =>
      charge ? [{ label: labels.charge(skill), added: { charge: { skill, turn } } }] : [],
    ),
    ...enemies.map((target) => ({ label: labels.block(target), added: { blocks: [...blocks, { target }] } })),
    ...wards.map((target) => ({ label: labels.cover(target), added: { covers: [...covers, target] } })),
    ...(field.altitude.min < 0 ? [{ label: WORDS[language].submerged, added: { slotsSubmerged: 1 } }] : []),
    ...STATS.map((stat) => ({
      label: labels.modifier(stat),
      added: { modifiers: [...modifiers, { stat, amount: 0, turns: 1 }] },
    })),
  ];
  const had = conditionRows(settings, fighter, language).map(({ label }) => label);
  return all.filter(({ label }) => !had.includes(label));
}
