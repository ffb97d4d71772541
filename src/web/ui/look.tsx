import type { CSSProperties } from "react";
import { initialOf, inkOn } from "../../match/colours.ts";
import type { Look } from "../../match/look.ts";
import styles from "./look.module.css";

export { COLOURS, defaultLook, distinctLook, initialOf } from "../../match/colours.ts";

/** Sets `--colour`, and `--on-colour` for text on it. A player's colour is never used for text. */
export const lookStyle = ({ colour }: Look) => ({ "--colour": colour, "--on-colour": inkOn(colour) }) as CSSProperties;

/** Decorative: the name stands beside it. */
export function Avatar({
  name,
  look,
  size = 36,
}: {
  readonly name: string;
  readonly look: Look;
  readonly size?: number;
}) {
  return (
    <span className={styles.avatar} style={{ ...lookStyle(look), fontSize: size / 2 }} aria-hidden>
      {look.icon ? <img src={look.icon} alt="" /> : initialOf(name)}
    </span>
  );
}
