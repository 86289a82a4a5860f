import { cubeSupply } from '../../rules';
import { expanded, factsOf, player, withPlayer } from '../../testing/scenario';

const END = [0, 'endActions'];
const guardInLima = {
  players: [player('quarantine-specialist', [], { city: 'lima' }), player('medic')],
};

/** The state after a draw of `cards`, before any infection card is flipped. */
const afterDrawing = (cards, position) =>
  expanded({ playerDeck: [...cards, 'osaka'], quietNight: true, moves: [END], ...position }).G;

describe('Virulent Strain', () => {
  const under = (card, position) =>
    expanded({ strain: 'blue', strainEffects: [card], ...position });

  test.each(['red', 'black'])('a tie goes to %s by chance, and purple does not count', (color) => {
    const cubes = { cairo: { black: 3, purple: 3 }, lima: { purple: 3 } };
    expect(afterDrawing(['rate-effect'], { cubes, chance: { strain: [color] } })).toMatchObject({
      strain: color,
      strainEffects: ['rate-effect'],
    });
  });

  test('of two epidemics in one draw, each card acts in its own', () => {
    const match = expanded({
      ...withPlayer('scientist', ['airlift']),
      strain: 'red',
      playerDeck: ['unacceptable-loss', 'slippery-slope'],
      moves: [END],
    });
    expect(match.G).toMatchObject({ step: 'betweenEpidemics', lostCubes: 4, strainEffects: [] });
    match.play(0, { name: 'pass' });
    expect(match.G).toMatchObject({ strainEffects: ['slippery-slope'], pendingCards: [] });
  });

  test('Chronic Effect spares a city that has a strain cube, and those that an outbreak reaches', () => {
    const cubes = { paris: { blue: 1 }, chicago: { blue: 3 } };
    const { G } = under('chronic-effect', {
      cubes,
      infectionDeck: ['paris', 'chicago'],
      moves: [END],
    });
    expect(G.cubes).toMatchObject({ paris: { blue: 2 }, montreal: { blue: 1 } });
  });

  test('Rate Effect rests while the strain is eradicated', () => {
    const position = { cures: { blue: 'eradicated' }, infectionDeck: ['paris', 'essen', 'lima'] };
    expect(under('rate-effect', { ...position, moves: [END] }).G.secret.infectionDeck).toEqual([
      'lima',
    ]);
  });

  test('Slippery Slope loses with six outbreaks behind, and the count stops at eight', () => {
    const position = { cubes: { paris: { blue: 3 } }, infectionDeck: ['paris'], moves: [END] };
    for (const outbreaks of [6, 7]) {
      expect(under('slippery-slope', { ...position, outbreaks }).G).toMatchObject({
        outbreaks: 8,
        result: { reason: 'outbreaks' },
      });
    }
  });

  test('Unacceptable Loss takes what the supply has, and leaves specimens alone', () => {
    const players = [player('field-operative', [], { specimens: { blue: 21 } }), player('medic')];
    const G = afterDrawing(['unacceptable-loss'], { players, strain: 'blue' });
    expect([G.lostCubes, cubeSupply(G, 'blue'), G.result]).toEqual([3, 0, null]);
  });

  test('Uncounted Populations reaches cities of any color, unless they are protected', () => {
    const cubes = { paris: { red: 1 }, santiago: { red: 1 }, cairo: { red: 2 } };
    expect(
      afterDrawing(['uncounted-populations'], { ...guardInLima, strain: 'red', cubes }).cubes,
    ).toEqual({
      ...cubes,
      paris: { red: 2 },
      beijing: { red: 3 },
    });
  });

  test.each([
    ['no strain city is discarded', ['paris']],
    ['every one is protected', ['lima', 'bogota']],
  ])('Hidden Pocket leaves the strain eradicated if %s', (_, infectionDiscard) => {
    const position = {
      ...guardInLima,
      strain: 'yellow',
      cures: { yellow: 'eradicated' },
      infectionDiscard,
    };
    expect(afterDrawing(['hidden-pocket'], position).cures).toEqual({ yellow: 'eradicated' });
  });

  describe('Government Interference', () => {
    const cubes = { atlanta: { blue: 3, red: 1 }, chicago: { blue: 3 } };
    const held = (role, hand, rest) =>
      under('government-interference', { ...withPlayer(role, hand), cubes, ...rest });
    const airlift = { name: 'airlift', pawn: 1, to: 'tokyo' };
    const drive = { name: 'drive', to: 'miami' };

    test.each([
      ['scientist', airlift],
      ['scientist', { name: 'directFlight', to: 'lima' }],
      ['dispatcher', { ...drive, pawn: 1 }],
      ['operations-expert', { name: 'operationsFlight', card: 'lima', to: 'tokyo' }],
    ])('stops the %s’s %j until he treats the strain', (role, move) => {
      const match = held(role, ['airlift', 'lima'], { moves: [[0, 'treat', { color: 'red' }]] });
      expect(match.play(0, move).code).toBe('pawnHeld');
      match.play(0, { name: 'treat', color: 'blue' });
      expect(match.play(0, move)).toBeNull();
    });

    const arriving = { cubes: { chicago: { blue: 3 } }, moves: [[0, 'drive', { to: 'chicago' }]] };
    const remotely = [0, 'remoteTreatment', { cubes: [{ city: 'atlanta', color: 'blue' }] }];
    test.each([
      ['Mobile Hospital', 'scientist', { ...arriving, mobileHospital: true }, undefined],
      ['containment', 'containment-specialist', arriving, 'pawnHeld'],
      ['a specimen', 'field-operative', { moves: [[0, 'collect', { color: 'blue' }]] }, 'pawnHeld'],
      ['Remote Treatment', 'scientist', { moves: [remotely] }, 'pawnHeld'],
    ])(
      'of the other ways to remove a cube, only the hospital frees a pawn: %s',
      (_, role, position, code) => {
        const match = held(role, ['remote-treatment', 'lima'], position);
        expect(match.play(0, { name: 'directFlight', to: 'lima' })?.code).toBe(code);
      },
    );

    test('an Airlift with no pawn to move opens no window', () => {
      expect(held('scientist', ['airlift'], { moves: [END] }).G.current).toBe(1);
    });

    test('a treatment counts from before the card was drawn, and for that turn only', () => {
      const match = expanded({
        ...withPlayer('scientist', ['airlift']),
        cubes,
        playerDeck: ['government-interference', 'osaka'],
        moves: [[0, 'treat', { color: 'blue' }], END],
      });
      expect(match.play(0, { ...airlift, pawn: 0 })).toBeNull();
      expect(match.play(1, drive).code).toBe('pawnHeld');
    });
  });
});

describe('Mutation', () => {
  const FOUR_CURES = { blue: 'cured', yellow: 'cured', black: 'cured', red: 'cured' };

  test('a threat fills the bottom city, with one outbreak if it had purple', () => {
    const G = afterDrawing(['mutation-threatens'], {
      infectionDeck: ['santiago'],
      cubes: { santiago: { purple: 1 } },
    });
    expect([G.outbreaks, G.cubes]).toEqual([1, { santiago: { purple: 3 }, lima: { purple: 1 } }]);
  });

  test.each([
    [['mutation-spreads', 'mutation-intensifies'], 3],
    [['mutation-intensifies', 'mutation-spreads'], 2],
  ])('%j act in the order drawn', (cards, purple) => {
    expect(afterDrawing(cards, { cubes: { tokyo: { purple: 1 } } }).cubes.tokyo).toEqual({
      purple,
    });
  });

  test.each([
    ['mutation-threatens', 'purple'],
    ['epidemic', 'yellow'],
  ])('%s discards the mutation cards that it meets at the bottom', (card, color) => {
    const G = afterDrawing([card], {
      infectionDeck: ['paris', 'lima', 'mutation-2', 'mutation-1'],
    });
    expect(G.cubes).toEqual({ lima: { [color]: 3 } });
    expect(G.secret.infectionDeck.at(-1)).toBe('paris');
  });

  test('an epidemic adds no purple', () => {
    expect(afterDrawing(['epidemic'], { cubes: { beijing: { purple: 1 } } }).cubes).toEqual({
      beijing: { purple: 1, red: 3 },
    });
  });

  test('purple follows a color that is eradicated, and the Quarantine Specialist stops it', () => {
    const cubes = { santiago: { purple: 1 }, sydney: { purple: 1 } };
    const { G } = expanded({ ...guardInLima, cubes, cures: { red: 'eradicated' }, moves: [END] });
    expect(G.cubes).toEqual({ ...cubes, sydney: { purple: 2 } });
  });

  test('once it is eradicated, its cards take nothing from the bottom', () => {
    const match = expanded({
      cures: { purple: 'eradicated' },
      playerDeck: ['mutation-spreads', 'mutation-threatens'],
      infectionDeck: ['mutation-1', 'mutation-2', 'lima'],
      moves: [END],
    });
    expect([match.G.cubes, match.G.secret.infectionDeck]).toEqual([{}, ['lima']]);
    expect(factsOf(match).filter(({ type }) => type === 'mutationIdle')).toHaveLength(4);
  });

  test('a thirteenth cube loses, and nothing more is drawn from the bottom', () => {
    const cubes = Object.fromEntries(
      ['paris', 'lima', 'cairo', 'essen'].map((city) => [city, { purple: 3 }]),
    );
    const G = afterDrawing(['mutation-spreads', 'epidemic'], { cubes });
    expect([G.result.reason, G.infectionDiscard, G.epidemics]).toEqual(['cubes', ['beijing'], 0]);
  });

  test('Resilient Population has no card to remove in it', () => {
    const match = expanded({
      ...withPlayer('scientist', ['resilient-population']),
      infectionDiscard: ['mutation-1'],
    });
    expect(match.play(0, { name: 'resilientPopulation', card: 'mutation-1' })).not.toBeNull();
    match.play(0, { name: 'endActions' });
    expect(match.G.infectionsDone).toBe(1);
  });

  test.each([
    [true, ['paris', 'lima', 'cairo'], 'cureAnyCards'],
    [true, ['paris', 'essen', 'cairo', 'tokyo'], 'noPurpleCity'],
    [false, ['paris', 'lima', 'cairo', 'tokyo'], 'noSuchDisease'],
  ])('with mutation %s, a cure with %j gives %s', (mutation, cards, code) => {
    const cubes = mutation ? { lima: { purple: 1 } } : {};
    const match = expanded({ ...withPlayer('scientist', cards), rules: { mutation }, cubes });
    expect(match.play(0, { name: 'cure', color: 'purple', cards }).code).toBe(code);
  });

  const lastCube = [{ city: 'atlanta', color: 'purple' }];
  test.each([
    ['a specimen', 'field-operative', [[0, 'collect', { color: 'purple' }]]],
    ['an event in a window', 'medic', [END, [0, 'remoteTreatment', { cubes: lastCube }]]],
    [
      'its cure',
      'scientist',
      [[0, 'cure', { color: 'purple', cards: ['atlanta', 'lima', 'cairo', 'tokyo'] }]],
    ],
  ])('with four cures, %s wins', (_, role, moves) => {
    const hand = ['remote-treatment', 'atlanta', 'lima', 'cairo', 'tokyo'];
    const { G } = expanded({
      ...withPlayer(role, hand),
      cures: FOUR_CURES,
      cubes: { atlanta: { purple: 1 } },
      moves,
    });
    expect(G).toMatchObject({ step: 'over', result: { won: true, reason: 'cures' } });
  });
});
