import { cubeSupply, legalMovesNamed } from '../../rules';
import { expanded, factsOf, player, withPlayer } from '../../testing/scenario';

const END = [0, 'endActions'];
const holding = (...hand) => withPlayer('scientist', hand);

test.each([
  'borrowed-time',
  'mobile-hospital',
  'special-orders',
  'rapid-vaccine-deployment',
  're-examined-research',
  'remote-treatment',
])('%s opens no window when it cannot be played', (card) => {
  const { G } = expanded({ ...holding(card), infectionDeck: [], moves: [END] });
  expect(G).toMatchObject({ step: 'actions', current: 1 });
});

describe('Commercial Travel Ban', () => {
  test('ends an Infect step that has flipped enough', () => {
    const moves = [END, [0, 'pass'], [0, 'commercialTravelBan']];
    const { G } = expanded({ ...holding('commercial-travel-ban'), moves });
    expect([G.current, G.travelBan, G.infectionDiscard]).toEqual([1, 0, ['santiago']]);
  });

  test('leaves Rate Effect its card', () => {
    const { G } = expanded({
      travelBan: 0,
      strain: 'yellow',
      strainEffects: ['rate-effect'],
      moves: [END],
    });
    expect(G.infectionDiscard).toEqual(['santiago', 'sydney']);
  });

  test.each([
    [1, 'stillInForce'],
    [null, undefined],
  ])('with travelBan %s, retrieving it gives %s', (travelBan, code) => {
    const card = 'commercial-travel-ban';
    const match = expanded({
      ...withPlayer('contingency-planner'),
      travelBan,
      playerDiscard: [card],
    });
    expect(match.play(0, { name: 'retrieve', card })?.code).toBe(code);
  });
});

describe('Mobile Hospital', () => {
  const afterDrive = (role, miami, drive) =>
    expanded({
      ...withPlayer(role),
      mobileHospital: true,
      cubes: { miami },
      moves: [[0, 'drive', { to: 'miami', ...drive }]],
    }).G.cubes.miami;

  test.each([
    ['a tie goes by the order of the colors', 'scientist', { red: 1, yellow: 1 }, {}, { red: 1 }],
    [
      'a color that is not there is ignored',
      'scientist',
      { red: 2, blue: 1 },
      { color: 'black' },
      { red: 1, blue: 1 },
    ],
    ['the role acts first', 'containment-specialist', { red: 2, blue: 1 }, {}, { red: 1 }],
    ['the Medic takes one cube too', 'medic', { red: 3 }, {}, { red: 2 }],
    ['another’s pawn takes none', 'dispatcher', { red: 1 }, { pawn: 1 }, { red: 1 }],
  ])('%s', (_, role, before, drive, after) =>
    expect(afterDrive(role, before, drive)).toEqual(after),
  );

  test('a color is offered only where there is a choice, and only this turn', () => {
    const match = expanded({
      mobileHospital: true,
      cubes: { miami: { red: 1, blue: 1 }, chicago: { blue: 2 } },
    });
    const colors = (seat) =>
      legalMovesNamed(match.G, seat, 'drive').flatMap(({ color }) => color ?? []);
    expect(colors(0)).toEqual(['blue', 'red']);
    match.play(0, { name: 'endActions' });
    expect(colors(1)).toEqual([]);
  });
});

describe('New Assignment', () => {
  const assign = (role, seat = 0) => [1, 'newAssignment', { seat, role }];
  const table = (first, rest) =>
    expanded({ players: [first, player('researcher', ['new-assignment'])], ...rest });

  test('needs a free role, and the consent of its player', () => {
    const match = table(player('medic'), { rules: { consent: 'ask' } });
    const play = (role) => match.play(1, { name: 'newAssignment', seat: 0, role });
    expect([play('medic').code, play('researcher').code]).toEqual(['roleTaken', 'roleTaken']);
    play('archivist');
    expect(match.G).toMatchObject({ step: 'consent', waitingFor: [0] });
    match.play(0, { name: 'accept' });
    expect(match.G.players[0].role).toBe('archivist');
  });

  test('discards a stored event', () => {
    const { G } = table(player('contingency-planner', [], { stored: 'airlift' }), {
      moves: [assign('medic')],
    });
    expect([G.players[0].stored, G.playerDiscard]).toEqual([null, ['new-assignment', 'airlift']]);
  });

  test('returns specimens', () => {
    const { G } = table(player('field-operative', [], { specimens: { red: 2, purple: 1 } }), {
      moves: [assign('medic')],
    });
    expect([G.players[0].specimens, cubeSupply(G, 'red')]).toEqual([{}, 24]);
  });

  test.each([
    ['medic', { atlanta: { red: 2 } }, 'eradicated'],
    ['containment-specialist', { atlanta: { red: 2, blue: 2 } }, 'cured'],
  ])('a new %s leaves %j', (role, cubes, blue) => {
    const board = { cubes: { atlanta: { red: 2, blue: 2 } }, cures: { blue: 'cured' } };
    const { G } = table(player('scientist'), { ...board, moves: [assign(role)] });
    expect([G.cubes, G.cures.blue]).toEqual([cubes, blue]);
  });

  test('a former Archivist with eight cards discards', () => {
    const hand = ['paris', 'london', 'madrid', 'essen', 'milan', 'lima', 'lagos', 'cairo'];
    expect(table(player('archivist', hand), { moves: [assign('medic')] }).G.step).toBe('discard');
  });

  test('a Generalist keeps his five actions, and gains none by coming back', () => {
    const retrieve = [0, 'retrieve', { card: 'new-assignment' }];
    const back = [0, 'newAssignment', { seat: 0, role: 'generalist' }];
    const { G } = table(player('generalist'), {
      moves: [assign('contingency-planner'), retrieve, back],
    });
    expect([G.players[0].role, G.actionsLeft, G.players[0].stored]).toEqual([
      'generalist',
      4,
      null,
    ]);
  });

  test.each([
    ['off turn', [assign('generalist', 1)]],
    ['after the draw', [END, assign('generalist')]],
  ])('a new Generalist %s gives nobody an action', (_, moves) => {
    const types = factsOf(table(player('medic'), { moves })).map(({ type }) => type);
    expect(types).toContain('roleChanged');
    expect(types).not.toContain('actionsGained');
  });
});

describe('Rapid Vaccine Deployment', () => {
  const cards = ['beijing', 'shanghai', 'bangkok', 'jakarta'];
  const cubes = { tokyo: { red: 3 }, osaka: { red: 3 }, sydney: { red: 1 }, lima: { yellow: 1 } };
  const afterCure = (rest) =>
    expanded({
      players: [
        player('scientist', [...cards, 'airlift']),
        player('medic', ['rapid-vaccine-deployment']),
        player('researcher', ['paris']),
      ],
      cubes,
      moves: [[0, 'cure', { color: 'red', cards }]],
      ...rest,
    });
  const deploy = (...cities) => ({ name: 'rapidVaccineDeployment', cities });

  test.each([
    [[], 'cubeCount'],
    [['tokyo', 'tokyo', 'tokyo', 'osaka', 'osaka', 'osaka'], 'cubeCount'],
    [['sydney', 'sydney'], 'tooFewCubes'],
    [['lima'], 'noCubes'],
    [['tokyo', 'sydney'], 'notOneGroup'],
    [['osaka', 'tokyo', 'osaka'], undefined],
  ])('%j gives %s', (cities, code) =>
    expect(afterCure().play(1, deploy(...cities))?.code).toBe(code),
  );

  test('lists each group once', () => {
    // Up to three from each of two linked cities, less none and all six; or Sydney's one.
    expect(legalMovesNamed(afterCure().G, 1, 'rapidVaccineDeployment')).toHaveLength(4 * 4 - 2 + 1);
  });

  test('its window allows nothing else, and a pass closes it for good', () => {
    const match = afterCure();
    expect(match.G).toMatchObject({ step: 'afterCure', waitingFor: [1] });
    expect(match.play(0, { name: 'airlift', pawn: 0, to: 'lima' }).code).toBe('waiting.afterCure');
    expect(match.play(0, { name: 'endActions' }).code).toBe('waiting.afterCure');
    match.play(1, { name: 'pass' });
    expect(match.G).toMatchObject({ step: 'actions', actionsLeft: 3, undoableBy: null });
    expect(match.play(1, deploy('tokyo')).code).toBe('onlyAfterCure');
  });

  test('no window follows a cure that leaves no cube, or that wins', () => {
    expect(afterCure({ cubes: { atlanta: { red: 2 } } }).G.step).toBe('actions');
    const cures = { blue: 'cured', yellow: 'cured', black: 'cured' };
    expect(afterCure({ cures }).G.step).toBe('over');
  });

  test('with hidden hands, the others do not learn who holds it, and the cure stands', () => {
    const match = afterCure({ rules: { openHands: false } });
    expect([0, 1, 2, null].map((seat) => match.view(seat).waitingFor)).toEqual([[], [1], [], []]);
    expect(match.play(0, { name: 'undo' }).code).toBe('nothingToUndo');
  });
});

test('Re-examined Research takes a discarded city card, with the receiver’s consent, in sight of all', () => {
  const rules = { openHands: false, consent: 'ask' };
  const match = expanded({ ...holding('re-examined-research'), rules, playerDiscard: ['lima'] });
  const play = (card) => match.play(0, { name: 'reexaminedResearch', seat: 1, card });
  expect(play('paris').code).toBe('notDiscarded');
  play('lima');
  match.play(1, { name: 'accept' });
  expect(match.view(null).players[1].hand).toEqual(['lima']);
});

test('a hand that is overfilled between two epidemics is cut before the second', () => {
  const full = ['paris', 'essen', 'milan', 'madrid', 'london', 'cairo', 'delhi'];
  const match = expanded({
    rules: { strain: false },
    players: [player('scientist', ['re-examined-research']), player('medic', full)],
    playerDeck: ['epidemic', 'epidemic'],
    playerDiscard: ['lima'],
    moves: [END, [0, 'reexaminedResearch', { seat: 1, card: 'lima' }]],
  });
  expect(match.G).toMatchObject({ step: 'discard', waitingFor: [1], epidemics: 1 });
  match.play(1, { name: 'discard', card: 'paris' });
  expect(match.G.epidemics).toBe(2);
});

test.each([
  [['lima', 'lima'], undefined],
  [['paris', 'paris'], 'tooFewCubes'],
  [['lima', 'lima', 'paris'], 'cubeCount'],
  [[], 'cubeCount'],
])('Remote Treatment of %j gives %s', (cities, code) => {
  const match = expanded({
    ...holding('remote-treatment'),
    cubes: { lima: { red: 3 }, paris: { red: 1 } },
  });
  const cubes = cities.map((city) => ({ city, color: 'red' }));
  expect(match.play(0, { name: 'remoteTreatment', cubes })?.code).toBe(code);
});

describe('Special Orders', () => {
  const players = [
    player('operations-expert', ['special-orders', 'lima']),
    player('medic'),
    player('researcher'),
  ];
  const orders = (pawn) => ({ name: 'specialOrders', pawn });
  const drive = (pawn) => ({ name: 'drive', pawn, to: 'miami' });

  test('lends one other pawn for this turn, whose owner is asked for each journey', () => {
    const match = expanded({ players, rules: { consent: 'ask' } });
    expect(match.play(0, orders(0)).code).toBe('ownPawn');
    match.play(0, orders(1));
    expect(match.play(0, drive(2)).code).toBe('wrongRole');
    expect(match.play(0, { ...drive(1), name: 'rendezvous' }).code).toBe('wrongRole');
    match.play(0, drive(1));
    expect(match.G).toMatchObject({ step: 'consent', waitingFor: [1] });
    match.play(1, { name: 'accept' });
    match.play(0, { name: 'endActions' });
    expect(match.G).toMatchObject({ specialOrders: [], players: [{}, { city: 'miami' }, {}] });
  });

  test('played again by the Planner, lends a second pawn', () => {
    const { G } = expanded({
      players: players.with(0, player('contingency-planner', ['special-orders'])),
      moves: [
        [0, 'specialOrders', { pawn: 1 }],
        [0, 'retrieve', { card: 'special-orders' }],
        [0, 'specialOrders', { pawn: 2 }],
      ],
    });
    expect(G.specialOrders).toEqual([1, 2]);
  });
});
