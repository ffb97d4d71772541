interface Waiting<Item, Outcome> {
  readonly item: Item;
  resolve(outcome: Outcome): void;
  reject(error: unknown): void;
}

/**
 * Lets many writes share one sync to disk. Nothing waits on a timer: a group is whatever arrived in this turn of the
 * event loop, or while the last group was being written.
 */
export function groupCommit<Item, Outcome>(
  maxGroup: number,
  write: (items: readonly Item[]) => Promise<(item: Item) => Outcome>,
): (item: Item) => Promise<Outcome> {
  const queue: Waiting<Item, Outcome>[] = [];
  let scheduled = false;

  async function flush(): Promise<void> {
    const group = queue.splice(0, maxGroup);
    try {
      const outcomeOf = await write(group.map(({ item }) => item));
      for (const { item, resolve } of group) resolve(outcomeOf(item));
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
