import { theCureRules as rules } from '../../game';
import { REGIONS } from '../../rules';
import { offering, outcomeOf, player, samples } from '../../testing/scenario';
import { optionsAbout } from './options';
import { centerSubject, eventSubject, regionSubject, samplesSubject } from './subjects';
import { seatSubject } from './subjects';

const { match } = outcomeOf(
  offering('airlift', {
    players: [
      player('scientist', 1, samples(1, 'red', 0)),
      player('dispatcher', 2, samples(3, 'red', 1)),
      player('researcher', 3, samples(1, 'blue', 2)),
    ],
    regions: { 4: { black: 3 } },
    center: { red: 1 },
  }),
);
const view = match.view(0);
const about = (subject) => optionsAbout(view, 0, subject);

test.each([
  [regionSubject(4), 1, { type: 'lift', pawn: 0, region: 4 }],
  [regionSubject(4), 0, { type: 'treat', region: 4 }],
  [samplesSubject('red', 1), 1, { type: 'give', color: 'red' }],
  [samplesSubject('red', 0), 0, { type: 'handOver', color: 'red', other: 1, region: 2 }],
  [samplesSubject('blue', 2), 2, { type: 'send', color: 'blue', other: 1 }],
  [centerSubject('red'), 2, { type: 'sample', color: 'red' }],
  [eventSubject('airlift'), 1, { type: 'save', event: 'airlift' }],
  [seatSubject(1), 1, { type: 'luck', level: 'noEpidemic' }],
])('pointing at %j offers seat %i %j', (subject, to, wish) =>
  expect(about(subject)).toContainEqual({ to, wish }),
);

test('nothing is offered that would be over as soon as it was asked', () => {
  const subjects = [
    ...REGIONS.map(regionSubject),
    ...[0, 1, 2].flatMap((seat) => [seatSubject(seat), samplesSubject('red', seat)]),
    ...['red', 'blue'].map(centerSubject),
    ...['airlift', 'courier'].map(eventSubject),
  ];
  const isOver = (option) => rules.tasks.lapseOf(view, { ...option, from: 0, status: 'asked' }, []);
  expect(subjects.flatMap(about).filter(isOver)).toEqual([]);
});
