import { fold } from "../../../rules/phrase.ts";
import { readDice } from "../../../text/dice/read-dice.ts";
import { dieShape } from "../engine/model/dice.ts";
import type { TacticsSettings } from "../engine/model/settings.ts";
import styles from "./TypedDice.module.css";

/** The last number typed as the value that will be used, with the reading of 00 beside it. */
export function TypedDice({ text, settings }: { readonly text: string; readonly settings: TacticsSettings }) {
  const read = readDice(fold(text), dieShape(settings));
  return (
    <span className={styles.typed}>
      <b aria-hidden>{read.ok && read.value.at(-1)?.[0]}</b>
      <small>
        00
        <br />={settings.doubleZero}
      </small>
    </span>
  );
}
