import { itemAt } from "../../../../rules/result.ts";
import type { Choice } from "../../../../rules/rule-set.ts";
import { bilingual, type Language, listed } from "../../../../text/language.ts";
import { type Keywords, spell } from "../../../../text/script/cursor.ts";
import { sameCell } from "../../engine/board/cell.ts";
import type { Tactics } from "../../engine/game.ts";
import { isCell, OBJECTIVE } from "../../engine/model/commands.ts";
import type { DecisionKind, TacticsRequest, TacticsRoll } from "../../engine/model/requests.ts";
import { cellOf, sheetOf, standingUnits } from "../../engine/model/roster.ts";
import type { TacticsState } from "../../engine/model/state.ts";
import { signed, writeEntry } from "../sheet/write.ts";
import { ACTION_NAMES, GRADE_NAMES, ROLL_NAMES } from "../vocabulary.ts";
import { wording } from "../working.ts";
import { joined } from "./event-words.ts";

const DECISIONS: Keywords<DecisionKind> = {
  place: ["配置", "placement"],
  open: ["手番", "slot"],
  act: ["行動", "action"],
  push: ["飛の方向", "push"],
  pause: ["手動効果の裁定", "effects by hand"],
};

const WORDS = bilingual(
  {
    about: (name: string, subject: string) => `${name}［${subject}］`,
    adds: (stat: number) => `出目${signed(stat)}`,
    from: (face: number, result: string) => `${face}以上で${result}`,
    always: (result: string) => `必ず${result}`,
    never: (result: string) => `${result}の目はない`,
    luck: (critical: number, fumble: number) =>
      `クリティカルは${critical}以上${fumble > 0 ? `、ファンブルは${fumble}以下` : ""}`,
    results: { success: "成功", trigger: "発生" },
    moot: "結果には影響しない",
    unevadable: "回避不可。合計は命中度に使う",
    objective: "十の位で行、一の位で列が決まる",
    victim: "出目で攻撃する相手が決まる",
    left: (sub: boolean, mains: number) => `副行動${sub ? 1 : 0}回、主行動${mains}回`,
    exit: "出口",
    aside: (text: string) => `（${text}）`,
  },
  {
    about: (name, subject) => `${name} [${subject}]`,
    adds: (stat) => `die ${signed(stat)}`,
    from: (face, result) => `${result} from ${face}`,
    always: (result) => `${result} on any die`,
    never: (result) => `no die gives ${result}`,
    luck: (critical, fumble) => `critical from ${critical}${fumble > 0 ? `, fumble up to ${fumble}` : ""}`,
    results: { success: "success", trigger: "a trigger" },
    moot: "it cannot change the result",
    unevadable: "cannot evade, but the total counts toward the grade",
    objective: "the tens give the row, and the ones the column",
    victim: "the die picks whom to attack",
    left: (sub, mains) => `${sub ? 1 : 0} sub and ${mains} main left`,
    exit: "exit",
    aside: (text) => ` (${text})`,
  },
);

function stakes(roll: TacticsRoll, language: Language): string {
  const words = WORDS[language];
  const { kind, shape, stat, luck, needs, grades } = roll;
  if (roll.moot) return words.moot;
  if (kind === "objective" || kind === "victim") return words[kind];
  const threshold = (face: number, result: string) =>
    face > shape.max ? words.never(result) : face <= shape.min ? words.always(result) : words.from(face, result);
  if (grades) {
    const better = (["clean", "hard", "smash"] as const).filter((grade) => grades[grade] <= shape.max);
    const lowest = better.findLastIndex((grade) => grades[grade] <= shape.min);
    const steps = better.slice(Math.max(0, lowest)).map((grade) => {
      const [face, name] = [grades[grade], spell(GRADE_NAMES[grade], language)];
      return words.from(Math.max(face, shape.min), name);
    });
    return listed(steps, language) || words.always(spell(GRADE_NAMES.light, language));
  }
  const isSum = kind === "reaction" || kind === "accuracy" || kind === "evasion";
  const parts = [
    isSum && stat && words.adds(stat.total),
    needs !== undefined && threshold(needs, words.results[kind === "trigger" ? kind : "success"]),
    kind === "accuracy" && luck && words.luck(luck.criticalFrom, luck.fumbleUpTo),
    kind === "evasion" && needs === undefined && words.unevadable,
  ];
  return joined(parts, language === "ja" ? "、" : ", ");
}

export function describeRequest(request: TacticsRequest, state: TacticsState, language: Language) {
  const [words, names] = [WORDS[language], wording(state, language)];
  if (request.type === "decision") {
    const name = spell(DECISIONS[request.kind], language);
    if (request.kind === "push") return { name, needs: names.cells(request.cells) };
    return request.kind === "act" && state.slot
      ? { name, needs: words.left(state.slot.sub, state.slot.mains) }
      : { name };
  }
  const { kind, status, defender } = request;
  const name = spell(ROLL_NAMES[kind], language);
  const subject = status ? names.status(status) : defender === OBJECTIVE && kind !== "grade" && names.unit(defender);
  return { name: subject ? words.about(name, subject) : name, needs: stakes(request, language) };
}

/** The command as far as it has been chosen. A skill is spelt out at the stage where it is picked. */
export function describeChoice({ command, draft }: Choice<Tactics>, state: TacticsState, language: Language): string {
  const chosen = command ?? draft;
  if (!chosen) return "";
  const [words, names] = [WORDS[language], wording(state, language)];
  const fighter = state.slot?.fighter ?? 0;
  const skill = "skill" in chosen ? chosen.skill : undefined;
  const aim =
    "aim" in chosen ? chosen.aim : "target" in chosen ? chosen.target : "cell" in chosen ? chosen.cell : undefined;
  const isThere = aim !== undefined && isCell(aim) && aim;
  const occupants = isThere ? standingUnits(state).filter((unit) => sameCell(cellOf(state, unit), isThere)) : [];
  const parts = [
    spell(ACTION_NAMES[chosen.type], language),
    aim !== undefined && names.aim(aim) + (occupants.length > 0 ? words.aside(names.units(occupants)) : ""),
    skill !== undefined &&
      (aim === undefined && !("move" in chosen)
        ? writeEntry(itemAt(sheetOf(state, fighter).skills, skill), language)
        : names.skill(fighter, skill)),
    "move" in chosen && chosen.move && `${spell(ACTION_NAMES.move, language)} ${names.aim(chosen.move)}`,
    "cells" in chosen && chosen.cells && `+ ${names.cells(chosen.cells)}`,
    "exit" in chosen && chosen.exit && `${words.exit} ${names.aim(chosen.exit)}`,
  ];
  return joined(parts, " ");
}
