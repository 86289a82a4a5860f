import { setImmediate } from 'node:timers/promises';

interface Waiting<Item, Result> {
  item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/**
 * Gathers the items that come during one call of `write`, which must be atomic, for the next call.
 * If a call fails, each item is written alone, so that an item fails only by its own fault.
 */
export function batched<Item, Result>(write: (items: Item[]) => Promise<Result[]>) {
  const gathered: Waiting<Item, Result>[] = [];
  let writing = false;

  async function settle(batch: Waiting<Item, Result>[]): Promise<void> {
    try {
      const results = await write(batch.map(({ item }) => item));
      batch.forEach(({ resolve }, index) => resolve(results[index]));
    } catch (error) {
      if (batch.length === 1) return batch[0].reject(error);
      for (const waiting of batch) await settle([waiting]);
    }
  }

  async function writeAll(): Promise<void> {
    writing = true;
    await setImmediate();
    while (gathered.length > 0) await settle(gathered.splice(0));
    writing = false;
  }

  return (item: Item) =>
    new Promise<Result>((resolve, reject) => {
      gathered.push({ item, resolve, reject });
      if (!writing) void writeAll();
    });
}
