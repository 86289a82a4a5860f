import { readJournal } from '../../core';
import { factsOf, player, scenario } from '../testing/scenario';

const BLUES = ['paris', 'london', 'madrid', 'essen', 'milan'];
const first = (...seat) => ({ players: [player(...seat), player('researcher', ['lagos'])] });
const cure = (cards) => ({ name: 'cure', color: 'blue', cards });

test.each([
  ['notLinked', {}, { name: 'drive', to: 'lima' }],
  ['alreadyThere', first('medic', ['atlanta']), { name: 'directFlight', to: 'atlanta' }],
  ['noStation', {}, { name: 'shuttleFlight', to: 'lima' }],
  ['noSuchSeat', first('dispatcher'), { name: 'drive', to: 'miami', pawn: 2 }],
  ['noActionsLeft', { actionsLeft: 0 }, { name: 'drive', to: 'miami' }],
  ['notYourTurn', { current: 1 }, { name: 'endActions' }],
  ['noCubes', {}, { name: 'treat', color: 'blue' }],
  ['cureCards', first('medic', BLUES), cure(BLUES.slice(1))],
  ['cardTwice', first('scientist', BLUES), cure(['paris', 'paris', 'essen', 'milan'])],
  ['shareWithSelf', first('medic', ['atlanta']), { name: 'give', card: 'atlanta', to: 0 }],
  ['otherLacksCard', {}, { name: 'take', card: 'lima', from: 1 }],
  ['otherLacksCard', { rules: { openHands: false } }, { name: 'take', card: 'lima', from: 1 }],
  ['withinHandLimit', first('medic', ['lima']), { name: 'discard', card: 'lima' }],
  ['badArguments', {}, { name: 'drive', to: 'atlantis' }],
  ['badArguments', {}, { name: 'take', card: 'lagos', from: null }],
  ['unknownMove', {}, { name: 'constructor' }],
])('refuses with %s', (code, position, move) => {
  expect(scenario(position).play(0, move).code).toBe(code);
});

test.each([
  [{ name: 'drive', to: 'miami' }, 'pawn'],
  [{ name: 'buildStation' }, 'from'],
  [{ name: 'governmentGrant', to: 'lima' }, 'from'],
])('%j may have null for %s', (move, field) => {
  const hand = ['atlanta', 'government-grant'];
  const match = scenario({ ...first('medic', hand), stations: ['paris'] });
  expect(match.play(0, { ...move, [field]: null })).toBeNull();
  expect(readJournal(match.log)[0].move).toStrictEqual(move);
});

test('treating a cured color takes every cube, and the last one eradicates it', () => {
  const { G } = scenario({
    cures: { blue: 'cured' },
    cubes: { atlanta: { blue: 3 } },
    moves: [[0, 'treat', { color: 'blue' }]],
  });
  expect([G.cubes, G.cures]).toEqual([{}, { blue: 'eradicated' }]);
});

describe('consent', () => {
  const asking = (moves) => scenario({ ...first('dispatcher'), rules: { consent: 'ask' }, moves });
  const DRIVE = [0, 'drive', { to: 'miami', pawn: 1 }];

  test('a move waits for its owner, and costs its action once he accepts', () => {
    const match = asking([DRIVE]);
    expect(match.G).toMatchObject({ step: 'consent', waitingFor: [1], actionsLeft: 4 });
    expect(match.play(0, { name: 'accept' }).code).toBe('nothingAsked');
    match.play(1, { name: 'accept' });
    expect(match.G).toMatchObject({ actionsLeft: 3, players: [{}, { city: 'miami' }] });
  });

  test('the asker can withdraw, and a refusal is remembered for the turn', () => {
    expect(asking([DRIVE, [0, 'undo']]).G.step).toBe('actions');
    expect(asking([DRIVE, [1, 'decline']]).G.declined).toEqual([1]);
    expect(asking([DRIVE, [1, 'decline'], [0, 'endActions']]).G.declined).toEqual([]);
  });

  test('can be given once for the whole match', () => {
    const { G } = asking([[1, 'trust', { trusting: true }], DRIVE]);
    expect(G).toMatchObject({ step: 'actions', players: [{}, { city: 'miami' }] });
  });
});

describe('hidden hands', () => {
  const hidden = (moves) =>
    scenario({ ...first('medic', ['lima', 'paris']), rules: { openHands: false }, moves });

  test('show only what was told or passed, until it leaves the hand', () => {
    const match = hidden([
      [0, 'tell', { cards: ['lima'] }],
      [0, 'take', { card: 'lagos', from: 1 }],
    ]);
    expect(match.view(1).players[0]).toMatchObject({ hand: ['lima', 'lagos'], unseen: 1 });
    match.play(0, { name: 'directFlight', to: 'lima' });
    expect(match.view(null).players[0]).toMatchObject({ hand: ['lagos'], unseen: 1 });
  });

  test('a request says nothing of an unseen card: only its owner learns that he cannot accept', () => {
    const rules = { openHands: false, consent: 'ask' };
    const match = scenario({
      ...first('medic'),
      rules,
      moves: [[0, 'take', { card: 'lima', from: 1 }]],
    });
    expect(match.play(1, { name: 'accept' }).code).toBe('cardNotHeld');
    expect(match.play(1, { name: 'decline' })).toBeNull();
  });

  test('keep drawn cards out of the journal', () => {
    const match = hidden([[0, 'endActions']]);
    expect(match.G.players[0].hand).toContain('osaka');
    expect(JSON.stringify(factsOf(match))).not.toContain('osaka');
  });

  test('passing a card that nobody had seen cannot be undone', () => {
    expect(hidden([[0, 'take', { card: 'lagos', from: 1 }]]).G.undoableBy).toBeNull();
  });
});
