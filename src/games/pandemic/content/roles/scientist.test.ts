import { scenario, withPlayer } from '../../testing/scenario';

const BLUES = ['paris', 'london', 'madrid', 'essen', 'milan'];

test.each([
  [4, null],
  [5, { code: 'cureCards', params: { color: 'blue', count: 4 } }],
])('a cure with %d cards gives %j', (count, answer) => {
  const match = scenario(withPlayer('scientist', BLUES));
  expect(match.play(0, { name: 'cure', color: 'blue', cards: BLUES.slice(0, count) })).toEqual(
    answer,
  );
});
