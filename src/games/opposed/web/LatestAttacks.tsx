import { Pencil } from "lucide-react";
import { use } from "react";
import { bilingual, type Language } from "../../../text/language.ts";
import { nameOf } from "../../../text/rule-text.ts";
import { PromptExtras } from "../../../web/match/Prompt.tsx";
import type { Table } from "../../../web/match/table.ts";
import { Button } from "../../../web/ui/Button.tsx";
import { useLanguage, useWords } from "../../../web/ui/language.ts";
import type { Opposed, OpposedEvent } from "../engine/game.ts";
import type { OpposedState } from "../engine/state.ts";
import { describeEvent } from "../text/log.ts";
import { RolledDice } from "./Dice.tsx";
import styles from "./LatestAttacks.module.css";
import { latestAttacks, type ShownAttack } from "./latest-attacks.ts";

const WORDS = bilingual(
  {
    title: "直前の攻防",
    rolls: { attack: "攻撃", defense: "防御", damage: "ダメージ" },
    earlier: "その前：",
    answer: "受けのロールを書く",
  },
  {
    title: "The latest attack",
    rolls: { attack: "Attack", defense: "Defence", damage: "Damage" },
    earlier: "Before: ",
    answer: "Write how you take it",
  },
);

const isResult = (event: OpposedEvent): boolean =>
  event.type === "judged"
    ? !event.hit && event.reason !== "reroll"
    : ["healed", "damaged", "revival-rolled", "fell"].includes(event.type);

const resultsOf = ({ events }: ShownAttack, state: OpposedState, language: Language): string[] =>
  events.filter(isResult).map((event) => describeEvent(event, state, language).text);

/** The last attack with its dice, and the one before it in a line, since a bot answers at once. */
export function LatestAttacks({ table }: { readonly table: Table<Opposed> }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { writeRoleplay } = use(PromptExtras);
  const { state } = table.match;
  const [last, earlier] = latestAttacks(table.match, 2);
  if (!last) return null;
  const { fighter, target, code } = last.declared;
  // After a tie, only the last defence counts.
  const rolls = new Map(last.events.flatMap((event) => (event.type === "rolled" ? [[event.kind, event.roll]] : [])));
  const judged = last.events.findLast((event) => event.type === "judged");
  const working = judged && judged.reason !== "undefended" && describeEvent(judged, state, language).working;
  return (
    <section className={`card ${styles.latest}`} aria-label={words.title}>
      {earlier && (
        <p className={styles.earlier}>
          {words.earlier}
          {resultsOf(earlier, state, language).join(" / ")}
        </p>
      )}
      <div key={last.index} className={styles.dice}>
        {[...rolls].map(([kind, { dice }]) => (
          <span key={kind}>
            <RolledDice key={`${dice}`} dice={dice} rolled />
            <small>{words.rolls[kind]}</small>
          </span>
        ))}
      </div>
      <div className={styles.words} data-hit={judged?.hit}>
        <small>
          {nameOf(state, fighter)} → {nameOf(state, target)}
          {code && `「${code}」`}
        </small>
        {resultsOf(last, state, language).map((text, at) => (
          <b key={at}>{text}</b>
        ))}
        {working && <small>{working}</small>}
      </div>
      {writeRoleplay && table.controls(target) && !state.outcome && (
        <Button size="small" icon={Pencil} className={styles.answer} onClick={writeRoleplay}>
          {words.answer}
        </Button>
      )}
    </section>
  );
}
