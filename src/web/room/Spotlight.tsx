import type { ReactNode } from "react";
import styles from "./Spotlight.module.css";

interface SpotlightProps {
  readonly title: string;
  /** Nothing is asked of the reader just now. */
  readonly idle?: boolean;
  readonly children?: ReactNode;
}

/** The one card on a screen that says what to do next. */
export function Spotlight({ title, idle, children }: SpotlightProps) {
  return (
    <section className={`card stack ${styles.spotlight}`} data-idle={idle ?? false}>
      <h2 aria-live="polite">{title}</h2>
      {children}
    </section>
  );
}
