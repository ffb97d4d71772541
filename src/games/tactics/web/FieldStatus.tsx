import { BookOpen, Gem } from "lucide-react";
import { use } from "react";
import { bilingual } from "../../../text/language.ts";
import { ShowRule } from "../../../web/match/LogLines.tsx";
import { useLanguage, useWords } from "../../../web/ui/language.ts";
import { nextZoneTurn } from "../engine/effects/closing-zone.ts";
import { OBJECTIVE_GOAL, OBJECTIVE_TURNS } from "../engine/effects/objective.ts";
import { lookupsOf } from "../engine/model/lookups.ts";
import type { TacticsSettings } from "../engine/model/settings.ts";
import type { TacticsState } from "../engine/model/state.ts";
import { fieldName } from "../text/field-names.ts";
import styles from "./Stage.module.css";

const WORDS = bilingual(
  {
    turn: (turn: number, last: number) => `第${turn}ターン${Number.isFinite(last) ? ` / ${last}` : ""}`,
    grows: (turn: number) => `第${turn}ターンに拡大`,
    rules: "この戦場のルール",
    everywhere: "全域がダメージゾーン",
    destroyed: (count: number) => `破壊 ${count} / ${OBJECTIVE_GOAL}`,
  },
  {
    turn: (turn, last) => `Turn ${turn}${Number.isFinite(last) ? ` of ${last}` : ""}`,
    grows: (turn) => `Zone grows on turn ${turn}`,
    rules: "The rules of this field",
    everywhere: "All is damage zone",
    destroyed: (count) => `${count} of ${OBJECTIVE_GOAL} destroyed`,
  },
);

const ruleOf = ({ field }: TacticsSettings) =>
  field === "standard" ? "movement" : typeof field === "string" ? field : "custom";

/** The turn, the field, and the field's own clock or score. */
export function FieldStatus({ state }: { readonly state: TacticsState }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { settings, turn, objective } = state;
  const { field } = lookupsOf(state);
  const showRule = use(ShowRule);
  const grows = nextZoneTurn(field, turn);
  return (
    <p className={styles.status}>
      <b>{words.turn(turn, Math.min(settings.turnCap ?? Infinity, objective ? OBJECTIVE_TURNS : Infinity))}</b>
      <button type="button" className={styles.field} title={words.rules} onClick={() => showRule?.(ruleOf(settings))}>
        <span>{[fieldName(settings.field, language), settings.stage].filter(Boolean).join(" / ")}</span>
        <BookOpen size={13} aria-hidden />
      </button>
      {field.effects.includes("closing-zone") && (
        <span className={styles.fact}>
          <i data-zone={grows ? "next" : "now"} />
          {grows ? words.grows(grows) : words.everywhere}
        </span>
      )}
      {objective && (
        <span className={styles.fact}>
          <Gem size={14} aria-hidden />
          {words.destroyed(objective.destroyed)}
        </span>
      )}
    </p>
  );
}
