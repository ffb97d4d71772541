import type { ReactNode } from "react";
import { bilingual } from "../../text/language.ts";
import { classes } from "./classes.ts";
import styles from "./Die.module.css";
import { useWords } from "./language.ts";

const COLOURS = bilingual({ red: "赤", blue: "青" }, { red: "red", blue: "blue" });

interface DieProps {
  /** A d100 has none. */
  readonly colour?: "red" | "blue";
  readonly face: number | undefined;
  readonly caption?: string;
}

/** Its size is `--die-size`. */
export function Die({ colour, face, caption }: DieProps) {
  const names = useWords(COLOURS);
  return (
    <span className={styles.slot}>
      <span className={styles.die} data-colour={colour ?? "none"} data-blank={face === undefined}>
        {colour && <small>{names[colour]}</small>}
        {face}
      </span>
      {caption && <small className={styles.caption}>{caption}</small>}
    </span>
  );
}

interface DiceRowProps {
  /** They tumble as they appear. */
  readonly rolled?: boolean;
  /** The same is said in words beside them. */
  readonly decorative?: boolean;
  readonly children: ReactNode;
}

export const DiceRow = ({ rolled, decorative, children }: DiceRowProps) => (
  <span className={classes(styles.pair, rolled && styles.rolled)} aria-hidden={decorative}>
    {children}
  </span>
);
