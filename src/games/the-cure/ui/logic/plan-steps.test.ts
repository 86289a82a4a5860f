import { MOVES } from '../../rules';
import { outcomeOf, rolling } from '../../testing/scenario';
import english from '../locales/en.json';
import { stepsOf } from './plan-steps';

test('a plan is drawn where the pawn will be at each step', () => {
  const treat = { name: 'treat', die: 0, color: 'red', from: 'region' };
  const plan = [
    treat,
    { name: 'sail', die: 1, to: 2 },
    { name: 'helicopter', pawn: 1, to: 5 },
    treat,
    { name: 'airlift', pay: ['red'], pawn: 0, to: 4 },
    { name: 'sample', die: 2, color: 'red' },
    { name: 'quietNight', pay: [] },
    { name: 'reroll', dice: [3] },
  ];
  const places = stepsOf(outcomeOf(rolling([])), 0, plan).map(({ place }) => place);
  expect(places).toEqual([1, 2, 5, 2, 4, 'center', 'cdc', 4]);
});

test('every move has words for a hint', () => {
  const moves = Object.keys(MOVES).filter((name) => MOVES[name].cost !== 'event');
  const phrases = Object.keys(english.plan).map((key) => key.replace(/_other$/, ''));
  expect(phrases).toEqual(expect.arrayContaining([...moves, 'event', 'event_pawn']));
});
