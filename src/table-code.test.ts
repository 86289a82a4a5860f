import fc from 'fast-check';
import { codeOf, idsWithCode } from './table-code';

const matchIDs = fc
  .bigInt({ min: 0n, max: 2n ** 64n - 1n })
  .map((id) => id.toString(16).padStart(16, '0'));

test('a code leads to the ids that have it', () => {
  fc.assert(
    fc.property(matchIDs, (id) => {
      const code = codeOf(id);
      const [first, last] = idsWithCode(code);
      expect(code).toMatch(/^\w{4}-\w{4}$/);
      expect([first, id, last]).toEqual([first, id, last].sort());
      expect([codeOf(first), codeOf(last)]).toEqual([code, code]);
    }),
    { seed: 1 },
  );
});

test.each(['0125-8VK1', ' 01258vk1\n', 'o l z s b u k i', 'OIZS–BUK|', '０１２５_8v.k1'])(
  '%j is read as 0125-8VK1',
  (typed) => expect(codeOf(idsWithCode(typed)[0])).toBe('0125-8VK1'),
);

test.each(['', '0125-8VK', '0125-8VK11', '0125-8VK%'])('%j is no code', (typed) =>
  expect(idsWithCode(typed)).toBeNull(),
);
