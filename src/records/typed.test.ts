// Records as people type them.
import { parseRecord, replay, reportOn, toPlaythrough } from '.';
import da from '../games/pandemic/locales/da.json';
import de from '../games/pandemic/locales/de.json';
import en from '../games/pandemic/locales/en.json';
import nl from '../games/pandemic/locales/nl.json';
import { CITIES } from '../games/pandemic/rules';
import { spelling } from '../games/pandemic/spelling';
import { player, recordOf } from '../games/pandemic/testing/scenario';

test.each(Object.entries({ en, de, nl, da }))(
  'every city can be written as in %s',
  (_, { card }) => {
    const typed = CITIES.map((city) => ` ${card[city].toUpperCase()}\u00a0`.normalize('NFD'));
    expect(typed.map(spelling.value)).toEqual(CITIES);
    expect(spelling.key(card.montreal_edition1)).toBe('montreal');
  },
);

test('a name can stand wherever an id can, and a seed is no name', () => {
  function play([paulo, petersburg, minh], role) {
    const record = parseRecord(
      recordOf({
        players: [player(role, [petersburg], { city: paulo }), player('scientist')],
        cubes: { [minh]: { red: 2 } },
        stations: [minh],
        playerDeck: ['epidemic', minh],
        playerDiscard: [paulo],
        infectionDeck: [minh, paulo],
        infectionLayers: [[minh], [paulo]],
        infectionDiscard: [petersburg],
        chance: { seed: 'Paris', intensify: [[paulo, petersburg]] },
        moves: [
          [0, 'directFlight', { to: petersburg }],
          [0, 'endActions'],
        ],
      }),
    );
    return { seed: record.seed, ...reportOn(record.game, replay(record)) };
  }
  const typed = play([' São Paulo', 'ST. PETERSBURG ', 'ho chi minh city'], 'Operations Expert');
  expect(typed).toEqual(
    play(['sao-paulo', 'st-petersburg', 'ho-chi-minh-city'], 'operations-expert'),
  );
  expect(typed).toMatchObject({ seed: 'Paris', refused: null, position: { current: 1 } });
});

test('a move that is named in talk is not taken for its card', () => {
  const remark = { kind: 'suggest', to: 1, suggestion: { type: 'oneQuietNight' }, gain: 0.1 };
  const moves = [[0, 'say', { remark }]];
  expect(parseRecord(recordOf({ moves })).moves).toEqual(moves);
});

test('a city whose cubes are listed under two spellings is refused', () => {
  const cubes = { Paris: { blue: 1 }, paris: { blue: 2 } };
  expect(() => parseRecord(recordOf({ cubes }))).toThrow('position.cubes: "paris" is listed twice');
});

const decks = (player, infection) => ({
  playerDeck: CITIES.slice(0, player),
  infectionDeck: CITIES.slice(0, infection),
});
const { players } = recordOf({}).position;
test.each([
  [['playerDeck shortDeck', 'infectionDeck shortDeck', 'playerDeck lastTurn'], decks(0, 0)],
  [['playerDeck shortDeck'], decks(12, 48)],
  [['playerDeck unlistedCards'], decks(47, 48)],
  [['playerDeck unlistedCards'], { ...decks(4, 48), playerDiscard: CITIES.slice(8) }],
  [['infectionDeck shortDeck'], decks(48, 4)],
  [['infectionDeck unlistedCards'], decks(48, 45)],
  [['playerDeck lastTurn'], { ...decks(1, 48), playerDiscard: CITIES.slice(1) }],
  [[], decks(48, 46)],
  [['outbreak ignored'], { ...decks(48, 48), outbreak: 7 }],
  [
    ['players[1].cards ignored'],
    { ...decks(48, 48), players: players.with(1, { ...players[1], cards: ['paris'] }) },
  ],
])('a position warns of %j', (expected, position) => {
  const { warnings } = toPlaythrough(parseRecord(recordOf(position)));
  expect(warnings.map(({ field, code }) => `${field} ${code}`)).toEqual(
    expected.map((warning) => `position.${warning}`),
  );
});

test('The Cure’s roles, events, colors and faces can be written as names', () => {
  function read(role, event, color, face) {
    const position = {
      players: [role, 'scientist'].map((role) => ({ role, region: 1 })),
      ...{ events: [event], regions: { 1: { [color]: 2 } }, cured: [color] },
    };
    return parseRecord({ format: 1, game: 'the-cure', position, chance: { faces: [face] } });
  }
  expect(read(' Medic', 'Quiet Night', 'RED', 'Sail / Treat')).toEqual(
    read('medic', 'quiet-night', 'red', 'sail/treat'),
  );
});
