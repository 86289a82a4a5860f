import { MOVES } from '../../rules';
import { outcomeOf, player, rolling, samples } from '../../testing/scenario';
import english from '../locales/en.json';
import { stepsOf, wishesFor } from './team';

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

test('a bot can be asked to treat the worst region first, and only for samples that it holds', () => {
  const players = [player('medic', 3), player('scientist', 1, samples(2, 'red', 1))];
  const wishes = wishesFor(
    outcomeOf({ players, regions: { 1: { red: 1 }, 5: { black: 3 } } }),
    0,
    1,
  );
  expect(wishes[0]).toEqual({ type: 'meet', region: 3 });
  expect(wishes.filter(({ type }) => type !== 'meet')).toEqual([
    { type: 'treat', region: 5 },
    { type: 'treat', region: 1 },
    { type: 'keep', color: 'red' },
    { type: 'give', color: 'red' },
  ]);
});
