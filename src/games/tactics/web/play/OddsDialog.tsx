import { bilingual, listed } from "../../../../text/language.ts";
import { JobStatus } from "../../../../web/analysis/JobStatus.tsx";
import type { Job } from "../../../../web/analysis/use-job.ts";
import { Dialog } from "../../../../web/ui/Dialog.tsx";
import { useLanguage, useWords } from "../../../../web/ui/language.ts";
import type { TargetOdds } from "../../analysis/odds.ts";
import { GRADES } from "../../engine/model/events.ts";
import type { TacticsState } from "../../engine/model/state.ts";
import { sideMeans } from "../../text/odds-means.ts";
import { unitName } from "../../text/working.ts";
import { grouped } from "../grouped.ts";
import { NAMES } from "../names.ts";
import styles from "./Odds.module.css";

export const ODDS_WORDS = bilingual(
  {
    title: (name: string) => `${name}への攻撃の確率`,
    hit: "命中",
    mean: "平均",
    knockout: "撃破",
    miss: "当たらない",
    short: { light: "ライト", clean: "クリーン", hard: "ハード", smash: "スマッシュ" },
    grades: "命中度",
    damage: (mean: number) => `ダメージ（平均${mean}）`,
    effects: "撃破とBS",
    about: (value: string) => `約${value}`,
    first: "1撃目",
    firstOnly: "いまは1撃目だけの確率です。",
    withoutHand: "手動の効果を除く",
    exact: "すべての出目から計算した、正確な確率です。",
    means: (means: string) => `平均：${means}。`,
    overflow: "吸収は、最大値を超えて回復できない分も含みます。",
    afterExf: "撃破はEXF判定のあとの確率です。",
  },
  {
    title: (name) => `The odds against ${name}`,
    hit: "Hit",
    mean: "Mean",
    knockout: "Knockout",
    miss: "No hit",
    short: { light: "Light", clean: "Clean", hard: "Hard", smash: "Smash" },
    grades: "Grades",
    damage: (mean) => `Damage (mean ${mean})`,
    effects: "Knockout and statuses",
    about: (value) => `≈${value}`,
    first: "First strike:",
    firstOnly: "So far these are for the first strike alone.",
    withoutHand: "Without effects by hand:",
    exact: "These are exact, counted over every roll.",
    means: (means) => `On average: ${means}. `,
    overflow: "A drain includes any that would go over the maximum.",
    afterExf: "The knockout is after the EXF check.",
  },
);

const MOST_BARS = 12;

const precise = (chance: number) => (chance > 0 && chance < 0.0005 ? "<0.1%" : `${(100 * chance).toFixed(1)}%`);

interface Bar {
  readonly label: string;
  readonly chance: number;
  readonly grade?: string;
}

/** One bar for each amount or, where 連 gives too many, for each run of them. */
export function damageBars({ damage }: TargetOdds, most: number): Bar[] {
  const step = damage.length > most ? Math.ceil((damage.at(-1)?.amount ?? 0) / (most - 1)) : 1;
  const runs = grouped(damage, ({ amount }) => Math.ceil(amount / step));
  return runs.map(([, run]) => ({
    label: [...new Set([run[0]?.amount, run.at(-1)?.amount])].join("–"),
    chance: run.reduce((sum, { chance }) => sum + chance, 0),
  }));
}

function Bars({ title, bars }: { readonly title: string; readonly bars: readonly Bar[] }) {
  return (
    <table className={styles.bars}>
      <caption>{title}</caption>
      <tbody>
        {bars.map(({ label, chance, grade }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>
              <i data-grade={grade} style={{ width: `${100 * chance}%` }} />
            </td>
            <td>{precise(chance)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface OddsDialogProps {
  readonly state: TacticsState;
  readonly odds: TargetOdds;
  /** Why the odds are not exact. */
  readonly caveats: readonly string[];
  readonly awaited: Job | undefined;
  onClose(): void;
}

export function OddsDialog({ state, odds, caveats, awaited, onClose }: OddsDialogProps) {
  const [words, names, language] = [useWords(ODDS_WORDS), useWords(NAMES), useLanguage()];
  const doubts = awaited ? [words.firstOnly, ...caveats] : caveats;
  const means = sideMeans(odds, language).map(({ label, mean }) => `${label} ${Math.round(mean)}`);
  return (
    <Dialog title={words.title(unitName(state, odds.unit, language))} onClose={onClose}>
      <div className={`muted ${styles.notes}`}>
        {(doubts.length > 0 ? doubts : [words.exact]).map((note) => (
          <p key={note}>{note}</p>
        ))}
        {awaited && <JobStatus job={awaited} />}
      </div>
      <Bars
        title={words.grades}
        bars={[
          { label: words.miss, chance: Math.max(0, 1 - odds.hit), grade: "miss" },
          ...GRADES.map((grade) => ({ label: names.grade(grade), chance: odds.grades[grade], grade })),
        ]}
      />
      <Bars title={words.damage(Math.round(odds.meanDamage))} bars={damageBars(odds, MOST_BARS)} />
      {means.length > 0 && (
        <p className="muted">
          {words.means(listed(means, language))}
          {odds.meanHpDrain + odds.meanApDrain > 0 && words.overflow}
        </p>
      )}
      <Bars
        title={words.effects}
        bars={[
          { label: words.knockout, chance: odds.knockout },
          ...odds.statuses.map(({ status, chance }) => ({ label: names.status(status), chance })),
        ]}
      />
      <p className="muted">{words.afterExf}</p>
    </Dialog>
  );
}
