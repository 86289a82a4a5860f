import { parseRecord, replay } from '../../records';
import { player, recordOf, samples } from './testing/scenario';

const holding = (held) => ({ players: [player('medic', 1, held), player('scientist')] });

test.each([
  [{ players: [player('medic')] }, /position\.players: .*a list of 1/],
  [{ role: 'wizard' }, /players\[0\]\.role: .*"wizard"/],
  [{ players: [player('medic', 7), player('scientist')] }, /players\[0\]\.region: .*7/],
  [{ players: [player('medic'), player('medic')] }, /position\.players: .*"medic"/],
  [{ current: 2 }, /position\.current: .*2/],
  [{ track: 28 }, /position\.track: .*28/],
  [{ outbreaks: 8 }, /position\.outbreaks: .*8/],
  [{ regions: { 7: { red: 1 } } }, /position\.regions.*7/],
  [{ regions: { 2: { red: 4 } } }, /position\.regions.*2.*red: .*4/],
  [{ center: { green: 1 } }, /position\.center.*green/],
  [{ center: { red: 8 }, cdc: { red: 4 }, cured: ['red'] }, /center.*13 red dice/],
  [holding(samples(1, 'red', 3)), /players\[0\]\.samples: lockedBy is 3/],
  [holding(samples(6, 'red')), /6 samples are lockedBy seat 0/],
  [{ ...holding(samples(1, 'red')), cured: ['red'] }, /samples: "red" is already cured/],
  [{ cured: ['red', 'red'] }, /position\.cured: "red"/],
  [{ events: ['airlift'], eventDeck: ['airlift'] }, /position\.eventDeck: "airlift"/],
  [{ events: ['forecast'] }, /position\.events\[0\]: .*"forecast"/],
  [{ chance: { blue: [4] } }, /chance\.blue\[0\]: .*4/],
  [{ chance: { faces: ['fly'] }, moves: [[0, 'roll']] }, /chance\.faces lists "fly"/],
])('%j is no record', (parts, message) =>
  expect(() => replay(parseRecord(recordOf(parts)))).toThrow(message),
);

test('a position keeps what the table knows of the event deck', () => {
  const eventDeck = ['sterilization', 'courier', 'airlift'];
  const { game, start } = parseRecord(recordOf({ eventDeck, buried: 1 }));
  expect(start).toMatchObject({
    unseenEvents: ['courier', 'sterilization'],
    buriedEvents: ['airlift'],
  });
  expect(game.record.write(start).position).toMatchObject({ eventDeck, buried: 1 });
});
