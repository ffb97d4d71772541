import type { Findings } from "../../analysis/findings.ts";
import { percent } from "../../text/analysis/figures.ts";
import { barSize, turnRange } from "../../text/analysis/lab-report.ts";
import { LAB_WORDS } from "../../text/analysis/words.ts";
import { bilingual } from "../../text/language.ts";
import { useWords } from "../ui/language.ts";
import { Fold } from "../ui/Page.tsx";
import shared from "./analysis.module.css";
import styles from "./charts.module.css";

const WORDS = bilingual(
  { histogram: "ターン数ごとの試合数", table: "表で見る", matches: "試合数", chance: "確率" },
  { histogram: "Matches by their number of turns", table: "Show as a table", matches: "Matches", chance: "Chance" },
);

const MOST_TICKS = 8;

export function Histogram({ findings }: { readonly findings: Findings }) {
  const histogram = findings.bars;
  const [words, lab] = [useWords(WORDS), useWords(LAB_WORDS)];
  const tallest = Math.max(...histogram.map(({ share }) => share));
  const every = Math.ceil(histogram.length / MOST_TICKS);
  return (
    <>
      <figure className={styles.chart} role="img" aria-label={words.histogram}>
        <div className={styles.plot}>
          <div className={styles.scale}>
            <span>{barSize(tallest, findings)}</span>
            <span>0</span>
          </div>
          <div className={styles.histogram}>
            {histogram.map((bar) => (
              <i
                key={bar.from}
                title={`${turnRange(bar)} ${lab.turns}: ${barSize(bar.share, findings)}`}
                style={{ height: percent(bar.share / tallest), minHeight: Math.ceil(bar.share) }}
              />
            ))}
          </div>
        </div>
        <div className={styles.plot}>
          <small className={styles.scale}>{lab.turns}</small>
          <div className={styles.ticks}>
            {histogram.map(
              ({ from, to }, index) =>
                index % every === 0 && (
                  <span key={to} style={{ left: percent((index + (from === to ? 0.5 : 0)) / histogram.length) }}>
                    {from}
                  </span>
                ),
            )}
          </div>
        </div>
      </figure>
      <Fold title={words.table}>
        <table className={shared.figures}>
          <thead>
            <tr>
              <th scope="col">{lab.turns}</th>
              <th scope="col">{findings.played === null ? words.chance : words.matches}</th>
            </tr>
          </thead>
          <tbody>
            {histogram.map((bar) => (
              <tr key={bar.from}>
                <th scope="row">{turnRange(bar)}</th>
                <td>{barSize(bar.share, findings)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Fold>
    </>
  );
}
