import { outcomeOf, rolling } from '../../testing/scenario';
import { diceToToggle, leadsTo } from './spotlight';

const view = outcomeOf(
  rolling(['sail', 'sail/treat', 'treat'], [], { regions: { 1: { red: 1 } } }),
);

test.each([
  [{ name: 'travel', to: 2 }, { name: 'sail', die: 1, to: 2 }, true],
  [{ name: 'travel', to: 6 }, { name: 'sail', die: 1, to: 2 }, false],
  [{ name: 'treat', color: 'red', from: 'region' }, { name: 'sail', die: 1, to: 2 }, false],
  [{ name: 'travel', to: 2 }, { name: 'endTurn' }, false],
])('a click for %j makes %j, even with a cheaper die at hand: %s', (intent, wanted, leads) =>
  expect(leadsTo(view, 0, intent, wanted)).toBe(leads),
);

test.each([
  ['some dice', [], [0, 2], [0, 2]],
  ['some, with a wrong one picked', [0, 1], [0, 2], [1, 2]],
  ['some, all picked', [2, 0], [0, 2], []],
  ['all', [], [0, 1, 2, 3, 4], []],
])('the dice to point at for a reroll of %s', (_, picked, dice, toggles) =>
  expect(diceToToggle(view, picked, { name: 'reroll', dice })).toEqual(toggles),
);
