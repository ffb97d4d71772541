import { useId } from "react";
import { bilingual, listed } from "../../../../text/language.ts";
import { nameOf } from "../../../../text/rule-text.ts";
import { lookOf, type Table } from "../../../../web/match/table.ts";
import { useLanguage, useWords } from "../../../../web/ui/language.ts";
import { lookStyle } from "../../../../web/ui/look.tsx";
import type { Cell } from "../../engine/board/cell.ts";
import type { Tactics } from "../../engine/game.ts";
import { lookupsOf } from "../../engine/model/lookups.ts";
import { cellOf, standingFighters } from "../../engine/model/roster.ts";
import styles from "./AltitudeGauge.module.css";
import { altitudeMark, zoneAt } from "./squares.ts";

const WORDS = bilingual(
  { title: "高度", level: (level: number) => `高度${level}`, choices: "選べるマスあり" },
  { title: "Alt.", level: (level) => `Altitude ${level}`, choices: "has cells to choose" },
);

interface AltitudeGaugeProps {
  readonly table: Table<Tactics>;
  readonly level: number;
  readonly choices: readonly Cell[];
  onChange(level: number): void;
}

/** Picks the altitude that the board shows, and says who is at each. */
export function AltitudeGauge({ table, level, choices, onChange }: AltitudeGaugeProps) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const name = useId();
  const { state } = table.match;
  const { altitude: range, rows, columns } = lookupsOf(state).field;
  const levels = Array.from({ length: range.max - range.min + 1 }, (_, index) => range.max - index);
  const middle = { row: Math.floor(rows / 2), column: Math.floor(columns / 2) };
  return (
    <div role="radiogroup" aria-labelledby={name} className={styles.gauge}>
      <span id={name}>{words.title}</span>
      <div className={styles.levels}>
        {levels.map((altitude) => {
          const there = standingFighters(state).filter((fighter) => cellOf(state, fighter)?.altitude === altitude);
          const lit = choices.some((cell) => cell.altitude === altitude);
          const facts = [...there.map((fighter) => nameOf(state, fighter)), ...(lit ? [words.choices] : [])];
          return (
            <label
              key={altitude}
              data-sign={Math.sign(altitude)}
              data-lit={lit}
              data-zone={zoneAt(state, { ...middle, altitude })}
              data-text={altitudeMark(altitude)}
            >
              <input
                type="radio"
                name={name}
                aria-label={listed([words.level(altitude), ...facts], language)}
                checked={altitude === level}
                onChange={() => onChange(altitude)}
              />
              <span className={styles.dots}>
                {there.map((fighter) => (
                  <i key={fighter} style={lookStyle(lookOf(table, fighter))} />
                ))}
              </span>
            </label>
          );
        })}
      </div>
    </div>
  );
}
