import { whyIllegal } from '../../rules';
import { scenario, withPlayer } from '../../testing/scenario';
import { hasButton, nearestTo } from './picker';

test('a power has a button unless the map’s routes include it', () => {
  const names = ['drive', 'rendezvous', 'operationsFlight', 'retrieve', 'airlift'];
  expect(names.filter((name) => hasButton({ name }))).toEqual(['operationsFlight', 'retrieve']);
});

test.each([
  [undefined, withPlayer('operations-expert', ['lima'])],
  [
    undefined,
    {
      ...withPlayer('operations-expert', ['lima'], { city: 'san-francisco' }),
      stations: ['san-francisco'],
    },
  ],
  ['cardNotHeld', withPlayer('operations-expert')],
  ['noStation', withPlayer('operations-expert', [], { city: 'lima' })],
])('the nearest move gives the reason that matters: %s', (code, position) => {
  const view = scenario(position).view(0);
  expect(whyIllegal(view, 0, nearestTo(view, 0, { name: 'operationsFlight' }))?.code).toBe(code);
});

test('there is no nearest move where an input has nothing to offer', () => {
  const view = scenario(withPlayer('contingency-planner')).view(0);
  expect(nearestTo(view, 0, { name: 'retrieve' })).toBeNull();
});
