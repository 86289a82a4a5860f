import { player, scenario } from '../../testing/scenario';

const END = [0, 'endActions'];
const holding = (first, second) => [player('scientist', first), player('researcher', second)];

test('only this event fits inside an epidemic; the rest wait until between two', () => {
  const match = scenario({
    players: holding(['airlift'], ['resilient-population']),
    playerDeck: ['epidemic', 'epidemic'],
    moves: [END],
  });
  expect(match.G).toMatchObject({ step: 'intensify', waitingFor: [1] });
  expect(match.play(0, { name: 'airlift', pawn: 0, to: 'lima' }).code).toBe('insideEpidemic');
  match.play(1, { name: 'pass' });
  // The discard pile is empty now, so Resilient Population has no target.
  expect(match.G).toMatchObject({ step: 'betweenEpidemics', waitingFor: [0], epidemics: 1 });
});

test('it takes one card out of the infection discards for good', () => {
  const match = scenario({
    players: holding(['resilient-population'], []),
    infectionDiscard: ['lima', 'paris'],
  });
  expect(match.play(0, { name: 'resilientPopulation', card: 'tokyo' }).code).toBe('notDiscarded');
  expect(match.play(0, { name: 'resilientPopulation', card: 'lima' })).toBeNull();
  expect(match.G.infectionDiscard).toEqual(['paris']);
});
