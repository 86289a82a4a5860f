import { blankSetup, checkSetup, recordOf } from '.';
import { CITIES } from '../games/pandemic/rules';
import { parseRecord } from '../records';
import { cureSetup, lineOf, pandemicSetup } from './testing/setups';

const { players } = pandemicSetup().position;
const spare = CITIES.filter((city) => !players.some(({ hand }) => hand.includes(city)));
const after = (discards, epidemics, rest) =>
  pandemicSetup({ playerDiscard: spare.slice(0, discards), epidemics, ...rest });
const codesOf = (diagnostics) => diagnostics.map(({ field, code }) => `${field} ${code}`);

test.each([
  [0, 0, [13, 1, 12, 1, 12, 1, 12, 1]],
  [12, 0, [1, 1, 12, 1, 12, 1, 12, 1]],
  [1, 1, [11, 0, 12, 1, 12, 1, 12, 1]],
  [13, 1, [11, 1, 12, 1, 12, 1]],
  [12, 2, [11, 0, 12, 1, 12, 1]],
])('after %d discards and %d epidemics, the piles are %j', (discards, epidemics, piles) => {
  const [{ playerPiles }] = lineOf(after(discards, epidemics)).views;
  expect(playerPiles.flatMap(({ size, epidemics }) => [size, epidemics])).toEqual(piles);
});

test('the infection cards named nowhere lie under those known to be on top', () => {
  const known = { infectionLayers: [['lima', 'cairo'], []], infectionRemoved: ['paris'] };
  const [{ infectionLayers }] = lineOf(after(1, 1, known)).views;
  expect([infectionLayers[0], infectionLayers[1].length]).toEqual([['cairo', 'lima'], 36]);
});

const events = ['airlift', 'forecast', 'borrowed-time', 'special-orders', 'new-assignment'];
test.each([
  ['position.players cardsMissing', blankSetup('pandemic')],
  ['position.playerDiscard cardsMissing', after(11, 2)],
  ['position.epidemics epidemicMissing', after(13, 0)],
  ['position.epidemics tooManyEpidemics', after(40, 5)],
  [
    'position.playerDiscard tooManyEvents',
    after(0, 0, { rules: { brink: true }, removed: events }),
  ],
  ['position.strain strainMissing', after(1, 1, { rules: { strain: true } })],
  ['position.playerDiscard cardTwice', pandemicSetup({ playerDiscard: ['paris'] })],
  ['position.infectionLayers cardTwice', pandemicSetup({ infectionLayers: [['seoul']] })],
  ['position.stations tooLong', pandemicSetup({ stations: spare.slice(0, 7) })],
  ['position.cures notEradicated', pandemicSetup({ cures: { red: 'eradicated' } })],
  ['position.cured allCured', cureSetup({ cured: ['red', 'blue', 'black', 'yellow'] })],
])('an impossible position: %s', (problem, setup) => {
  const { problems, line } = checkSetup(setup);
  expect([codesOf(problems), line]).toEqual([[problem], null]);
});

test.each([
  [[], pandemicSetup()],
  [[], pandemicSetup({ players: players.map((player) => ({ ...player, lent: ['airlift'] })) })],
  [[], cureSetup()],
  [['position.playerDiscard oddDraw'], after(1, 0)],
  [['position.infectionLayers infectionsMissing'], after(1, 1)],
  [['position.events eventsMissing'], blankSetup('the-cure')],
])('a position that can be played warns of %j', (warnings, setup) => {
  expect(codesOf(checkSetup(setup).warnings)).toEqual(warnings);
});

describe('a record with fillUnseen', () => {
  const secretOf = (setup, seed) =>
    parseRecord({ ...recordOf(setup), chance: { seed } }).start.secret;

  test('shuffles by its seed, under the cards that it lists', () => {
    const setup = pandemicSetup({ playerDeck: ['airlift', 'epidemic'], infectionDeck: ['lima'] });
    const { playerDeck, infectionDeck } = secretOf(setup, 1);
    expect([playerDeck.slice(0, 2), infectionDeck[0]]).toEqual([['airlift', 'epidemic'], 'lima']);
    expect([new Set(playerDeck).size, playerDeck.indexOf('epidemic', 2) >= 13]).toEqual([46, true]);
    expect(secretOf(setup, 1)).toEqual({ playerDeck, infectionDeck });
    expect(secretOf(setup, 2).playerDeck).not.toEqual(playerDeck);
  });

  test('keeps the events that were bought at the bottom', () => {
    const { start } = parseRecord(recordOf(cureSetup({ eventDeck: ['hazmat-suit'], buried: 1 })));
    expect([start.unseenEvents.length, start.buriedEvents]).toEqual([6, ['hazmat-suit']]);
  });

  test.each([
    [{ playerDeck: ['epidemic', 'epidemic'] }, /playerDeck\[1\]: "epidemic" cannot lie/],
    [{ rules: { epidemics: undefined } }, /rules\.epidemics: expected 4, 5, 6 or 7/],
  ])('is refused with %j', (parts, message) => {
    expect(() => secretOf(pandemicSetup(parts), 1)).toThrow(message);
  });
});
