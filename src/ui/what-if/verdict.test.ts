import { verdictOn } from './verdict';

test.each([
  [0.5, 0.52, 'neither', 2],
  [0.504, 0.526, 'hint', 3],
  [0.61, 0.5, 'sketch', 11],
])('%d beside %d favors %s by the %i points that are shown', (sketch, hint, better, points) =>
  expect(verdictOn(sketch, hint)).toEqual({ better, points }),
);
