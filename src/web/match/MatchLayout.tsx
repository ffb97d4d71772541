import { lazy, type ReactNode, Suspense, useState } from "react";
import type { Game } from "../../rules/rule-set.ts";
import { describeEntry } from "../../text/log.ts";
import { useLanguage } from "../ui/language.ts";
import { ShowRule } from "./LogLines.tsx";
import styles from "./MatchLayout.module.css";
import type { Table } from "./table.ts";
import { useScreens } from "./use-screens.ts";

const RuleDialog = lazy(() => import("../rules/RuleDialog.tsx"));

/** Reads out what has just happened, for a screen reader. */
function Announcer({ table: { match } }: { readonly table: Table }) {
  const language = useLanguage();
  const { length } = match.record.entries;
  const [range, setRange] = useState({ from: length, to: length });
  if (range.to !== length) setRange({ from: Math.min(range.to, length), to: length });
  const indexes = Array.from({ length: Math.min(range.to, length) - range.from }, (_, offset) => range.from + offset);
  const lines = indexes.slice(-20).flatMap((index) => describeEntry(match, index, language));
  return (
    <p className="visually-hidden" role="status">
      {lines.map(({ text }) => text).join("\n")}
    </p>
  );
}

/** The rule set's stage, with `children` under it on a phone and beside it on a desktop. */
export function MatchLayout<G extends Game>({
  table,
  children,
}: {
  readonly table: Table<G>;
  readonly children: ReactNode;
}) {
  const { Stage } = useScreens(table.match.rules);
  const [rule, setRule] = useState<string>();
  return (
    <ShowRule value={setRule}>
      <div className={styles.layout}>
        <div className={`stack ${styles.stage}`}>
          <Stage table={table} />
        </div>
        <div className={`stack ${styles.side}`}>{children}</div>
      </div>
      <Announcer table={table} />
      {rule && (
        <Suspense>
          <RuleDialog
            rules={table.match.rules}
            settings={table.match.state.settings}
            section={rule}
            onClose={() => setRule(undefined)}
          />
        </Suspense>
      )}
    </ShowRule>
  );
}
