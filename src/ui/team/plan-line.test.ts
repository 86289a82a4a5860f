import { planLine } from './plan-line';

test('only steps that follow each other are counted together', () => {
  expect(planLine(['Treat', 'Treat', 'Sail', 'Treat'])).toBe('Treat\u00a0×2 · Sail · Treat');
});
