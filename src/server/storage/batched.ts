interface Waiting<Item> {
  item: Item;
  resolve(): void;
  reject(error: unknown): void;
}

/**
 * Gathers the items of one turn of the event loop for one call of `write`, which must be atomic.
 * If that fails, each is written alone, so that an item fails only by its own fault.
 */
export function batched<Item>(write: (items: Item[]) => Promise<void>) {
  let gathered: Waiting<Item>[] = [];

  async function settle(batch: Waiting<Item>[]): Promise<void> {
    try {
      await write(batch.map(({ item }) => item));
      for (const { resolve } of batch) resolve();
    } catch (error) {
      if (batch.length === 1) return batch[0].reject(error);
      for (const waiting of batch) await settle([waiting]);
    }
  }

  function flush(): void {
    void settle(gathered);
    gathered = [];
  }

  return (item: Item) =>
    new Promise<void>((resolve, reject) => {
      if (gathered.push({ item, resolve, reject }) === 1) setImmediate(flush);
    });
}
