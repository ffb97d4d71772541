import { type Look, portraitOf } from "../../match/look.ts";
import { initialOf, lookStyle } from "../ui/look.tsx";
import styles from "./Portrait.module.css";

interface PortraitProps {
  readonly name: string;
  readonly look: Look;
  readonly choice?: number;
}

/** Its size is `--face`. Decorative: the name stands beside it. */
export function Portrait({ name, look, choice }: PortraitProps) {
  const portrait = portraitOf(look, choice);
  return (
    <span className={styles.portrait} style={lookStyle(look)} title={portrait?.credit} aria-hidden>
      {portrait ? <img src={portrait.image} alt="" /> : <span>{initialOf(name)}</span>}
    </span>
  );
}
