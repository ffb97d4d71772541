import { bilingual } from "../../text/language.ts";
import type { RuleBlock, RuleSection } from "../../text/rulebook.ts";
import { useWords } from "../ui/language.ts";
import { Badge } from "../ui/Notice.tsx";
import styles from "./rules.module.css";

const RULING = bilingual("Mogisenの解釈", "Our ruling");

function Block({ block }: { readonly block: RuleBlock }) {
  const ruling = useWords(RULING);
  if (typeof block === "string") return <p className={styles.prose}>{block}</p>;
  if ("ruling" in block) {
    return (
      <p className={styles.ruling}>
        <Badge tone="warning">{ruling}</Badge> {block.ruling}
      </p>
    );
  }
  if ("list" in block) {
    return (
      <ul className={styles.list}>
        {block.list.map((item, index) => (
          <li key={index}>{item}</li>
        ))}
      </ul>
    );
  }
  if ("terms" in block) {
    return (
      <dl className={styles.terms}>
        {block.terms.map(([term, meaning]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd className={styles.prose}>{meaning}</dd>
          </div>
        ))}
      </dl>
    );
  }
  const [heading = [], ...rows] = block.table;
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          {heading.map((cell, index) => (
            <th key={index}>{cell}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            {row.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export const RuleBlocks = ({ section }: { readonly section: RuleSection }) =>
  section.blocks.map((block, index) => <Block key={index} block={block} />);
