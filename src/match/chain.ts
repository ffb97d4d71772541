/**
 * A list that shares its items with the lists that it grew from, so appending copies nothing. Besides its `previous`
 * link, each has one that skips back further, which reaches any earlier length in a logarithmic number of steps.
 */
export interface Chain<Item> {
  readonly last: Item;
  /** The place of `last`, from 0. */
  readonly index: number;
  readonly previous: Chain<Item> | null;
  readonly skip: Chain<Item> | null;
}

export const chainOf = <Item>(first: Item): Chain<Item> => ({ last: first, index: 0, previous: null, skip: null });

export function appended<Item>(previous: Chain<Item>, last: Item): Chain<Item> {
  const { index, skip } = previous;
  const twoEqualSkips = skip?.skip && index - skip.index === skip.index - skip.skip.index;
  return { last, index: index + 1, previous, skip: twoEqualSkips ? skip.skip : previous };
}

/** The list as it was when the item at `index` was its last. */
export function chainUpTo<Item>(chain: Chain<Item>, index: number): Chain<Item> {
  let link: Chain<Item> | null = chain;
  while (link && link.index > index) link = link.skip && link.skip.index >= index ? link.skip : link.previous;
  if (link?.index !== index) throw new RangeError(`No item ${index} among ${chain.index + 1}.`);
  return link;
}

/** The items from `from` on, in order. */
export function itemsOf<Item>(chain: Chain<Item>, from = 0): Item[] {
  const items: Item[] = [];
  for (let link: Chain<Item> | null = chain; link && link.index >= from; link = link.previous) items.push(link.last);
  return items.reverse();
}
