import { percent } from "../../../../text/analysis/figures.ts";
import { LAB_WORDS } from "../../../../text/analysis/words.ts";
import styles from "../../../../web/analysis/analysis.module.css";
import { useWords } from "../../../../web/ui/language.ts";
import { Section } from "../../../../web/ui/Page.tsx";
import type { AttackOnly } from "../../analysis/attack-only.ts";

export function AttackOnlyTable({
  rows,
  firstName,
}: {
  readonly rows: readonly AttackOnly[];
  readonly firstName: string;
}) {
  const words = useWords(LAB_WORDS);
  return (
    <Section title={words.attackOnly}>
      <p className="muted">{words.attackOnlyAbout(firstName)}</p>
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
              <td>{turns.toFixed(1)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}
