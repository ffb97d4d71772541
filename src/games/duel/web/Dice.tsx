import { fold } from "../../../rules/phrase.ts";
import { readDice } from "../../../text/dice/read-dice.ts";
import { bilingual } from "../../../text/language.ts";
import { DiceRow, Die } from "../../../web/ui/Die.tsx";
import { useWords } from "../../../web/ui/language.ts";
import { type DieColour, type Pair, RED_AND_BLUE, type Strike } from "../engine/roll.ts";

const WORDS = bilingual({ hit: "命中", power: "威力" }, { hit: "hit", power: "power" });

/** The faces as the forum shows them. For an attack, each also says its part and the value that was used. */
export function DicePair({ pair: [red, blue], strike }: { readonly pair: Pair; readonly strike?: Strike }) {
  const words = useWords(WORDS);
  const part = (colour: DieColour) =>
    strike && (strike.hitColour === colour ? `${words.hit} ${strike.hitValue}` : `${words.power} ${strike.powerValue}`);
  return (
    <DiceRow rolled>
      <Die colour="red" face={red} caption={part("red")} />
      <Die colour="blue" face={blue} caption={part("blue")} />
    </DiceRow>
  );
}

export const RolledDice = ({ dice: [red, blue] }: { readonly dice: readonly number[] }) => (
  <DiceRow>
    <Die colour="red" face={red} />
    <Die colour="blue" face={blue} />
  </DiceRow>
);

export function TypedDice({ text }: { readonly text: string }) {
  const folded = fold(text);
  const read = readDice(folded, RED_AND_BLUE);
  const [red, blue] = read.ok ? (read.value.at(-1) ?? []) : [...(/(?<=^[\d ]*)\d$/.exec(folded) ?? [])].map(Number);
  return (
    <DiceRow decorative>
      <Die colour="red" face={red} />
      <Die colour="blue" face={blue} />
    </DiceRow>
  );
}
