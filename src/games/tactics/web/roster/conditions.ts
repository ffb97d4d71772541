import type { FighterId } from "../../../../rules/rule-set.ts";
import { bilingual, type Language, plural } from "../../../../text/language.ts";
import type { Tone } from "../../../../web/ui/Notice.tsx";
import { formatCell } from "../../engine/board/cell.ts";
import type { Unit } from "../../engine/model/commands.ts";
import { fighterAt } from "../../engine/model/roster.ts";
import type { TacticsState } from "../../engine/model/state.ts";
import { signed } from "../../text/sheet/write.ts";
import { skillName, unitName } from "../../text/working.ts";
import { NAMES } from "../names.ts";

const WORDS = bilingual(
  {
    out: { fallen: "戦闘不能", conceded: "降参" },
    age: (turns: number, checks: number) => `受けてから${turns}ターン、自然回復判定${checks}回`,
    from: (name: string) => `${name}から`,
    left: (turns: number) => `残${turns}`,
    lasts: (turns: number) => `このターンを含めて残り${turns}ターン`,
    agreed: "裁定",
    thisTurn: "このターンの終わりまで",
    held: (hold: string) => `被${hold}`,
    exit: (cell: string | undefined) => (cell ? `出口は${cell}` : "出口なし"),
    due: (turn: number) => `第${turn}ターンに発動できます`,
    submerged: (slots: number) => `潜水${slots}`,
    breath: (slots: number) => `水中で続けて${slots}回手番を終えました`,
    struck: (count: number) => `被攻撃${count}`,
    pressed: (count: number) => `このターンに${count}回攻撃されました`,
  },
  {
    out: { fallen: "Down", conceded: "Conceded" },
    age: (turns, checks) => `${plural(turns, "turn")} since it was inflicted, ${plural(checks, "recovery check")}`,
    from: (name) => `from ${name}`,
    left: (turns) => `${turns} left`,
    lasts: (turns) => `${plural(turns, "turn")} left, this one included`,
    agreed: "By adjustment",
    thisTurn: "Until this turn ends",
    held: (hold) => `${hold}ed`,
    exit: (cell) => (cell ? `The exit is ${cell}` : "No exit"),
    due: (turn) => `It can be released on turn ${turn}`,
    submerged: (slots) => `Submerged ${slots}`,
    breath: (slots) => `${plural(slots, "slot")} in a row ended under water`,
    struck: (count) => `Attacked ×${count}`,
    pressed: (count) => `Attacked ${plural(count, "time")} this turn`,
  },
);

interface Condition {
  readonly label: string;
  readonly detail?: string;
  readonly tone?: Tone;
}

/** Everything that holds for a fighter now, each as a short label with its age and a longer note. */
export function conditionsOf(state: TacticsState, fighter: FighterId, language: Language): Condition[] {
  const [words, names] = [WORDS[language], NAMES[language]];
  const { out, statuses, buffs, modifiers, stances, charge, waited, slotsSubmerged, attacksTaken } = fighterAt(
    state,
    fighter,
  );
  if (out) return [{ label: words.out[out] }];
  const name = (unit: Unit) => unitName(state, unit, language);
  const note = (text: string, source: FighterId | null) =>
    source === null ? text : `${text} (${words.from(name(source))})`;
  const conditions: (Condition | false | null)[] = [
    ...statuses.map(
      ({ status, since, checks, source }): Condition => ({
        label: `${names.status(status)}(${state.turn - since})`,
        detail: note(words.age(state.turn - since, checks), source),
        tone: "error",
      }),
    ),
    ...buffs.map(
      ({ caster, skill, turns }): Condition => ({
        label: `${skillName(state, caster, skill, language)} ${words.left(turns)}`,
        detail: note(words.lasts(turns), caster),
        tone: "success",
      }),
    ),
    ...modifiers.map(
      ({ stat, amount, turns }): Condition => ({
        label: `${names.stat(stat)}${signed(amount)} ${words.left(turns)}`,
        detail: `${words.agreed}: ${words.lasts(turns)}`,
        tone: "warning",
      }),
    ),
    ...stances.map((stance): Condition => ({ label: names.action(stance), detail: words.thisTurn, tone: "info" })),
    ...state.holds.map(({ kind, holder, target, exit }): Condition | false => {
      const detail = words.exit(exit ? formatCell(exit) : undefined);
      if (holder === fighter) return { label: `${names.action(kind)}→${name(target)}`, detail, tone: "info" };
      return (
        target === fighter && { label: words.held(names.action(kind)), detail: note(detail, holder), tone: "warning" }
      );
    }),
    ...state.covers.map(
      ({ coverer, target }): Condition | false =>
        coverer === fighter && { label: `${names.action("cover")}→${name(target)}`, tone: "info" },
    ),
    charge && {
      label: `${names.action("charge")} ${skillName(state, fighter, charge.skill, language)}`,
      detail: words.due(charge.turn),
      tone: "warning",
    },
    slotsSubmerged > 0 && {
      label: words.submerged(slotsSubmerged),
      detail: words.breath(slotsSubmerged),
      tone: "warning",
    },
    attacksTaken > 1 && { label: words.struck(attacksTaken), detail: words.pressed(attacksTaken) },
    waited && { label: names.action("wait") },
  ];
  return conditions.filter((condition) => !!condition);
}
