interface Waiting<Item, Outcome> {
  readonly item: Item;
  resolve(outcome: Outcome): void;
  reject(error: unknown): void;
}

interface Writer<Item, Outcome> {
  /** A group is closed once its items' weights add up to 1. */
  weigh(item: Item): number;
  /** All or nothing. Gives the items' outcomes, in their order. */
  write(items: readonly Item[]): Promise<readonly Outcome[]>;
  /** Whether some item may have caused the failure, so that the others could succeed without it. */
  blamesItem(error: unknown): boolean;
}

/**
 * Lets many writes share one sync to disk. Nothing waits on a timer: a group is whatever arrived in this turn of the
 * event loop, or while the last group was being written.
 */
export function groupCommit<Item, Outcome>(writer: Writer<Item, Outcome>): (item: Item) => Promise<Outcome> {
  const queue: Waiting<Item, Outcome>[] = [];
  let scheduled = false;

  async function commit(group: readonly Waiting<Item, Outcome>[]): Promise<void> {
    try {
      const outcomes = await writer.write(group.map(({ item }) => item));
      for (const [index, outcome] of outcomes.entries()) group[index]?.resolve(outcome);
    } catch (error) {
      if (!writer.blamesItem(error)) throw error;
      if (group.length === 1) return group[0]?.reject(error);
      const half = group.length >> 1;
      await commit(group.slice(0, half));
      await commit(group.slice(half));
    }
  }

  async function flush(): Promise<void> {
    let weight = 0;
    const last = queue.findIndex(({ item }) => {
      weight += writer.weigh(item);
      return weight >= 1;
    });
    const group = queue.splice(0, last < 0 ? queue.length : last + 1);
    try {
      await commit(group);
    } catch (error) {
      // Those behind would wait out the same failure one group at a time.
      for (const { reject } of [...group, ...queue.splice(0)]) reject(error);
    }
    scheduled = queue.length > 0;
    if (scheduled) setImmediate(flush);
  }

  return (item) =>
    new Promise((resolve, reject) => {
      queue.push({ item, resolve, reject });
      if (!scheduled) setImmediate(flush);
      scheduled = true;
    });
}
