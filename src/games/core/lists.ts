export const firstRepeat = <T>(items: readonly T[]): T | undefined =>
  items.find((item, index) => items.indexOf(item) !== index);

export const areDistinct = (items: readonly unknown[]): boolean =>
  new Set(items).size === items.length;

/** Whether two lists of ids differ at most in their order. */
export const sameItems = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  JSON.stringify(a.toSorted()) === JSON.stringify(b.toSorted());

/** Each way to take `size` of `items`, in their order. */
export function combinations<T>(items: readonly T[], size: number): T[][] {
  if (size === 0) return [[]];
  return items.flatMap((item, index) =>
    combinations(items.slice(index + 1), size - 1).map((rest) => [item, ...rest]),
  );
}
