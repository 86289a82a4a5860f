// What On the Brink changes about the options, the deal, records and stored matches.
import { pandemic } from '.';
import { parseRecord, replay, writeRecord } from '../../records';
import { Match, parseSetup } from '../core';
import { englishTranslator } from '../core/english';
import release from '../testing/fixtures/release-0.1.0.json';
import { playAtRandom } from '../testing/properties';
import { EVENTS, isEpidemic, isEvent, isMutationCard, isStrainCard, unseenCards } from './rules';
import { expanded, factsOf, player, recordOf, scenario } from './testing/scenario';
import { addExpansionFields } from './upgrades';

const EVERYTHING = { brink: true, strain: true, mutation: true };

const deal = (seats, options, seed = 1) =>
  new Match(pandemic.rules, { seats, seed, setupData: { ...options, randomRoles: true } });

describe('options', () => {
  test.each([
    [2, { edition: 1, brink: true }, 'brink: this option needs the second edition'],
    [2, { edition: 1, strain: true }, 'strain: this option needs the second edition'],
    [2, { edition: 1, mutation: true }, 'mutation: this option needs the second edition'],
    [2, { edition: 1, epidemics: 7 }, 'epidemics: a seventh epidemic needs the second edition'],
    [5, { strain: true }, 'numPlayers: this game takes 2 to 4 players, or 5 with the option brink'],
    [6, { brink: true }, 'numPlayers: this game takes 2 to 5 players'],
    [2, { brink: 'yes' }, 'brink: expected boolean'],
    [2, { roles: ['medic', 'archivist'] }, 'roles[1]: expected a role'],
  ])('%d seats with %j are refused', (seats, setupData, error) => {
    expect(parseSetup(pandemic.rules, seats, setupData).error).toContain(error);
  });

  test('one that is false is as good as left out, even in the first edition', () => {
    const off = { edition: 1, brink: false, strain: false, mutation: false };
    expect(deal(2, off).G).toStrictEqual(deal(2, { edition: 1 }).G);
  });
});

describe('the deal', () => {
  test('has five hands of two, ten events, seven strain cards and the mutation’s five', () => {
    const { G } = deal(5, { ...EVERYTHING, epidemics: 7 });
    const { playerDeck } = G.secret;
    const hands = G.players.map(({ hand }) => hand);
    expect(hands.map(({ length }) => length)).toEqual([2, 2, 2, 2, 2]);
    expect([...hands.flat(), ...playerDeck].filter(isEvent)).toHaveLength(10);
    expect(new Set(playerDeck.filter(isStrainCard)).size).toBe(7);
    expect(playerDeck.filter(isEpidemic)).toHaveLength(7);
    expect(playerDeck.filter(isMutationCard)).toHaveLength(3);
    expect(G.playerPiles.map(({ size }) => size)).toEqual([9, 9, 8, 8, 8, 8, 8]);
    expect(G.infectionDiscard.slice(9)).toEqual(['mutation-1', 'mutation-2']);
  });

  test('tells nobody which events and strain cards are in the deck, nor does its record', () => {
    const match = deal(2, { ...EVERYTHING, openHands: false });
    const replayed = replay(parseRecord(writeRecord(pandemic, match))).match;
    for (const view of [match.view(null), replayed.view(null)]) {
      expect(unseenCards(view).filter(isEvent)).toEqual(EVENTS);
      expect(view).toMatchObject({ removed: [], eventsLeftOut: 9 });
    }
  });
});

describe('a record', () => {
  const withFirst = (...args) => ({ players: [player(...args), player('researcher')] });
  const five = ['medic', 'scientist', 'researcher', 'dispatcher', 'operations-expert'].map((role) =>
    player(role),
  );

  test.each([
    ['brink', { players: five }],
    ['brink', withFirst('archivist')],
    ['brink', withFirst('medic', ['borrowed-time'])],
    ['brink', withFirst('contingency-planner', [], { stored: 'special-orders' })],
    ['brink', { playerDiscard: ['new-assignment'] }],
    ['brink', { travelBan: 0 }],
    ['strain', { playerDeck: ['rate-effect'] }],
    ['strain', { strain: 'red' }],
    ['mutation', { playerDeck: ['mutation-spreads'] }],
    ['mutation', { infectionDiscard: ['mutation-1'] }],
    ['mutation', { cubes: { lima: { purple: 1 } } }],
    ['mutation', { cures: { purple: 'eradicated' } }],
    ['mutation', withFirst('field-operative', [], { specimens: { purple: 1 } })],
  ])('needs %s for %j', (option, position) => {
    const read = (rules) => () => parseRecord(recordOf({ rules, ...position }));
    expect(read(EVERYTHING)).not.toThrow();
    expect(read({ ...EVERYTHING, [option]: false })).toThrow(`"${option}": true`);
  });

  const eight = ['paris', 'london', 'madrid', 'essen', 'milan', 'lima', 'lagos', 'cairo'];
  const fourCures = { blue: 'cured', yellow: 'cured', black: 'cured', red: 'cured' };
  test.each([
    [{ rules: { edition: 1, strain: true } }, 'rules.strain: this option needs the second edition'],
    [{ rules: {}, actionsLeft: 5 }, 'actionsLeft: found 5, but the most is 4'],
    [{ actionsLeft: 9 }, 'actionsLeft'],
    [withFirst('medic', eight), 'players[0].hand'],
    [withFirst('medic', [], { specimens: { red: 1 } }), 'cannot keep specimens'],
    [
      { ...withFirst('field-operative', [], { specimens: { red: 1 } }), cures: { red: 'cured' } },
      'already cured',
    ],
    [withFirst('field-operative', [], { specimens: { purple: 13 } }), 'more than 12 purple'],
    [{ travelBan: 2 }, 'there is no seat 2'],
    [{ specialOrders: [3] }, 'there is no seat 3'],
    [{ strain: 'purple' }, 'position.strain'],
    [{ lostCubes: 4 }, 'needs a color in strain'],
    [{ strainEffects: ['rate-effect'] }, 'needs a color in strain'],
    [{ strain: 'red', strainEffects: ['hidden-pocket'] }, 'does not stay in force'],
    [
      { strain: 'red', strainEffects: ['rate-effect'], playerDeck: ['rate-effect'] },
      'listed twice',
    ],
    [{ cures: fourCures }, 'already over'],
  ])('is invalid with %j', (parts, message) => {
    expect(() => parseRecord(recordOf({ rules: EVERYTHING, ...parts }))).toThrow(message);
  });

  test('keeps a position in the middle of a turn, and what the table knows of it', () => {
    const { G } = expanded({
      players: [
        player('field-operative', ['mobile-hospital', 'special-orders', 'commercial-travel-ban']),
        player('contingency-planner', [], { stored: 'borrowed-time' }),
      ],
      cubes: { atlanta: { red: 3 } },
      strain: 'red',
      strainEffects: ['government-interference'],
      removed: ['unacceptable-loss'],
      lostCubes: 4,
      moves: [
        [0, 'mobileHospital'],
        [0, 'specialOrders', { pawn: 1 }],
        [0, 'commercialTravelBan'],
        [1, 'borrowedTime'],
        [0, 'collect', { color: 'red' }],
        [0, 'treat', { color: 'red' }],
      ],
    });
    const { start } = parseRecord({ format: 1, game: 'pandemic', ...pandemic.record.write(G) });
    expect(G).toMatchObject({ ...start, removed: expect.arrayContaining(start.removed) });
    expect(start.removed).toHaveLength(G.removed.length);
  });

  test('of the base game may give the defaults, and is written without them', () => {
    const { G } = scenario({ travelBan: null, strain: null, strainEffects: [], lostCubes: 0 });
    expect(JSON.stringify(pandemic.record.write(G))).not.toMatch(
      /brink|travelBan|strain|specimens|removed/,
    );
  });
});

test('a match stored before the expansion gets every field that a new deal has', () => {
  const { G } = deal(2, {});
  const stored = Object.fromEntries(
    Object.entries(G).filter(([key]) => release.pandemic.fields.G.includes(key)),
  );
  expect(addExpansionFields.state(stored)).toEqual(G);
});

test('every fact of a game with everything on has a sentence, and the summary shows what is in force', () => {
  const translator = englishTranslator(pandemic);
  const sentences = [1, 2, 3].flatMap((seed) => {
    const match = deal(5, { ...EVERYTHING, consent: 'ask', epidemics: 3 + seed }, seed);
    playAtRandom(pandemic, match, seed, () => {});
    return factsOf(match).map(pandemic.words(translator, match.G).fact);
  });
  expect(sentences.filter((text) => /[{}]|undefined|\w\.\w/.test(text))).toEqual([]);

  const { G } = expanded({
    players: [player('field-operative', [], { specimens: { purple: 2 } }), player('medic')],
    travelBan: 1,
    strain: 'red',
    strainEffects: ['rate-effect'],
  });
  expect(pandemic.summarize(translator, G)).toEqual(
    expect.arrayContaining([
      'Specimens: purple 2',
      'Strain: red. Cubes lost: 0.',
      'In force: Commercial Travel Ban, Rate Effect',
    ]),
  );
});
