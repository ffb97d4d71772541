import { percent } from "../../../../text/analysis/figures.ts";
import styles from "../../../../web/analysis/analysis.module.css";
import { useWords } from "../../../../web/ui/language.ts";
import { Section } from "../../../../web/ui/Page.tsx";
import type { DuelSettings } from "../../engine/settings.ts";
import { ATTACK_ONLY_WORDS, meanTurns } from "../../text/analysis/attack-only.ts";
import { useDuelJob } from "./use-duel-job.ts";

export function AttackOnlyTable({ settings }: { readonly settings: DuelSettings }) {
  const words = useWords(ATTACK_ONLY_WORDS);
  const rows = useDuelJob("attackOnly", settings).value;
  if (!rows) return null;
  return (
    <Section title={words.attackOnly}>
      <p className="muted">{words.attackOnlyAbout(settings.fighters[0].name)}</p>
      <table className={styles.figures} data-dense>
        <thead>
          <tr>
            {Object.values(words.columns).map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ abilities, win, draw, loss, turns }) => (
            <tr key={abilities.join()}>
              <th scope="row">{abilities.join(" vs ")}</th>
              <td>{percent(win)}</td>
              <td>{percent(draw)}</td>
              <td>{percent(loss)}</td>
              <td>{meanTurns(turns, 1)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}
