import type { FighterId } from "../../../../rules/rule-set.ts";
import { bilingual } from "../../../../text/language.ts";
import type { Table } from "../../../../web/match/table.ts";
import { useLanguage, useWords } from "../../../../web/ui/language.ts";
import { Meter } from "../../../../web/ui/Meter.tsx";
import { Badge } from "../../../../web/ui/Notice.tsx";
import { formatCell } from "../../engine/board/cell.ts";
import type { Tactics } from "../../engine/game.ts";
import { maxAp, maxHp, statOf } from "../../engine/model/fighter.ts";
import { fighterAt, sheetOf } from "../../engine/model/roster.ts";
import type { TacticsState } from "../../engine/model/state.ts";
import { STATS } from "../../engine/sheet/stats.ts";
import { sideName } from "../../text/field-names.ts";
import { Token } from "../board/Token.tsx";
import { NAMES } from "../names.ts";
import { StatGrid } from "../sheet/SheetView.tsx";
import { conditionsOf } from "./conditions.ts";
import styles from "./Roster.module.css";

const WORDS = bilingual(
  {
    roster: "対戦者（行動順）",
    order: "行動順",
    of: (name: string, what: string) => `${name}の${what}`,
  },
  { roster: "The fighters, in turn order", order: "Turn order", of: (name, what) => `${name}'s ${what}` },
);

/** With more fighters than this, the strip has no room for numbers, and the cards are drawn tighter. */
const FEW = 4;
/** With no more than this, the strip has room for names and a column of cards for every stat. */
const FEWEST = 2;

/** Anyone who has no place in this turn's order comes last. */
const inOrder = (state: TacticsState): FighterId[] => [...new Set([...state.order, ...state.fighters.keys()])];

interface RosterProps {
  readonly table: Table<Tactics>;
  readonly acting: FighterId | undefined;
  onOpen(fighter: FighterId): void;
}

export function Vitals({ state, fighter }: { readonly state: TacticsState; readonly fighter: FighterId }) {
  const words = useWords(WORDS);
  const { hp, ap } = fighterAt(state, fighter);
  const gauge = (kind: "hp" | "ap", value: number, max: number) => (
    <>
      <span aria-hidden>{kind.toUpperCase()}</span>
      <Meter label={words.of(sheetOf(state, fighter).name, kind.toUpperCase())} kind={kind} value={value} max={max} />
      <span aria-hidden>
        <b>{value}</b>/{max}
      </span>
    </>
  );
  return (
    <div className={styles.vitals}>
      {gauge("hp", hp, maxHp(state, fighter))}
      {gauge("ap", ap, maxAp(state, fighter))}
    </div>
  );
}

function Card({ table, acting, onOpen, fighter }: RosterProps & { readonly fighter: FighterId }) {
  const [names, language] = [useWords(NAMES), useLanguage()];
  const { state } = table.match;
  const { name, side } = sheetOf(state, fighter);
  const { cell, out } = fighterAt(state, fighter);
  const changed = STATS.map((stat) => ({ stat, ...statOf(state, fighter, stat) })).filter(
    ({ base, total }) => !out && base !== total,
  );
  return (
    <li className={styles.card} aria-current={fighter === acting || undefined} data-out={!!out}>
      <div className={styles.head}>
        <Token table={table} unit={fighter} />
        <button type="button" aria-haspopup="dialog" onClick={() => onOpen(fighter)}>
          {name}
        </button>
        {side && <small className={styles.side}>{sideName(side, language)}</small>}
        {cell && <small>{formatCell(cell)}</small>}
      </div>
      <Vitals state={state} fighter={fighter} />
      <p className={styles.conditions}>
        {conditionsOf(state, fighter, language).map(({ label, tone }, index) => (
          <Badge key={index} tone={tone}>
            {label}
          </Badge>
        ))}
        {changed.map(({ stat, base, total }) => (
          <small key={stat} data-up={total > base === (stat !== "fumble")}>
            {names.stat(stat)} {base}→<b>{total}</b>
          </small>
        ))}
      </p>
      {state.fighters.length <= FEWEST && (
        <div className={styles.stats}>
          <StatGrid sheet={sheetOf(state, fighter)} current={(stat) => statOf(state, fighter, stat).total} />
        </div>
      )}
    </li>
  );
}

/** A card for each fighter. Each opens their details. */
export function Roster(props: RosterProps) {
  const fighters = inOrder(props.table.match.state);
  return (
    <ol className={`plain-list ${styles.roster}`} data-many={fighters.length > FEW} aria-label={useWords(WORDS).roster}>
      {fighters.map((fighter) => (
        <Card key={fighter} {...props} fighter={fighter} />
      ))}
    </ol>
  );
}

/** The turn order and everyone's HP in one line, for a screen on which the cards lie out of view. */
export function OrderStrip({ table, acting, onOpen }: RosterProps) {
  const { state } = table.match;
  const fighters = inOrder(state);
  return (
    <ol className={`plain-list ${styles.strip}`} data-many={fighters.length > FEW} aria-label={useWords(WORDS).order}>
      {fighters.map((fighter, place) => {
        const { name } = sheetOf(state, fighter);
        const { hp } = fighterAt(state, fighter);
        return (
          <li key={fighter} aria-current={fighter === acting || undefined} data-done={place < state.position}>
            <button
              type="button"
              aria-label={`${name} HP ${hp}`}
              aria-haspopup="dialog"
              onClick={() => onOpen(fighter)}
            >
              <Token table={table} unit={fighter} />
              <span className={styles.brief} aria-hidden>
                <span data-text={fighters.length > FEWEST ? undefined : name} />
                <span data-text={hp} />
                <Meter label={name} value={hp} max={maxHp(state, fighter)} />
              </span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
