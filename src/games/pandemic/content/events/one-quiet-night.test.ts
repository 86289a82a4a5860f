import { factsOf, player, scenario } from '../../testing/scenario';

const END = [0, 'endActions'];
const holding = (first, second) => [player('scientist', first), player('researcher', second)];

test('played after the first card, it waits for the next turn', () => {
  const match = scenario({
    players: holding([], ['one-quiet-night']),
    moves: [END, [1, 'pass'], [1, 'oneQuietNight']],
  });
  expect(match.G).toMatchObject({ quietNight: true, infectionDiscard: ['santiago', 'sydney'] });
  match.play(1, { name: 'endActions' });
  expect(match.G).toMatchObject({ quietNight: false, infectionDiscard: ['santiago', 'sydney'] });
  expect(factsOf(match)).toContainEqual({ type: 'infectionSkipped' });
});

test('a skipped Infect step opens no window', () => {
  const { G } = scenario({ players: holding(['airlift'], []), quietNight: true, moves: [END] });
  expect(G).toMatchObject({ step: 'actions', current: 1 });
});

test('a second cannot be played while one is pending', () => {
  const match = scenario({ players: holding(['one-quiet-night'], []), quietNight: true });
  expect(match.play(0, { name: 'oneQuietNight' }).code).toBe('quietNightPending');
});
