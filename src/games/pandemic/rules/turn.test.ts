import { factsOf, player, scenario } from '../testing/scenario';

const END = [0, 'endActions'];
const SIX_CARDS = ['paris', 'london', 'madrid', 'essen', 'milan', 'lima'];
const holding = (first, second) => [player('scientist', first), player('researcher', second)];

describe('event windows', () => {
  test('close when every holder has passed, and open again before the next card', () => {
    const match = scenario({
      players: holding(['airlift'], ['forecast']),
      moves: [END, [1, 'pass']],
    });
    expect(match.G).toMatchObject({ step: 'infect', waitingFor: [0], infectionsDone: 0 });
    match.play(0, { name: 'pass' });
    expect(match.G).toMatchObject({ step: 'infect', waitingFor: [0, 1], infectionsDone: 1 });
  });

  test('an event clears the passes', () => {
    const { G } = scenario({
      players: holding(['airlift'], ['forecast']),
      moves: [END, [1, 'pass'], [0, 'airlift', { pawn: 0, to: 'lima' }]],
    });
    expect(G).toMatchObject({ step: 'infect', waitingFor: [1], infectionsDone: 0 });
  });

  test('a stored event opens a window', () => {
    const players = [player('scientist'), player('contingency-planner', [], { stored: 'airlift' })];
    expect(scenario({ players, moves: [END] }).G).toMatchObject({
      step: 'infect',
      waitingFor: [1],
    });
  });
});

describe('the hand limit', () => {
  test('applies after the epidemic and before the Infect step', () => {
    const { G } = scenario({
      players: holding([...SIX_CARDS, 'lagos'], []),
      playerDeck: ['osaka', 'epidemic'],
      moves: [END],
    });
    expect(G).toMatchObject({ step: 'discard', epidemics: 1, infectionDiscard: [] });
  });

  test('can be met by playing an event', () => {
    const { G } = scenario({
      players: holding([...SIX_CARDS.slice(1), 'government-grant'], []),
      moves: [END, [0, 'governmentGrant', { to: 'cairo' }]],
    });
    expect(G).toMatchObject({ step: 'actions', current: 1, stations: ['atlanta', 'cairo'] });
  });
});

describe('epidemics', () => {
  const EPIDEMIC_TURN = { playerDeck: ['epidemic', 'osaka'], quietNight: true, moves: [END] };

  test.each([
    ['eradicated', { cures: { red: 'eradicated' } }],
    [
      'quarantine-specialist',
      { players: [player('medic'), player('quarantine-specialist', [], { city: 'seoul' })] },
    ],
  ])('are blocked by: %s, and the journal says so', (by, position) => {
    const match = scenario({ ...EPIDEMIC_TURN, ...position });
    expect(match.G.cubes).toEqual({});
    expect(factsOf(match)).toContainEqual(expect.objectContaining({ city: 'beijing', by }));
  });

  test.each([
    [1, ['epidemic']],
    [2, []],
  ])('in edition %d leave %j in the discard pile', (edition, discards) => {
    expect(scenario({ ...EPIDEMIC_TURN, rules: { edition } }).G.playerDiscard).toEqual(discards);
  });
});

test('eight cards inside an epidemic are discarded after it, and the refusal says so', () => {
  const match = scenario({
    players: holding([...SIX_CARDS, 'resilient-population'], ['miami']),
    playerDeck: ['osaka', 'epidemic'],
    moves: [END],
  });
  const discard = (seat, card) => match.play(seat, { name: 'discard', card });
  expect(discard(0, 'lima')).toEqual({ code: 'discardAfterEpidemic' });
  expect(discard(1, 'miami')).toEqual({ code: 'withinHandLimit', params: { limit: 7 } });
  match.play(0, { name: 'pass' });
  expect(discard(0, 'lima')).toBeNull();
});
