import { blank, setupSchema } from '../../analysis/setup';
import { EVENTS } from '../../rules';
import { addDice, addSample, removeSample, toggleEvent, withTable } from './edits';

test('no number of taps makes a setup that a link could not bring back', () => {
  const setup = blank();
  for (let tap = 0; tap < 60; tap++) {
    for (const place of [1, 'center']) addDice(setup.position, place, 'red', 1);
    addDice(setup.position, 'cdc', 'red', -1);
    addSample(setup.position, 0, 'red', 0);
  }
  for (const event of EVENTS) toggleEvent(setup.position, event, 'events');
  expect(setupSchema.parse(setup)).toEqual(setup);
  expect(setup.position.events).toEqual(EVENTS.slice(-3));
});

test('a bought event leaves the offer, and lies under the deck', () => {
  const { position } = blank();
  toggleEvent(position, 'courier', 'events');
  toggleEvent(position, 'courier', 'eventDeck');
  expect(position).toMatchObject({ events: [], eventDeck: ['courier'], buried: 1 });
});

test('a sample is taken off the chosen die, and outlasts the player whose die it locked', () => {
  const setup = withTable(blank(), { players: 3 });
  for (const lockedBy of [1, 2]) addSample(setup.position, 0, 'red', lockedBy);
  removeSample(setup.position, 0, 'red', 1);
  expect(setup.position.players[0].samples).toEqual([{ color: 'red', lockedBy: 2 }]);
  const { players } = withTable(setup, { players: 2 }).position;
  expect(players[0].samples).toEqual([{ color: 'red', lockedBy: 0 }]);
});
