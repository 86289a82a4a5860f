/** Without case, accents, spaces and punctuation. */
const fold = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** Gives a function that returns the id that a typed text stands for, or else the text. */
export function speller(
  ids: readonly string[],
  otherNames: Partial<Record<string, string[]>> = {},
): (text: string) => string {
  const byName = new Map(
    ids.flatMap((id) => [id, ...(otherNames[id] ?? [])].map((name) => [fold(name), id])),
  );
  return (text) => byName.get(fold(text)) ?? text;
}
