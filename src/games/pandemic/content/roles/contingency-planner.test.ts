import { scenario, withPlayer } from '../../testing/scenario';

const retrieve = (card) => ({ name: 'retrieve', card });

test('he stores one discarded event, which leaves the game when it is played', () => {
  const match = scenario({
    ...withPlayer('contingency-planner'),
    playerDiscard: ['airlift', 'forecast'],
  });
  expect(match.play(0, retrieve('government-grant')).code).toBe('notDiscarded');
  expect(match.play(0, retrieve('airlift'))).toBeNull();
  expect(match.play(0, retrieve('forecast')).code).toBe('alreadyStoring');
  expect(match.play(0, { name: 'airlift', pawn: 0, to: 'lima' })).toBeNull();
  expect(match.G).toMatchObject({ playerDiscard: ['forecast'], actionsLeft: 3 });
  expect(match.G.removed).toContain('airlift');
});
