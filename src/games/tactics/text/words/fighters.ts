import type { FighterId } from "../../../../rules/rule-set.ts";
import { bilingual, type Language, listed } from "../../../../text/language.ts";
import { spell } from "../../../../text/script/cursor.ts";
import { formatCell } from "../../engine/board/cell.ts";
import { OBJECTIVE_GOAL } from "../../engine/effects/objective.ts";
import type { Unit } from "../../engine/model/commands.ts";
import type { TacticsEvent } from "../../engine/model/events.ts";
import { maxAp, maxHp } from "../../engine/model/fighter.ts";
import { fighterAt, sheetOf } from "../../engine/model/roster.ts";
import type { TacticsState } from "../../engine/model/state.ts";
import { sideName } from "../field-names.ts";
import { writeModifiers } from "../sheet/write.ts";
import { ACTION_NAMES } from "../vocabulary.ts";
import { wording } from "../working.ts";
import { joined } from "./event-words.ts";

const WORDS = bilingual(
  {
    gap: "　",
    out: { fallen: "戦闘不能", conceded: "降参" },
    left: (what: string, turns: number) => `${what}（残り${turns}ターン）`,
    charging: (skill: string, turn: number) => `${skill}を溜め中（第${turn}ターン）`,
    held: (kind: string, holder: string, exit: string) => `${holder}の${kind}（出口${exit}）`,
    covering: (target: string) => `${target}をかばう`,
    none: "なし",
    hit: (name: string, amount: number) => `${name}に${amount}`,
    labels: {
      damage: "【ダメージ】",
      hp: "【残りHP】",
      ap: "【残りAP】",
      statuses: "【BS(経過ターン)】",
      score: "【破壊数】",
    },
  },
  {
    gap: "  ",
    out: { fallen: "fallen", conceded: "conceded" },
    left: (what, turns) => `${what} (${turns} left)`,
    charging: (skill, turn) => `charging ${skill} (turn ${turn})`,
    held: (kind, holder, exit) => `${holder}'s ${kind} (exit ${exit})`,
    covering: (target) => `covering ${target}`,
    none: "none",
    hit: (name, amount) => `${amount} to ${name}`,
    labels: {
      damage: "[Damage] ",
      hp: "[HP left] ",
      ap: "[AP left] ",
      statuses: "[Statuses (turns)] ",
      score: "[Destroyed] ",
    },
  },
);

/** Each with the turns since it was inflicted. */
const agedStatuses = (state: TacticsState, fighter: FighterId, language: Language): string =>
  fighterAt(state, fighter)
    .statuses.map(({ status, since }) => `${wording(state, language).status(status)}(${state.turn - since})`)
    .join(language === "ja" ? "・" : " ");

const score = ({ objective }: TacticsState, language: Language): string[] =>
  objective ? [`${WORDS[language].labels.score}${objective.destroyed}/${OBJECTIVE_GOAL}`] : [];

function conditions(state: TacticsState, fighter: FighterId, language: Language): string[] {
  const [words, names] = [WORDS[language], wording(state, language)];
  const { out, buffs, modifiers, charge } = fighterAt(state, fighter);
  if (out) return [words.out[out]];
  return [
    agedStatuses(state, fighter, language),
    ...buffs.map(({ caster, skill, turns }) => words.left(names.skill(caster, skill), turns)),
    ...modifiers.map(({ stat, amount, turns }) =>
      words.left(writeModifiers({ [stat]: amount }, language).join(), turns),
    ),
    charge ? words.charging(names.skill(fighter, charge.skill), charge.turn) : "",
    ...state.holds
      .filter(({ target }) => target === fighter)
      .map(({ kind, holder, exit }) =>
        words.held(spell(ACTION_NAMES[kind], language), names.unit(holder), exit ? formatCell(exit) : words.none),
      ),
    ...state.covers
      .filter(({ coverer }) => coverer === fighter)
      .map(({ target }) => words.covering(names.unit(target))),
  ];
}

export function fighterLines(state: TacticsState, language: Language): string[] {
  const lines = state.fighters.map(({ hp, ap, cell }, fighter) => {
    const { name, side } = sheetOf(state, fighter);
    const parts = [
      side ? `${name} [${sideName(side, language)}]` : name,
      `HP ${hp}/${maxHp(state, fighter)}`,
      `AP ${ap}/${maxAp(state, fighter)}`,
      cell && formatCell(cell),
      ...conditions(state, fighter, language),
    ];
    return joined(parts, WORDS[language].gap);
  });
  return [...lines, ...score(state, language)];
}

export function tally(events: readonly TacticsEvent[], state: TacticsState, language: Language): string[] {
  const [{ labels, hit, none }, { unit }] = [WORDS[language], wording(state, language)];
  const damage = new Map<Unit, number>();
  for (const event of events) {
    if (event.type === "damaged") damage.set(event.unit, (damage.get(event.unit) ?? 0) + event.amount);
  }
  const spenders = new Set(
    events.flatMap((event) => ("ap" in event && !("cost" in event && !event.cost) ? event.fighter : [])),
  );
  const line = (label: string, items: readonly string[]) => label + (listed(items, language) || none);
  const pool = (fighter: FighterId, stat: "hp" | "ap") =>
    `${unit(fighter)} ${fighterAt(state, fighter)[stat]}/${(stat === "hp" ? maxHp : maxAp)(state, fighter)}`;
  const everyone = [...state.fighters.keys()];
  const afflicted = everyone.filter(
    (fighter) => !fighterAt(state, fighter).out && fighterAt(state, fighter).statuses[0],
  );
  return [
    line(
      labels.damage,
      [...damage].map(([target, amount]) => hit(unit(target), amount)),
    ),
    line(
      labels.hp,
      everyone.map((fighter) => pool(fighter, "hp")),
    ),
    ...(spenders.size > 0
      ? [
          line(
            labels.ap,
            [...spenders].map((fighter) => pool(fighter, "ap")),
          ),
        ]
      : []),
    line(
      labels.statuses,
      afflicted.map((fighter) => `${unit(fighter)} ${agedStatuses(state, fighter, language)}`),
    ),
    ...score(state, language),
  ];
}
