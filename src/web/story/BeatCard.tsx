import { ChevronDown } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { bilingual } from "../../text/language.ts";
import { nameOf } from "../../text/rule-text.ts";
import type { Card, CardHp, CardRoll } from "../../text/story/card.ts";
import { LogLines } from "../match/LogLines.tsx";
import { lookOf, type Table } from "../match/table.ts";
import { useScreens } from "../match/use-screens.ts";
import { useWords } from "../ui/language.ts";
import { lookStyle } from "../ui/look.tsx";
import styles from "./BeatCard.module.css";

const WORKING = bilingual("計算を見る", "See the working");

/** An area attack has dozens, and the working lists them all. */
const MOST_ROLLS = 6;

type Shown = Pick<Table, "match" | "looks">;

function Rolls({ table, rolls }: { readonly table: Shown; readonly rolls: readonly CardRoll[] }) {
  const { RolledDice } = useScreens(table.match.rules);
  return (
    <span className={styles.rolls}>
      {rolls.slice(0, MOST_ROLLS).map(({ index, fighter, name, dice, text }) =>
        RolledDice ? (
          <RolledDice key={index} dice={dice} />
        ) : (
          <span key={index} className={styles.roll} style={lookStyle(lookOf(table, fighter))}>
            <small>{name}</small>
            <b>{text}</b>
          </span>
        ),
      )}
      {rolls.length > MOST_ROLLS && <small>+{rolls.length - MOST_ROLLS}</small>}
    </span>
  );
}

function Hp({ table, hp: { fighter, value, max, before } }: { readonly table: Shown; readonly hp: CardHp }) {
  const width = (amount: number) => ({ width: `${(100 * Math.max(0, amount)) / max}%` });
  return (
    <p className={styles.hp} style={lookStyle(lookOf(table, fighter))}>
      <span>{nameOf(table.match.state, fighter)}</span>
      {value !== before && <small>{before} →</small>}
      <b data-change={Math.sign(value - before)}>
        <span className="visually-hidden">HP</span>
        {value}
      </b>
      <span className={styles.bar}>
        <span style={width(before)} />
        <span style={width(value)} />
      </span>
    </p>
  );
}

interface BeatCardProps {
  readonly table: Shown;
  readonly card: Card;
  /** A button beside an entry's working. */
  action?(index: number): ReactNode;
}

/** The dice, the result and the HP that it left. It opens to the working. */
export function BeatCard({ table, card: { rolls, gist, lines, hp }, action }: BeatCardProps) {
  const working = useWords(WORKING);
  const [open, setOpen] = useState(false);
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (open) card.current?.scrollIntoView({ block: "nearest" });
  }, [open]);
  const changed = hp.filter(({ value, before }) => value !== before);
  // Two bars fit on one line. Of a crowd, a closed card shows only those that moved.
  const gauges = open || (hp.length <= 2 && rolls.length + changed.length > 0) ? hp : changed;
  const entries = [...new Set(lines.map(({ index }) => index))];
  return (
    <div ref={card} className={styles.card}>
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary title={working}>
          <span className={styles.brief}>
            {rolls.length > 0 && <Rolls table={table} rolls={rolls} />}
            <span className={styles.gist}>
              {gist.map(({ kind, text }, place) => kind !== "outcome" && <span key={place}>{text}</span>)}
            </span>
          </span>
          <span className="visually-hidden">{working}</span>
          <ChevronDown size={16} aria-hidden />
        </summary>
        {open &&
          entries.map((entry) => (
            <div key={entry} className={styles.entry}>
              <div>
                <LogLines lines={lines.filter(({ index }) => index === entry)} table={table} />
              </div>
              {action?.(entry)}
            </div>
          ))}
      </details>
      {gauges.length > 0 && (
        <div className={styles.gauges}>
          {gauges.map((each) => (
            <Hp key={each.fighter} table={table} hp={each} />
          ))}
        </div>
      )}
    </div>
  );
}
