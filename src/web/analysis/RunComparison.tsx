import { Undo2 } from "lucide-react";
import { useMemo, useState } from "react";
import type { LabRun } from "../../analysis/lab-run.ts";
import { COMPARISON_WORDS, compareRuns, writeComparison } from "../../text/analysis/comparison.ts";
import { onlyIn } from "../../text/analysis/differences.ts";
import { bilingual } from "../../text/language.ts";
import { Button } from "../ui/Button.tsx";
import { CopyButton } from "../ui/copy.tsx";
import { Select } from "../ui/fields.tsx";
import { useLanguage, useWords } from "../ui/language.ts";
import { Section } from "../ui/Page.tsx";
import styles from "./analysis.module.css";
import type { RunProps } from "./LabResults.tsx";

const WORDS = bilingual(
  {
    against: "比べる結果",
    ago: (runs: number) => `${runs}つ前`,
    figure: "項目",
    copy: "比較をコピー",
    restore: "前の設定に戻す",
  },
  {
    against: "Compare with",
    ago: (runs) => `${runs} back:`,
    figure: "Figure",
    copy: "Copy the comparison",
    restore: "Back to those settings",
  },
);

const MAX_OPTION_LENGTH = 40;

interface ComparisonProps extends RunProps {
  /** The newest first. */
  readonly earlier: readonly LabRun[];
  onRestore(run: LabRun): void;
}

export function RunComparison({ rules, run, earlier, onRestore }: ComparisonProps) {
  const [words, shared, language] = [useWords(WORDS), useWords(COMPARISON_WORDS), useLanguage()];
  const [chosen, choose] = useState(0);
  const before = earlier[chosen];
  const comparison = useMemo(() => before && compareRuns(rules, before, run, language), [rules, before, run, language]);
  if (!before || !comparison) return null;
  const options = earlier.map((each, value) => ({
    value,
    label: `${words.ago(value + 1)}  ${onlyIn(rules, each, run, language).join(" / ")}`.slice(0, MAX_OPTION_LENGTH),
  }));
  return (
    <Section title={shared.title}>
      {earlier.length > 1 && <Select label={words.against} options={options} value={chosen} onChange={choose} />}
      <dl className={styles.differences} aria-label={shared.differs}>
        {(["before", "after"] as const).map((which) => (
          <div key={which}>
            <dt>{shared[which]}</dt>
            <dd>{comparison[which].join("\n") || shared.nothing}</dd>
          </div>
        ))}
      </dl>
      <table className={`${styles.figures} ${styles.compared}`}>
        <thead>
          <tr>
            {[words.figure, shared.before, shared.after, shared.change].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {comparison.rows.map((row) => (
            <tr key={row.label} data-judged={row.judged}>
              <th scope="row">{row.label}</th>
              <td>{row.before}</td>
              <td>{row.after}</td>
              <td>
                {row.change}
                <small className={styles.interval}>{shared.judged[row.judged]}</small>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <div className="row">
        <CopyButton size="small" text={() => writeComparison(comparison, language).trim()}>
          {words.copy}
        </CopyButton>
        <Button size="small" variant="quiet" icon={Undo2} onClick={() => onRestore(before)}>
          {words.restore}
        </Button>
      </div>
    </Section>
  );
}
