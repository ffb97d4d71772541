/** The faces that one roll showed, in order. */
export type Dice = readonly number[];

/** What a roll is made of: `count` dice, each from `min` to `max`. */
export interface DiceShape {
  readonly count: number;
  readonly min: number;
  readonly max: number;
  /** Of a hundred-sided die, as it is typed: two ten-sided dice may stand for it, as its tens and units. */
  readonly pairs?: true;
}

export function fitsShape(dice: Dice, { count, min, max }: DiceShape): boolean {
  return dice.length === count && dice.every((face) => Number.isInteger(face) && face >= min && face <= max);
}
