import { changesOfMaker, planLine } from './plan-line';

test('only steps that follow each other are counted together', () => {
  expect(planLine(['Treat', 'Treat', 'Sail', 'Treat'])).toBe('Treat\u00a0×2 · Sail · Treat');
});

test('a player is named again after a teammate’s move', () => {
  expect(changesOfMaker([1, 0, 0, 2, 2], 0)).toEqual([true, true, false, true, false]);
  expect(changesOfMaker([0, 0], 0)).toEqual([false, false]);
});
