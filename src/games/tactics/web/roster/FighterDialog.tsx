import type { FighterId } from "../../../../rules/rule-set.ts";
import { bilingual, listed } from "../../../../text/language.ts";
import type { Table } from "../../../../web/match/table.ts";
import { Dialog } from "../../../../web/ui/Dialog.tsx";
import { useLanguage, useWords } from "../../../../web/ui/language.ts";
import { Badge } from "../../../../web/ui/Notice.tsx";
import { formatCell } from "../../engine/board/cell.ts";
import type { Tactics } from "../../engine/game.ts";
import { statOf, traitsOf } from "../../engine/model/fighter.ts";
import { fighterAt, sheetOf } from "../../engine/model/roster.ts";
import { STATS } from "../../engine/sheet/stats.ts";
import { sideName } from "../../text/field-names.ts";
import { writeTrait } from "../../text/sheet/write.ts";
import { passivesByHand } from "../../text/words/reminders.ts";
import { describeChange } from "../../text/working.ts";
import { Token } from "../board/Token.tsx";
import { NAMES } from "../names.ts";
import { SheetEntries, StatGrid } from "../sheet/SheetView.tsx";
import { conditionsOf } from "./conditions.ts";
import styles from "./FighterDialog.module.css";
import { Vitals } from "./Roster.tsx";

const WORDS = bilingual(
  { traits: "有効な特性", byHand: "手動の効果", reaction: (total: number) => `このターンの反応 ${total}` },
  { traits: "Traits in force", byHand: "By hand", reaction: (total) => `Reaction this turn: ${total}` },
);

function Details({ table, fighter }: { readonly table: Table<Tactics>; readonly fighter: FighterId }) {
  const [words, names, language] = [useWords(WORDS), useWords(NAMES), useLanguage()];
  const { state } = table.match;
  const sheet = sheetOf(state, fighter);
  const { cell, reaction } = fighterAt(state, fighter);
  const changed = STATS.map((stat) => ({ stat, ...statOf(state, fighter, stat) })).filter(
    ({ changes }) => changes.length > 0,
  );
  const traits = traitsOf(state, fighter).map((trait) => writeTrait(trait, language));
  const byHand = passivesByHand(state, fighter, language);
  const facts = [
    sheet.side && sideName(sheet.side, language),
    cell && formatCell(cell),
    reaction && words.reaction(reaction.total),
  ];
  return (
    <div className="stack">
      <div className={styles.head}>
        <Token table={table} unit={fighter} />
        <div>
          <p>
            <b>{sheet.name}</b> <span className="muted">{facts.filter(Boolean).join(" / ")}</span>
          </p>
          <Vitals state={state} fighter={fighter} />
        </div>
      </div>
      <ul className={`plain-list ${styles.notes}`}>
        {conditionsOf(state, fighter, language).map(({ label, detail, tone }, index) => (
          <li key={index}>
            <Badge tone={tone}>{label}</Badge> {detail}
          </li>
        ))}
        {byHand.length > 0 && (
          <li>
            <Badge tone="warning">{words.byHand}</Badge> {listed(byHand, language)}
          </li>
        )}
      </ul>
      <StatGrid sheet={sheet} current={(stat) => statOf(state, fighter, stat).total} />
      <ul className={`plain-list ${styles.notes}`}>
        {changed.map(({ stat, base, total, changes }) => (
          <li key={stat}>
            <b>
              {names.stat(stat)} {base}→{total}
            </b>{" "}
            {listed(
              changes.map((change) => describeChange(change, state, language)),
              language,
            )}
          </li>
        ))}
        {traits.length > 0 && (
          <li>
            <b>{words.traits}</b> {listed(traits, language)}
          </li>
        )}
      </ul>
      <SheetEntries sheet={sheet} />
    </div>
  );
}

interface FighterDialogProps {
  readonly table: Table<Tactics>;
  /** Several, for a crowded cell. */
  readonly fighters: readonly FighterId[];
  onClose(): void;
}

/** Fighters as they stand: conditions with their ages, each stat with what changed it, and the sheet. */
export function FighterDialog({ table, fighters, onClose }: FighterDialogProps) {
  const names = fighters.map((fighter) => sheetOf(table.match.state, fighter).name);
  return (
    <Dialog title={listed(names, useLanguage())} onClose={onClose}>
      <div className={styles.fighters}>
        {fighters.map((fighter) => (
          <Details key={fighter} table={table} fighter={fighter} />
        ))}
      </div>
    </Dialog>
  );
}
