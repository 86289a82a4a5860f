import { scenario, withPlayer } from '../../testing/scenario';

const table = withPlayer('operations-expert', ['paris', 'essen']);
const flight = (card, to) => ({ name: 'operationsFlight', card, to });

test('he builds without a card, and flies from a station once a turn', () => {
  const match = scenario(table);
  expect(match.play(0, flight('paris', 'lima'))).toBeNull();
  expect(match.play(0, { name: 'buildStation' })).toBeNull();
  expect(match.play(0, flight('essen', 'tokyo')).code).toBe('oncePerTurn');
  expect(match.G).toMatchObject({ stations: ['atlanta', 'lima'], playerDiscard: ['paris'] });
  match.play(0, { name: 'endActions' });
  expect(match.G.usedOperationsFlight).toBe(false);
});

test.each([
  ['notInEdition', { rules: { edition: 1 } }],
  ['noStation', { stations: ['lima'] }],
])('the flight is refused with %s', (code, position) => {
  expect(scenario({ ...table, ...position }).play(0, flight('paris', 'lima')).code).toBe(code);
});
