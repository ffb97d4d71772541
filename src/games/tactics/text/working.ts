import { itemAt } from "../../../rules/result.ts";
import type { FighterId } from "../../../rules/rule-set.ts";
import { bilingual, type Language, listed } from "../../../text/language.ts";
import { nameOf } from "../../../text/rule-text.ts";
import { spell } from "../../../text/script/cursor.ts";
import { type Cell, formatCell } from "../engine/board/cell.ts";
import { type Aim, isCell, OBJECTIVE, type Unit } from "../engine/model/commands.ts";
import type { Sum } from "../engine/model/dice.ts";
import { sheetOf } from "../engine/model/roster.ts";
import type { TacticsState } from "../engine/model/state.ts";
import type { Change, ChangeCause, Value } from "../engine/model/value.ts";
import type { Source } from "../engine/sheet/sheet.ts";
import type { Status } from "../engine/sheet/statuses.ts";
import { statusNames } from "../engine/words/names.ts";
import { EFFECT_NAMES } from "./field-names.ts";
import { signed } from "./sheet/write.ts";
import { ACTION_NAMES, NORMAL_ATTACK, SOURCE_NAMES, UNIT_NAMES } from "./vocabulary.ts";
import { powerName } from "./words/meanings.ts";

const CAUSES = bilingual(
  {
    adjustment: "裁定",
    airborne: "空中",
    skill: "スキル",
    "one-off": "追加補正",
    range: "レンジ",
    grade: "命中度",
    repetition: "連続",
  },
  {
    adjustment: "adjustment",
    airborne: "airborne",
    skill: "skill",
    "one-off": "one-off",
    range: "range",
    grade: "grade",
    repetition: "repeated",
  },
);

export const unitName = (state: TacticsState, unit: Unit, language: Language): string =>
  unit === OBJECTIVE ? spell(UNIT_NAMES.objective, language) : nameOf(state, unit);

/** The normal attack, for no skill. */
export const skillName = (state: TacticsState, fighter: FighterId, skill: number | null, language: Language): string =>
  state.settings.fighters[fighter]?.skills[skill ?? -1]?.name ?? spell(NORMAL_ATTACK.normal, language);

export const sourceName = ({ name, kind }: Source, language: Language): string =>
  name || spell(SOURCE_NAMES[kind], language);

function causeName(cause: ChangeCause, state: TacticsState, language: Language): string {
  switch (cause.type) {
    case "status":
      return spell(statusNames(cause.status), language);
    case "stance":
      return spell(ACTION_NAMES[cause.stance], language);
    case "buff":
      return skillName(state, cause.caster, cause.skill, language);
    case "passive":
      return sourceName(itemAt(sheetOf(state, cause.fighter).sources, cause.source), language);
    case "power":
      return powerName(cause.power, language);
    case "field":
      return spell(EFFECT_NAMES[cause.effect], language);
    default:
      return CAUSES[language][cause.type];
  }
}

/** Why a stat differs from the sheet's: `凍結 -5`. */
export const describeChange = ({ cause, amount }: Change, state: TacticsState, language: Language): string =>
  `${causeName(cause, state, language)} ${signed(amount)}`;

/** Names and arithmetic, for one state in one language. */
export function wording(state: TacticsState, language: Language) {
  const unit = (which: Unit) => unitName(state, which, language);
  const changes = (stat: Value) =>
    stat.changes.map(({ cause, amount }) => `${signed(amount)}[${causeName(cause, state, language)}]`).join("");
  return {
    state,
    unit,
    units: (which: readonly Unit[]) => listed(which.map(unit), language),
    aim: (aim: Aim) => (isCell(aim) ? formatCell(aim) : unit(aim)),
    cells: (cells: readonly Cell[]) => listed(cells.map(formatCell), language),
    skill: (fighter: FighterId, skill: number | null) => skillName(state, fighter, skill, language),
    status: (status: Status) => spell(statusNames(status), language),
    /** `60`, or `60+5[攻撃集中]=65` */
    value: (stat: Value) => (stat.changes.length > 0 ? `${stat.base}${changes(stat)}=${stat.total}` : `${stat.total}`),
    /** `72+60+5[攻撃集中]=137` */
    sum: ({ die, stat, total }: Omit<Sum, "fortune">) => `${die}${signed(stat.base)}${changes(stat)}=${total}`,
  };
}

export type Wording = ReturnType<typeof wording>;
