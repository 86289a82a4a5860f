import { cubeSupply, fareFor, legalMoves } from '../../rules';
import { expanded, factsOf, player, withPlayer } from '../../testing/scenario';

const HIDDEN = { openHands: false };
const END = [0, 'endActions'];

describe('the Archivist', () => {
  const archive = { name: 'archive' };

  test('takes only the card of her city, once a turn, and everyone knows that she has it', () => {
    const match = expanded({
      ...withPlayer('archivist'),
      rules: HIDDEN,
      playerDiscard: ['chicago', 'montreal'],
    });
    expect(match.play(0, archive).code).toBe('notDiscarded');
    match.play(0, { name: 'drive', to: 'chicago' });
    expect(match.play(0, archive)).toBeNull();
    expect(match.view(1).players[0].hand).toEqual(['chicago']);
    match.play(0, { name: 'drive', to: 'montreal' });
    expect(match.play(0, archive).code).toBe('powerUsed');
  });

  test('discards with nine cards', () => {
    const hand = ['paris', 'london', 'madrid', 'essen', 'milan', 'lima', 'lagos', 'cairo'];
    const match = expanded({
      ...withPlayer('archivist', hand),
      playerDiscard: ['atlanta'],
      moves: [[0, 'archive']],
    });
    expect(match.G).toMatchObject({ step: 'discard', waitingFor: [0] });
  });
});

describe('the Epidemiologist', () => {
  const players = [player('epidemiologist'), player('medic', ['lima'])];
  const consult = (card) => ({ name: 'consult', from: 1, card });

  test('consults only in her own turn, and only in her city', () => {
    expect(expanded({ players, current: 1 }).play(0, consult('lima')).code).toBe('notYourTurn');
    const apart = expanded({ players, moves: [[0, 'drive', { to: 'miami' }]] });
    expect(apart.play(0, consult('lima')).code).toBe('notTogether');
  });

  test('may ask for any unseen card, and keeps her power if the answer is no', () => {
    const match = expanded({ players, rules: { ...HIDDEN, consent: 'ask' } });
    expect(match.play(0, consult('paris'))).toBeNull();
    expect(match.play(1, { name: 'accept' }).code).toBe('cardNotHeld');
    match.play(1, { name: 'decline' });
    match.play(0, consult('lima'));
    match.play(1, { name: 'accept' });
    expect(match.G).toMatchObject({ actionsLeft: 4, players: [{ hand: ['lima'] }, { hand: [] }] });
  });
});

describe('the Field Operative', () => {
  const reds = ['shanghai', 'bangkok', 'jakarta', 'kolkata'];
  const operative = (specimens, hand = []) => player('field-operative', hand, { specimens });

  test('collects one uncured cube a turn, which leaves the supply as it was', () => {
    const cubes = { atlanta: { blue: 2, red: 1 } };
    const match = expanded({ ...withPlayer('field-operative'), cubes, cures: { red: 'cured' } });
    const collect = (color) => match.play(0, { name: 'collect', color })?.code;
    expect([collect('red'), collect('black'), collect('blue'), collect('blue')]).toEqual([
      'alreadyCured',
      'noCubes',
      undefined,
      'powerUsed',
    ]);
    expect([match.G.players[0].specimens, cubeSupply(match.G, 'blue')]).toEqual([{ blue: 1 }, 22]);
  });

  test.each([
    [2, [], 'tooFewSpecimens'],
    [3, [], undefined],
    [3, ['complex-molecular-structure'], 'cureCards'],
  ])('with %d specimens and %j, three cards give %s', (red, strainEffects, code) => {
    const players = [operative({ red }, reds), player('medic')];
    const match = expanded({ players, strain: 'red', strainEffects });
    const cure = { name: 'cure', color: 'red', specimens: true, cards: reds.slice(0, 3) };
    expect(legalMoves(match.G, 0).filter(({ name }) => name === 'cure')).toEqual(
      code ? [] : [cure],
    );
    expect(match.play(0, cure)?.code).toBe(code);
  });

  test('gives back the specimens of a color that a teammate cures', () => {
    const cards = ['paris', 'london', 'madrid', 'essen'];
    const players = [player('scientist', cards), operative({ blue: 2, red: 1 })];
    const { G } = expanded({ players, moves: [[0, 'cure', { color: 'blue', cards }]] });
    expect([G.players[1].specimens, G.cures]).toEqual([{ red: 1 }, { blue: 'eradicated' }]);
  });

  test.each([
    [3, null, { yellow: 1 }],
    [1, { won: false, reason: 'cubes' }, {}],
  ])('with an empty supply, %d specimens face a need of two', (yellow, result, left) => {
    const { G } = expanded({
      players: [operative({ yellow }), player('medic')],
      strain: 'yellow',
      strainEffects: ['chronic-effect'],
      lostCubes: 24 - yellow,
      moves: [END],
    });
    expect([G.result, G.players[0].specimens]).toEqual([result, left]);
  });
});

describe('the Troubleshooter', () => {
  const players = [player('scientist'), player('troubleshooter')];
  const infectionDeck = [
    'santiago',
    'sydney',
    'tokyo',
    'mutation-1',
    'beijing',
    'lima',
    'cairo',
    'essen',
  ];
  const previews = (match) =>
    factsOf(match).flatMap(({ type, cards }) => (type === 'previewed' ? [cards] : []));

  test.each([
    ['the rate', {}, ['tokyo', 'mutation-1']],
    [
      'a higher rate',
      { epidemics: 3, infectionDeck: infectionDeck.toSpliced(3, 1) },
      ['beijing', 'lima', 'cairo'],
    ],
    ['a ban that goes on', { travelBan: 0 }, ['sydney']],
    ['a ban that ends now', { travelBan: 1 }, ['sydney', 'tokyo']],
    [
      'Rate Effect aside',
      { strain: 'red', strainEffects: ['rate-effect'] },
      ['mutation-1', 'beijing'],
    ],
  ])('shows the table the coming flips: %s', (_, position, cards) => {
    const match = expanded({ players, infectionDeck, moves: [END], ...position });
    expect(previews(match)).toEqual([cards]);
    expect(match.view(null).infectionLayers.slice(0, -1)).toEqual(cards.map((card) => [card]));
  });

  test('shows nothing before a quiet night', () => {
    const holder = player('scientist', ['one-quiet-night']);
    const moves = [END, [0, 'pass'], [0, 'oneQuietNight']];
    const match = expanded({ players: players.with(0, holder), infectionDeck, moves });
    expect([match.G.current, previews(match)]).toEqual([1, []]);
  });

  test('shows the card for any pawn that she flies, but pays for a charter', () => {
    const match = expanded({
      rules: HIDDEN,
      players: [player('troubleshooter', ['lima', 'atlanta']), player('medic')],
      specialOrders: [1],
    });
    const flight = { name: 'directFlight', to: 'lima', pawn: 1 };
    expect(fareFor(match.G, 0, flight)).toBeUndefined();
    expect(match.play(0, { ...flight, to: 'paris' }).code).toBe('cardNotHeld');
    match.play(0, flight);
    match.play(0, { name: 'charterFlight', to: 'tokyo' });
    expect(match.view(1)).toMatchObject({
      players: [{ city: 'tokyo', hand: ['lima'], unseen: 0 }, { city: 'lima' }],
      playerDiscard: ['atlanta'],
    });
  });
});
