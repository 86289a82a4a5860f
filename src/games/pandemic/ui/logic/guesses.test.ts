import { expanded, player } from '../../testing/scenario';
import { whyNoShare } from './controls';
import { guessesNamed } from './guesses';

const viewOf = ({ consent = 'ask', hand = ['lima'], ...position } = {}) =>
  expanded({
    rules: { openHands: false, consent },
    players: [player('epidemiologist', ['paris']), player('medic', hand), player('scientist')],
    playerDeck: ['osaka', 'airlift'],
    ...position,
  }).view(0);

const asked = (view, name) => guessesNamed(view, 0, name).map(({ from, card }) => [from, card]);

test('a teammate with untold cards can be asked for any that the move could take', () => {
  const view = viewOf({ hand: ['atlanta'] });
  expect(asked(view, 'take')).toEqual([[1, 'atlanta']]);
  expect(asked(view, 'consult')).toEqual([
    [1, 'atlanta'],
    [1, 'osaka'],
  ]);
  expect(asked(view, 'give')).toEqual([]);
});

test('nobody guesses where consent is assumed', () => {
  expect(asked(viewOf({ consent: 'assume' }), 'consult')).toEqual([]);
});

test('Share says why not, if the card is known to lie elsewhere', () => {
  const view = viewOf({ playerDiscard: ['atlanta'] });
  expect([asked(view, 'take'), whyNoShare(view, 0).code]).toEqual([[], 'otherLacksCard']);
});
