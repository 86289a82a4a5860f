import { player, scenario } from '../../testing/scenario';

const players = [player('dispatcher', ['paris']), player('medic', [], { city: 'lima' })];

test.each([
  [{ name: 'rendezvous', pawn: 1, to: 'atlanta' }, ['atlanta', 'atlanta']],
  [{ name: 'rendezvous', pawn: 0, to: 'lima' }, ['lima', 'lima']],
  [{ name: 'directFlight', pawn: 1, to: 'paris' }, ['atlanta', 'paris']],
])('%j leaves the pawns in %j', (move, cities) => {
  const match = scenario({ players });
  expect(match.play(0, move)).toBeNull();
  expect(match.G.players.map(({ city }) => city)).toEqual(cities);
});

test.each([
  [0, { name: 'rendezvous', pawn: 1, to: 'paris' }, 'nobodyThere'],
  [1, { name: 'rendezvous', pawn: 1, to: 'atlanta' }, 'wrongRole'],
  [1, { name: 'drive', pawn: 0, to: 'miami' }, 'wrongRole'],
])('seat %d is refused %j', (current, move, code) => {
  expect(scenario({ players, current }).play(current, move).code).toBe(code);
});
