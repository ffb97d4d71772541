import { fold } from "../../../rules/phrase.ts";
import { readDice } from "../../../text/dice/read-dice.ts";
import { bilingual } from "../../../text/language.ts";
import { useWords } from "../../../web/ui/language.ts";
import { type DieColour, type Pair, RED_AND_BLUE, type Strike } from "../engine/roll.ts";
import styles from "./Dice.module.css";

const WORDS = bilingual(
  { red: "赤", blue: "青", hit: "命中", power: "威力" },
  { red: "red", blue: "blue", hit: "hit", power: "power" },
);

function Die({ colour, face, caption }: { colour: DieColour; face: number | undefined; caption?: string }) {
  return (
    <span className={styles.slot}>
      <span className={styles.die} data-colour={colour} data-blank={face === undefined}>
        <small>{useWords(WORDS)[colour]}</small>
        {face}
      </span>
      {caption && <small className={styles.caption}>{caption}</small>}
    </span>
  );
}

/** The faces as the forum shows them. For an attack, each also says its part and the value that was used. */
export function DicePair({ pair: [red, blue], strike }: { readonly pair: Pair; readonly strike?: Strike }) {
  const words = useWords(WORDS);
  const part = (colour: DieColour) =>
    strike && (strike.hitColour === colour ? `${words.hit} ${strike.hitValue}` : `${words.power} ${strike.powerValue}`);
  return (
    <span className={`${styles.pair} ${styles.rolled}`}>
      <Die colour="red" face={red} caption={part("red")} />
      <Die colour="blue" face={blue} caption={part("blue")} />
    </span>
  );
}

export const RolledDice = ({ dice: [red, blue] }: { readonly dice: readonly number[] }) => (
  <span className={styles.pair}>
    <Die colour="red" face={red} />
    <Die colour="blue" face={blue} />
  </span>
);

export function TypedDice({ text }: { readonly text: string }) {
  const folded = fold(text);
  const read = readDice(folded, RED_AND_BLUE);
  const [red, blue] = read.ok ? (read.value.at(-1) ?? []) : [...(/(?<=^[\d ]*)\d$/.exec(folded) ?? [])].map(Number);
  return (
    <span className={styles.pair} aria-hidden>
      <Die colour="red" face={red} />
      <Die colour="blue" face={blue} />
    </span>
  );
}
