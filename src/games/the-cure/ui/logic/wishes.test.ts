import { outcomeOf, player, samples } from '../../testing/scenario';
import { wishesFor } from './wishes';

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
