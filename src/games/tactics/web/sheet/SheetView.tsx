import { bilingual, listed } from "../../../../text/language.ts";
import { spell } from "../../../../text/script/cursor.ts";
import { useLanguage, useWords } from "../../../../web/ui/language.ts";
import { Notice } from "../../../../web/ui/Notice.tsx";
import type { Field } from "../../engine/board/field.ts";
import type { Sheet } from "../../engine/sheet/sheet.ts";
import { STATS, type Stat } from "../../engine/sheet/stats.ts";
import { sheetFlags } from "../../text/sheet/flags.ts";
import { writeEffects, writeSkillKind } from "../../text/sheet/write.ts";
import { NOTHING, SOURCE_NAMES } from "../../text/vocabulary.ts";
import { laterTerms, termText } from "../../text/words/meanings.ts";
import { NAMES } from "../names.ts";
import { leftByHand } from "../words/by-hand.ts";
import { useGlossary } from "../words/glossary.ts";
import styles from "./SheetView.module.css";

export const SHEET_WORDS = bilingual(
  { normalRange: "通常レンジ", nickname: "愛称", screenshot: "スクリーンショットのURL" },
  { normalRange: "Normal range", nickname: "Nickname", screenshot: "Screenshot link" },
);

/** `current` gives the stats as they stand in a match. */
export function StatGrid({ sheet, current }: { readonly sheet: Sheet; current?(stat: Stat): number }) {
  const [words, names] = [useWords(SHEET_WORDS), useWords(NAMES)];
  return (
    <dl className={styles.stats}>
      {STATS.map((stat) => {
        const value = current?.(stat) ?? sheet.stats[stat];
        return (
          <div key={stat} data-changed={value !== sheet.stats[stat]}>
            <dt>{names.stat(stat)}</dt>
            <dd>{value}</dd>
          </div>
        );
      })}
      <div>
        <dt>{words.normalRange}</dt>
        <dd>R{sheet.normalRange}</dd>
      </div>
    </dl>
  );
}

/** The skills, then where the sheet's other effects come from. */
export function SheetEntries({ sheet: { skills, sources, unequipped } }: { readonly sheet: Sheet }) {
  const language = useLanguage();
  return (
    <ul className={`plain-list ${styles.entries}`}>
      {skills.map((skill) => (
        <li key={skill.name} data-skill>
          <b>{skill.name}</b>{" "}
          <small>
            {writeSkillKind(skill, language)} AP{skill.ap}
          </small>{" "}
          {listed(writeEffects(skill, language), language)}
        </li>
      ))}
      {unequipped && (
        <li>
          <small>{spell(SOURCE_NAMES.equipment, language)}</small> {spell(NOTHING.none, language)}
        </li>
      )}
      {sources.map((source, index) => (
        <li key={index}>
          <small>{spell(SOURCE_NAMES[source.kind], language)}</small> <b>{source.name}</b>{" "}
          {listed(writeEffects(source, language), language)}
        </li>
      ))}
    </ul>
  );
}

interface SheetProps {
  readonly sheet: Sheet;
  readonly field?: Field;
}

const FLAG_WORDS = bilingual(
  {
    some: (named: string, more: number) => (more > 0 ? `${named}、ほか${more}件` : named),
    later: (terms: string) => `追加用語：${terms}。対戦前に「シートの効果」でオンにすると、自動で処理します。`,
    byHand: (effects: string) => `手動の効果：${effects}`,
  },
  {
    some: (named, more) => (more > 0 ? `${named} and ${more} more` : named),
    later: (terms) =>
      `Later words: ${terms}. Turn them on in set-up, under "The sheets' effects", to have them refereed.`,
    byHand: (effects) => `By hand: ${effects}`,
  },
);

const MOST_NAMED = 3;

/** What the referee leaves to the players, or needs to be told for this field. `brief` only names the effects. */
export function SheetFlags({ sheet, field, brief }: SheetProps & { readonly brief?: boolean }) {
  const [words, language] = [useWords(FLAG_WORDS), useLanguage()];
  const { laterWords, dictionary } = useGlossary();
  const flags = sheetFlags(sheet, field, { dictionary, laterWords: true });
  const later = laterWords ? [] : laterTerms([sheet], { dictionary }).map((term) => termText(term, language));
  if (flags.length + later.length === 0) return null;
  const byHand = brief ? leftByHand({ fighters: [sheet], dictionary }, language).map(({ effect }) => effect) : [];
  // An effect under a condition has commas of its own.
  const some = (all: string[]) => words.some(all.slice(0, MOST_NAMED).join(" / "), all.length - MOST_NAMED);
  return (
    <Notice tone={later.length === 0 && flags.every(({ code }) => code === "role-play-only") ? "info" : "warning"}>
      {later.length > 0 && <p>{words.later(some(later))}</p>}
      {byHand.length > 0 && <p>{words.byHand(some(byHand))}</p>}
      {flags.map(
        ({ code, message }, index) => !(brief && code === "by-hand") && <p key={index}>{message[language]}</p>,
      )}
    </Notice>
  );
}

export function SheetView({ sheet, field }: SheetProps) {
  const words = useWords(SHEET_WORDS);
  return (
    <div className="stack">
      {sheet.nickname && <p className="muted">{`${words.nickname}: ${sheet.nickname}`}</p>}
      <StatGrid sheet={sheet} />
      <SheetEntries sheet={sheet} />
      {sheet.screenshot && (
        <p className="muted">
          {words.screenshot}:{" "}
          <a href={sheet.screenshot} target="_blank" rel="noreferrer">
            {sheet.screenshot}
          </a>
        </p>
      )}
      <SheetFlags sheet={sheet} field={field} />
    </div>
  );
}

const HEADLINE_STATS = ["hp", "physical", "mystic", "accuracy", "mobility"] as const;

/** Enough of a sheet to tell it from another. */
export function SheetSummary({ sheet: { stats, skills } }: SheetProps) {
  const names = useWords(NAMES);
  const weaker = stats.mystic > stats.physical ? "physical" : "mystic";
  return (
    <span className={styles.summary}>
      <span>
        {HEADLINE_STATS.filter((stat) => stat !== weaker).map((stat) => (
          <span key={stat}>
            {names.stat(stat)} <b>{stats[stat]}</b>{" "}
          </span>
        ))}
      </span>
      <span>{skills.map(({ name }) => name).join(" / ")}</span>
    </span>
  );
}
