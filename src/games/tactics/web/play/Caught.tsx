import { ChevronRight } from "lucide-react";
import { useState } from "react";
import type { FighterId } from "../../../../rules/rule-set.ts";
import { bilingual } from "../../../../text/language.ts";
import type { Table } from "../../../../web/match/table.ts";
import { percent } from "../../../../web/ui/format.ts";
import { useLanguage, useWords } from "../../../../web/ui/language.ts";
import { Badge } from "../../../../web/ui/Notice.tsx";
import type { TargetOdds } from "../../analysis/odds.ts";
import type { Tactics } from "../../engine/game.ts";
import type { TacticsCommand, Unit } from "../../engine/model/commands.ts";
import { GRADES } from "../../engine/model/events.ts";
import { areAllies } from "../../engine/model/roster.ts";
import { caveatsOf, leftOutOf } from "../../text/odds-caveats.ts";
import { sideMeans } from "../../text/odds-means.ts";
import { unitName } from "../../text/working.ts";
import { Token } from "../board/Token.tsx";
import { NAMES } from "../names.ts";
import styles from "./Odds.module.css";
import { damageBars, ODDS_WORDS, OddsDialog } from "./OddsDialog.tsx";
import { useOdds } from "./use-odds.ts";

const WORDS = bilingual(
  {
    caught: "効果を受ける対象",
    nobody: "範囲内に対象がいません。",
    ally: "味方",
    enemy: "敵",
    cover: "かばう",
    count: (all: number, allies: number) => `対象${all}人${allies > 0 ? `（うち味方${allies}人）` : ""}`,
  },
  {
    caught: "Who is caught",
    nobody: "Nobody is in the area.",
    ally: "Ally",
    enemy: "Enemy",
    cover: "Covering",
    count: (all, allies) => `${all} caught${allies > 0 ? `, ${allies} on your side` : ""}`,
  },
);

/** Below this, the odds' error does not show in whole percents. */
const VISIBLE_ERROR = 0.002;

interface FiguresProps {
  readonly odds: TargetOdds;
  readonly rough: boolean;
  /** What the figures are limited to. */
  readonly scope: string | undefined;
}

function Figures({ odds, rough, scope }: FiguresProps) {
  const [words, names, language] = [useWords(ODDS_WORDS), useWords(NAMES), useLanguage()];
  const figure = (label: string, value: string) => (
    <span key={label}>
      {label} <b>{rough ? words.about(value) : value}</b>{" "}
    </span>
  );
  return (
    <>
      <span className={styles.figures}>
        {scope && <em>{scope} </em>}
        {figure(words.hit, percent(odds.hit))}
        {figure(words.mean, String(Math.round(odds.meanDamage)))}
        {sideMeans(odds, language).map(({ label, mean }) => figure(label, String(Math.round(mean))))}
        {odds.knockout > 0 && figure(words.knockout, percent(odds.knockout))}
        {odds.statuses.map(({ status, chance }) => figure(names.status(status), percent(chance)))}
      </span>
      <ChevronRight size={16} aria-hidden />
      <span className={styles.grades} aria-hidden>
        {GRADES.map((grade) => (
          <i key={grade} data-grade={grade} style={{ width: `${100 * odds.grades[grade]}%` }} />
        ))}
      </span>
    </>
  );
}

/** Rarer amounts would only fill the few columns with a flat tail. */
const VISIBLE_CHANCE = 0.0001;

/** As many as fit a phone with labels of four digits, or shorter ones. */
const mostColumns = ({ damage }: TargetOdds): number => (damage.some(({ amount }) => amount >= 1000) ? 7 : 9);

/** The grades and the damage at a glance. The dialog has the same as tables, for a screen reader. */
function Spread({ odds }: { readonly odds: TargetOdds }) {
  const words = useWords(ODDS_WORDS);
  const likely = { ...odds, damage: odds.damage.filter(({ chance }) => chance >= VISIBLE_CHANCE) };
  const bars = damageBars(likely, mostColumns(likely));
  const tallest = Math.max(...bars.map(({ chance }) => chance));
  return (
    <span className={styles.spread} aria-hidden>
      <span className={styles.legend}>
        {GRADES.map((grade) => (
          <span key={grade}>
            <i data-grade={grade} />
            {words.short[grade]} {percent(odds.grades[grade])}
          </span>
        ))}
      </span>
      <span className={styles.columns}>
        {bars.map(({ label, chance }) => (
          <span key={label}>
            <i style={{ height: `${(1.1 * chance) / tallest}rem` }} />
            {label.replace(/^\d+–/, "≤")}
          </span>
        ))}
      </span>
    </span>
  );
}

interface CaughtProps {
  readonly table: Table<Tactics>;
  readonly fighter: FighterId;
  readonly units: readonly Unit[];
  /** The attack or skill, once it is legal. */
  readonly command: TacticsCommand | undefined;
}

/** Everyone whom an attack or a skill will reach and, for an attack, what it may do to each. */
export function Caught({ table, fighter, units, command }: CaughtProps) {
  const [words, oddsWords, language] = [useWords(WORDS), useWords(ODDS_WORDS), useLanguage()];
  const { state } = table.match;
  const [opened, setOpened] = useState<Unit>();
  const attack = table.odds && (command?.type === "attack" || command?.type === "full-attack") ? command : undefined;
  const odds = useOdds(state, attack);
  const leftOut = attack && odds ? leftOutOf(state, { fighter, command: attack, targets: odds.targets }, language) : [];
  const scope = odds?.awaited ? oddsWords.first : leftOut.length > 0 ? oddsWords.withoutHand : undefined;
  const reached = odds?.targets.map(({ unit }) => unit) ?? [];
  const rough = (odds?.tolerance ?? 0) > VISIBLE_ERROR;
  const oddsOf = (unit: Unit | undefined) => odds?.targets.find((target) => target.unit === unit);
  const detailed = oddsOf(opened);
  if (units.length === 0) return <p className={styles.count}>{words.nobody}</p>;

  const who = (unit: Unit) => {
    const ally = areAllies(state, fighter, unit);
    const unmeant = ally !== (command?.type === "use");
    return (
      <span className={styles.who}>
        <Token table={table} unit={unit} />
        <span>{unitName(state, unit, language)}</span>{" "}
        {unmeant && <Badge tone="error">{ally ? words.ally : words.enemy}</Badge>}
        {!units.includes(unit) && <Badge tone="info">{words.cover}</Badge>}{" "}
      </span>
    );
  };
  return (
    <>
      {units.length > 2 && (
        <p className={styles.count}>
          {words.count(units.length, units.filter((unit) => areAllies(state, fighter, unit)).length)}
        </p>
      )}
      <ul className={`plain-list ${styles.caught}`} data-odds={!!odds} aria-label={words.caught}>
        {[...new Set([...reached, ...units])].map((unit) => {
          const own = oddsOf(unit);
          return (
            <li key={unit}>
              {own ? (
                <button type="button" aria-haspopup="dialog" onClick={() => setOpened(unit)}>
                  {who(unit)}
                  <Figures odds={own} rough={rough} scope={scope} />
                  {odds?.targets.length === 1 && <Spread odds={own} />}
                </button>
              ) : (
                who(unit)
              )}
            </li>
          );
        })}
      </ul>
      {odds && detailed && (
        <OddsDialog
          state={state}
          odds={detailed}
          caveats={caveatsOf(odds, leftOut, language)}
          awaited={odds.awaited}
          onClose={() => setOpened(undefined)}
        />
      )}
    </>
  );
}
