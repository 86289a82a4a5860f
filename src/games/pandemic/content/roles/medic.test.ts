import { factsOf, scenario, withPlayer } from '../../testing/scenario';

test('one Treat takes every cube of its color', () => {
  const { G } = scenario({
    ...withPlayer('medic'),
    cubes: { atlanta: { blue: 3, red: 1 } },
    moves: [[0, 'treat', { color: 'blue' }]],
  });
  expect(G.cubes).toEqual({ atlanta: { red: 1 } });
});

test('cubes of a cured color go as he arrives, and cannot come back', () => {
  const match = scenario({
    ...withPlayer('medic'),
    cures: { yellow: 'cured' },
    cubes: { miami: { yellow: 2, blue: 1 }, lima: { yellow: 1 } },
    infectionDeck: ['miami', 'tokyo'],
    moves: [
      [0, 'drive', { to: 'miami' }],
      [0, 'endActions'],
    ],
  });
  expect(match.G.cubes.miami).toEqual({ blue: 1 });
  expect(factsOf(match)).toContainEqual(expect.objectContaining({ type: 'blocked', by: 'medic' }));
});
