import { type ReactNode, useState } from "react";
import styles from "./EventView.module.css";

interface PanelProps {
  readonly title: string;
  readonly open?: boolean;
  readonly children: ReactNode;
}

/** A card that folds away. What it holds costs nothing while it is shut. */
export function Panel({ title, open: opensAtFirst = false, children }: PanelProps) {
  const [open, setOpen] = useState(opensAtFirst);
  return (
    <details
      className={`card ${styles.panel}`}
      open={open}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>
        <h2>{title}</h2>
      </summary>
      {open && <div className="stack">{children}</div>}
    </details>
  );
}
