import { digest, joinSentences } from './digest';

/** A capital letter is a key line. */
const linesOf = (letters: string) =>
  [...letters].map((text) => ({ text, isKey: text === text.toUpperCase() }));

test.each([
  { name: 'says all that fits', lines: 'aBc', room: 3, said: 'aBc', unsaid: 0 },
  { name: 'drops the oldest minor lines', lines: 'AbcDef', room: 4, said: 'ADef', unsaid: 2 },
  { name: 'never drops a key line', lines: 'ABcD', room: 2, said: 'ABD', unsaid: 1 },
  { name: 'keeps to key lines with no room', lines: 'aBcD', room: 0, said: 'BD', unsaid: 2 },
])('a digest $name', ({ lines, room, said, unsaid }) => {
  expect(digest(linesOf(lines), room)).toEqual({ said: [...said], unsaid });
});

test('every sentence ends once', () => {
  expect(joinSentences(['Turn 2: Ada', 'Epidemic!', 'Discard a card.'])).toBe(
    'Turn 2: Ada. Epidemic! Discard a card.',
  );
});
