import type { Lengths } from "../../analysis/statistics.ts";
import { percent, whole } from "../../text/analysis/figures.ts";
import { turnRange } from "../../text/analysis/lab-report.ts";
import { LAB_WORDS } from "../../text/analysis/words.ts";
import { bilingual } from "../../text/language.ts";
import { useWords } from "../ui/language.ts";
import { Fold } from "../ui/Page.tsx";
import shared from "./analysis.module.css";
import styles from "./charts.module.css";

const WORDS = bilingual(
  { histogram: "ターン数ごとの試合数", table: "表で見る", matches: "試合数" },
  { histogram: "Matches by their number of turns", table: "Show as a table", matches: "Matches" },
);

const MOST_TICKS = 8;

export function Histogram({ histogram }: Pick<Lengths, "histogram">) {
  const [words, lab] = [useWords(WORDS), useWords(LAB_WORDS)];
  const tallest = Math.max(...histogram.map(({ matches }) => matches));
  const every = Math.ceil(histogram.length / MOST_TICKS);
  return (
    <>
      <figure className={styles.chart} role="img" aria-label={words.histogram}>
        <div className={styles.plot}>
          <div className={styles.scale}>
            <span>{whole(tallest)}</span>
            <span>0</span>
          </div>
          <div className={styles.histogram}>
            {histogram.map((bar) => (
              <i
                key={bar.from}
                title={`${turnRange(bar)} ${lab.turns}: ${whole(bar.matches)}`}
                style={{ height: percent(bar.matches / tallest), minHeight: Math.min(1, bar.matches) }}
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
              <th scope="col">{words.matches}</th>
            </tr>
          </thead>
          <tbody>
            {histogram.map((bar) => (
              <tr key={bar.from}>
                <th scope="row">{turnRange(bar)}</th>
                <td>{whole(bar.matches)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Fold>
    </>
  );
}
