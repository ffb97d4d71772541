import { fold } from "../../../rules/phrase.ts";
import { readDice } from "../../../text/dice/read-dice.ts";
import { DiceRow, Die } from "../../../web/ui/Die.tsx";
import type { OpposedSettings } from "../engine/settings.ts";
import { opposedNotation } from "../text/notation.ts";

const Faces = ({ dice }: { readonly dice: readonly (number | undefined)[] }) =>
  dice.length === 1 ? (
    <Die face={dice[0]} />
  ) : (
    <>
      <Die colour="red" face={dice[0]} />
      <Die colour="blue" face={dice[1]} />
    </>
  );

export const RolledDice = ({ dice, rolled }: { readonly dice: readonly number[]; readonly rolled?: boolean }) => (
  <DiceRow rolled={rolled}>
    <Faces dice={dice} />
  </DiceRow>
);

/** The last roll typed, as it will be used. */
export function TypedDice({ text, settings }: { readonly text: string; readonly settings: OpposedSettings }) {
  const shape = opposedNotation.diceShape(settings);
  const read = readDice(fold(text), shape);
  return (
    <DiceRow decorative>
      <Faces dice={(read.ok && read.value.at(-1)) || Array.from({ length: shape.count }, () => undefined)} />
    </DiceRow>
  );
}
