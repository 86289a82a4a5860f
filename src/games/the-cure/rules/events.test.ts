import { buy, offering, outcomeOf, rolling, testOutcomes } from '../testing/scenario';

const airlift = buy('airlift', { pawn: 0, to: 4 });

describe('buying', () => {
  testOutcomes([
    [
      'returns the chosen dice, and turns up the next event',
      offering('airlift', { cdc: { red: 1, yellow: 1 }, moves: [airlift] }),
      {
        cdc: { red: 1, yellow: 0 },
        bag: { yellow: 12 },
        events: ['courier'],
        buriedEvents: ['airlift'],
        players: [{ region: 4 }, {}],
        undoableBy: null,
      },
    ],
    [
      'the last event brings it straight back',
      offering('airlift', { eventDeck: [], moves: [airlift] }),
      { events: ['airlift'], buriedEvents: [] },
    ],
    [
      'needs the event face up',
      offering('courier', { moves: [airlift] }),
      { refused: 'notFaceUp' },
    ],
    [
      'needs dice in the CDC',
      offering('airlift', { cdc: {}, moves: [airlift] }),
      { refused: 'tooDear' },
    ],
    [
      'needs the named dice',
      offering('airlift', { cdc: { red: 1 }, moves: [airlift] }),
      { refused: 'noDice' },
    ],
    [
      'takes the exact price',
      offering('quiet-night', { moves: [buy('quiet-night', { pay: ['yellow'] })] }),
      { refused: 'wrongPayment' },
    ],
    [
      'waits while a roll is being resolved',
      rolling(
        ['biohazard'],
        [airlift],
        offering('airlift', { events: ['airlift', 'hazmat-suit'] }),
      ),
      { refused: 'waiting.biohazard' },
    ],
    [
      'an effect twice over is refused',
      offering('quiet-night', { quietNight: true, moves: [buy('quiet-night')] }),
      { refused: 'inEffect' },
    ],
  ]);

  test('no view shows the order of the deck', () => {
    const viewWith = (eventDeck) => outcomeOf({ eventDeck }).match.view(0);
    expect(viewWith(['airlift', 'courier'])).toEqual(viewWith(['courier', 'airlift']));
  });
});
