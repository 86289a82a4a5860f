import { scenario, withPlayer } from '../../testing/scenario';

test('no cube enters her city or its neighbors', () => {
  const { G } = scenario({
    ...withPlayer('quarantine-specialist'),
    epidemics: 3,
    infectionDeck: ['atlanta', 'miami', 'bogota'],
    moves: [[0, 'endActions']],
  });
  expect(G.cubes).toEqual({ bogota: { yellow: 1 } });
});
