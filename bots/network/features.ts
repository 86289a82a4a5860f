/** In `layOutFeatures`: a single feature, named by its key alone. */
export const ONE = [''];

/** The labels from `first` to `last`, for a feature that has one input for each number. */
export const numbered = (first: number, last: number): string[] =>
  Array.from({ length: last - first + 1 }, (_, index) => String(first + index));

/** The members of an enum that counts from 0. The bundler inlines its offsets, so it is faster. */
export const namesOf = (members: object): string[] =>
  Object.values(members).filter((name) => typeof name === 'string');

/** The names of a group of features, repeated under each label. */
export const forEachOf = (labels: readonly string[], names: readonly string[]): string[] =>
  labels.flatMap((label) => names.map((name) => (name ? `${label}.${name}` : label)));

/**
 * Names a run of features, and gives each key the offset of its first one.
 *
 *     layOutFeatures({ track: ONE, cured: ['blue', 'red'], bag: ONE })
 *     // { track: 0, cured: 1, bag: 3, size: 4, names: ['track', 'cured.blue', 'cured.red', 'bag'] }
 *
 * One layout's `names` can be a part of another.
 */
export function layOutFeatures<Key extends string>(parts: Record<Key, readonly string[]>) {
  const names: string[] = [];
  const offsets = Object.entries<readonly string[]>(parts).map(([key, labels]) => {
    const offset = names.length;
    names.push(...forEachOf([key], labels));
    return [key, offset];
  });
  return { ...(Object.fromEntries(offsets) as Record<Key, number>), size: names.length, names };
}
