import { allMovesOf, fateOfFavor } from './plans';

const wish = { type: 'lift', pawn: 0 };
const favor = { to: 1, wish, at: 1, move: { name: 'airlift' } };
const answer = (verdict, seat = 1) => ({ seat, remark: { kind: 'answer', to: 0, wish, verdict } });
const ended = (cause) => ({ seat: 1, remark: { kind: 'ended', task: { to: 1, wish }, cause } });

test('a favor has its place among the moves', () => {
  const moves = allMovesOf({ moves: [{ name: 'treat' }, { name: 'cure' }], favor });
  expect(moves.map(({ name }) => name)).toEqual(['treat', 'airlift', 'cure']);
});

test.each([
  ['a promise', [answer('granted')], 'open'],
  ['another seat’s refusal', [answer('declined', 2)], 'open'],
  ['a refusal', [answer('tooCostly')], 'off'],
  ['a withdrawal', [ended('withdrawn')], 'off'],
  ['a promise that is kept', [answer('granted'), ended('done')], 'done'],
])('after %s, the favor is as it should be', (_, news, fate) => {
  const remarks = [ended('expired'), ...news].map((said, id) => ({ ...said, id }));
  expect(fateOfFavor(favor, { remarks }, 0)).toBe(fate);
});
