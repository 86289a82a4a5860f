import { player, recordOf } from '../games/pandemic/testing/scenario';
import { InvalidRecord, readRecord, replay, reportOn } from '.';

const encode = (text) => new TextEncoder().encode(text);
function play(text) {
  const record = readRecord(encode(text));
  return reportOn(record.game, replay(record));
}

const EPIDEMIC = { playerDeck: ['epidemic', 'osaka'], moves: [[0, 'endActions']] };
const yellows = ['lima', 'bogota', 'miami', 'lagos', 'kinshasa', 'khartoum', 'santiago', 'cairo'];
const cubes = Object.fromEntries(yellows.map((city) => [city, { yellow: 3 }]));

test.each([
  [{ ...recordOf(), format: 2 }, /format: .*found 2/],
  [{ ...recordOf(), game: 'chess' }, /game: .*"chess"/],
  [{ ...recordOf(), position: undefined }, /position: .*nothing/],
  [recordOf({ cubes: { atlantis: { red: 1 } } }), /position\.cubes: .*"atlantis"\.$/],
  [recordOf({ cubes: { lima: { green: 1 } } }), /position\.cubes\.lima.*green/],
  [recordOf({ cubes: { lima: { red: 4 } } }), /position\.cubes\.lima\.red: .*found 4/],
  [recordOf({ cubes: { ...cubes, paris: { yellow: 1 } } }), /position\.cubes: 25 yellow/],
  [recordOf({ playerDiscard: ['osaka'] }), /playerDiscard: .*"osaka" is listed twice/],
  [recordOf({ infectionDiscard: ['tokyo'] }), /infectionDiscard: .*"tokyo" is listed twice/],
  [recordOf({ players: [player('medic'), player('medic')] }), /players: .*"medic"/],
  [recordOf({ current: 2 }), /current: .*2/],
  [recordOf({ playerPiles: [{ size: 4, epidemics: 1 }] }), /playerPiles/],
  [recordOf({ infectionLayers: [['tokyo']] }), /infectionLayers/],
  [recordOf({ moves: [['0', 'pass']] }), /moves\[0\]\[0\]: .*"0"/],
  [recordOf({ ...EPIDEMIC, chance: { intensify: [['lima']] } }), /chance\.intensify.*lima/],
])('an invalid record names the field and the value: %#', (record, message) => {
  expect(() => play(JSON.stringify(record))).toThrow(InvalidRecord);
  expect(() => play(JSON.stringify(record))).toThrow(message);
});

test.each([
  ['broken', '{"format": 1,', /not JSON/],
  ['oversized', ' '.repeat(10_000_001), /limit of 10000000 bytes/],
  ['deeply nested', '['.repeat(100_000) + ']'.repeat(100_000), /expected object/],
])('a %s file is refused with its cause', (_, text, message) => {
  expect(() => play(text)).toThrow(message);
});

test.each([
  ['notJson', ''],
  ['tooLarge', ' '.repeat(10_000_001)],
  ['format', '{ "name": "something else" }'],
  ['game', JSON.stringify({ ...recordOf(), game: 'chess' })],
  ['moves', JSON.stringify(recordOf({ moves: Array(30_001).fill([0, 'pass']) }))],
  ['position', JSON.stringify(recordOf({ current: 2 }))],
  ['chance', JSON.stringify(recordOf({ chance: { ifPossible: { intensify: [['atlantis']] } } }))],
  ['chance', JSON.stringify(recordOf({ ...EPIDEMIC, chance: { intensify: [['lima']] } }))],
])('a refusal tells its kind of cause: %s', (fault, text) => {
  expect(() => play(text)).toThrow(expect.objectContaining({ fault }));
});

test('a byte-order mark, CRLF, indentation and unknown fields change nothing', () => {
  const record = recordOf(EPIDEMIC);
  const saved = JSON.stringify({ ...record, note: 'mine' }, null, '\t').replaceAll('\n', '\r\n');
  expect(play(`\uFEFF${saved}`)).toEqual(play(JSON.stringify(record)));
});

test('chance that is not listed comes from the seed', () => {
  const infectionDiscard = ['paris', 'lima', 'cairo', 'essen', 'milan', 'lagos'];
  const deckAfter = (seed) =>
    play(JSON.stringify(recordOf({ ...EPIDEMIC, infectionDiscard, chance: { seed } }))).position;
  expect(deckAfter(1)).toEqual(deckAfter(1));
  expect(deckAfter(1)).not.toEqual(deckAfter(2));
});

test('a replay stops at an illegal move, and says why', () => {
  const moves = [
    [0, 'drive', { to: 'miami' }],
    [1, 'endActions'],
    [0, 'endActions'],
  ];
  expect(play(JSON.stringify(recordOf({ moves })))).toMatchObject({
    refused: { index: 1, reason: 'It is Player 1’s turn.' },
    position: { actionsLeft: 3 },
  });
});
