/** A refusal is a value: a code, and the facts that explain it. Only our own bugs throw. */
export interface Refusal {
  readonly code: string;
}

export interface Accepted<Value> {
  readonly ok: true;
  readonly value: Value;
}

export interface Refused<Why> {
  readonly ok: false;
  readonly refusal: Why;
}

export type Result<Value, Why> = Accepted<Value> | Refused<Why>;

export const accept = <Value>(value: Value): Accepted<Value> => ({ ok: true, value });

export const refuse = <const Why>(refusal: Why): Refused<Why> => ({ ok: false, refusal });

/** For results that only a bug could make a refusal. */
export function unwrap<Value>(result: Result<Value, unknown>): Value {
  if (!result.ok) throw new Error(`Unexpected refusal: ${JSON.stringify(result.refusal)}`);
  return result.value;
}

/** For indexes that only a bug could put out of range. */
export function itemAt<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} among ${items.length}.`);
  return item;
}
