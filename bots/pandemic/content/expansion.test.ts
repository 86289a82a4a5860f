import { WON } from '../../search';
import { ai } from '../ai';
import { At } from '../model/layout';
import { answerOf, BLUE, CURED_BUT_BLUE, midGame, playAnswer, player } from '../testing/positions';
import { TestMatch } from '../testing/test-match';

const ALL = { brink: true, strain: true, mutation: true };
const BRINK = { brink: true };
const FOUR_CURES = { ...CURED_BUT_BLUE, blue: 'cured' };
const named = (name, rest) => expect.objectContaining({ name, ...rest });
const far = player('medic', [], { city: 'sydney' });

describe.each([
  ['quick', [BRINK, { strain: true, mutation: true }]],
  ['expert', [ALL]],
])('%s', (level, mixes) => {
  const policy = ai.policy(level);

  test.each(mixes)('plays a whole game of %j legally beside a difficult person', (mix) => {
    const options = { ...mix, epidemics: 5, openHands: false, consent: 'ask' };
    const match = TestMatch.dealt(3, mix.brink ? 5 : 3, options);
    match.playOutWithPerson(policy, { budget: 2 });
    expect(match.G.step).toBe('over');
  });

  /** Each is a last turn, in which only the right power wins. */
  test.each([
    [
      'the Archivist takes a card back',
      [player('archivist', BLUE.slice(1)), far],
      named('archive'),
      { playerDiscard: ['washington'] },
    ],
    [
      'the Epidemiologist takes a card with no action to spare',
      [player('epidemiologist', BLUE.slice(1)), player('medic', [BLUE[0]])],
      named('consult', { from: 1 }),
      { actionsLeft: 1 },
    ],
    [
      'the Field Operative collects a third specimen',
      [player('field-operative', BLUE.slice(2), { specimens: { blue: 2 } }), far],
      named('cure', { specimens: true }),
      { cubes: { chicago: { blue: 1 } } },
    ],
    [
      'the Troubleshooter keeps the card that she flies with',
      [player('troubleshooter', ['atlanta', ...BLUE.slice(1)], { city: 'kolkata' }), far],
      named('directFlight', { to: 'atlanta' }),
    ],
    [
      'the Dispatcher fetches the fifth pawn',
      [
        player('dispatcher', BLUE.slice(1)),
        ...['medic', 'scientist', 'generalist'].map((role) => player(role, [], { city: 'sydney' })),
        player('researcher', [BLUE[0]], { city: 'kolkata' }),
      ],
      named('take', { from: 4 }),
      { actionsLeft: 3 },
    ],
    [
      'Borrowed Time pays for the cure',
      [player('researcher', [...BLUE, 'borrowed-time']), far],
      named('borrowedTime'),
      { actionsLeft: 0 },
    ],
    [
      'New Assignment makes a Scientist',
      [player('generalist', [...BLUE.slice(1), 'new-assignment']), far],
      named('newAssignment', { seat: 0, role: 'scientist' }),
    ],
    [
      'Re-examined Research completes a set',
      [player('researcher', [...BLUE.slice(1), 're-examined-research']), far],
      named('reexaminedResearch', { seat: 0, card: BLUE[0] }),
      { playerDiscard: [BLUE[0]] },
    ],
    [
      'Special Orders fetches the Researcher',
      [
        player('medic', [...BLUE.slice(1), 'special-orders']),
        player('researcher', [BLUE[0]], { city: 'miami' }),
      ],
      named('drive', { pawn: 1 }),
      { actionsLeft: 3 },
    ],
    [
      'Mobile Hospital clears the last purple cubes',
      [player('researcher', ['mobile-hospital']), far],
      named('mobileHospital'),
      {
        rules: ALL,
        cures: FOUR_CURES,
        actionsLeft: 2,
        cubes: { miami: { purple: 1 }, bogota: { purple: 1 } },
      },
    ],
    [
      'Remote Treatment does',
      [player('researcher', ['remote-treatment']), far],
      named('remoteTreatment'),
      {
        rules: ALL,
        cures: FOUR_CURES,
        cubes: { delhi: { purple: 1, black: 3 }, lagos: { purple: 1 } },
      },
    ],
    [
      'any five cards cure purple',
      [player('researcher', ['lima', 'cairo', 'tokyo', 'paris', 'essen', 'delhi']), far],
      named('cure', { color: 'purple', cards: expect.arrayContaining(['delhi']) }),
      { rules: ALL, cures: FOUR_CURES, cubes: { delhi: { purple: 3 } } },
    ],
    [
      'a treatment lifts Government Interference',
      [player('researcher', BLUE, { city: 'miami' }), far],
      named('treat', { color: 'yellow' }),
      {
        rules: ALL,
        strain: 'yellow',
        strainEffects: ['government-interference'],
        cubes: { miami: { yellow: 1 } },
      },
    ],
  ])('wins when %s', (_, players, move, rest = {}) => {
    const match = midGame({ rules: BRINK, cures: CURED_BUT_BLUE, players, ...rest });
    const moves = [];
    while (!match.G.result && match.G.step === 'actions' && match.G.current === 0) {
      moves.push(...playAnswer(policy, match));
    }
    expect(match.G.result?.won).toBe(true);
    expect(moves).toContainEqual(move);
  });

  test('stops at a cure that an untold card may answer, and answers one with the vaccine', () => {
    const match = midGame({
      rules: { brink: true, openHands: false },
      players: [player('researcher', BLUE), player('scientist', ['rapid-vaccine-deployment'])],
      cubes: { milan: { blue: 3 }, essen: { blue: 2 } },
      actionsLeft: 1,
    });
    expect(playAnswer(policy, match)).toEqual([named('cure')]);
    expect(playAnswer(policy, match)).toEqual([named('rapidVaccineDeployment')]);
    expect(match.G.cures.blue).toBe('eradicated');
  });

  test('a hand that is overfilled between two epidemics is cut', () => {
    const full = [...BLUE, 'cairo', 'delhi'];
    const match = midGame({
      rules: BRINK,
      players: [player('scientist', ['re-examined-research']), player('medic', full)],
      draws: ['epidemic', 'epidemic'],
      playerDiscard: ['lima'],
      moves: [
        [0, 'endActions'],
        [0, 'reexaminedResearch', { seat: 1, card: 'lima' }],
      ],
    });
    expect(playAnswer(policy, match)).toEqual([named('discard')]);
  });

  test('Commercial Travel Ban puts off the last outbreak', () => {
    const match = midGame({
      rules: BRINK,
      players: [player('scientist'), player('researcher', ['commercial-travel-ban'])],
      outbreaks: 7,
      cubes: { kolkata: { black: 3 } },
      infections: ['kolkata', 'lima', 'santiago'],
      moves: [[0, 'endActions']],
    });
    expect(answerOf(policy, match)).toEqual([{ name: 'commercialTravelBan' }]);
  });
});

test('every hint at a table with everything on can be played', () => {
  const match = TestMatch.dealt(4, 5, { ...ALL, openHands: false });
  const policy = ai.policy('quick');
  while (match.G.turn < 6) {
    const [seat] = match.G.waitingFor;
    const hints = ai.hints(match.view(seat), seat, { seed: 1, budget: 2 });
    expect(hints.length).toBeGreaterThan(0);
    for (const { moves } of hints) {
      const fork = match.fork();
      for (const move of moves) fork.play(seat, move);
    }
    match.ask(policy);
  }
});

test('a review sees the win in removing the last purple cube, and in no other', () => {
  const players = [player('researcher'), far];
  const follow = (purple) => {
    const view = midGame({
      rules: ALL,
      cures: FOUR_CURES,
      players,
      cubes: { atlanta: { purple } },
    }).view(0);
    return ai.reviewer().decisionAt(view, 0).follow(view, 0, { name: 'treat', color: 'purple' });
  };
  expect(follow(1).played[At.Status]).toBe(WON);
  expect(follow(2)).toBe('continues');
});
