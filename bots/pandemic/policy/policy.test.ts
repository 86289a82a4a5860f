import { klona } from 'klona/json';
import { cardPlayedBy, holdsEvent, isEventMove } from '../../../src/games/pandemic/rules';
import { ai } from '../ai';
import { automaticMove } from '../automatic-move';
import { answerOf, BLUE, CURED_BUT_BLUE, midGame, playAnswer, player } from '../testing/positions';
import { TestMatch } from '../testing/test-match';

const END = { name: 'endActions' };
const named = (name, rest) => expect.objectContaining({ name, ...rest });

const TABLES = [2, 3, 4].flatMap((seats) =>
  [1, 2].flatMap((edition) => [
    [seats, { edition, epidemics: 4, openHands: true, consent: 'assume' }],
    [seats, { edition, epidemics: 5, openHands: false, consent: 'ask' }],
  ]),
);

describe.each([
  ['quick', TABLES],
  ['expert', TABLES.filter((_, index) => index % 5 === 1)],
])('%s', (level, tables) => {
  const policy = ai.policy(level);

  test.each(tables)('plays whole games legally at %d seats with %j', (seats, options) => {
    for (let game = 0; game < (level === 'quick' ? 2 : 1); game++) {
      const match = TestMatch.dealt(100 * seats + 10 * options.edition + game, seats, options);
      match.playOutWithPerson(policy, { budget: 2 });
      expect(match.G.step).toBe('over');
    }
  });

  test('nothing hidden changes a choice', () => {
    const match = TestMatch.dealt(7, 3, { openHands: false });
    let compared = 0;
    for (; match.G.turn < 8; compared++) {
      const [seat] = match.G.waitingFor;
      const other = match.fork();
      const { players, secret } = other.G;
      secret.infectionDeck.reverse();
      secret.playerDeck.reverse();
      for (const { hand, told } of players.filter((_, each) => each !== seat)) {
        const untold = hand.findIndex((card) => !told.includes(card));
        const swap = secret.playerDeck.findIndex((card) => card !== 'epidemic');
        if (untold >= 0)
          [hand[untold], secret.playerDeck[swap]] = [secret.playerDeck[swap], hand[untold]];
      }
      expect(other.G.players).not.toEqual(match.G.players);
      const expected = policy(other.view(seat), seat, { seed: 1, budget: 6 });
      expect(match.ask(policy, { budget: 6 })).toEqual(expected);
    }
    expect(compared).toBeGreaterThan(6);
  });

  test('leaves the view as it was', () => {
    const view = TestMatch.dealt(8, 4).G;
    const before = klona(view);
    policy(view, view.current, { seed: 1, budget: 2, people: [(view.current + 1) % 4] });
    expect(view).toEqual(before);
  });

  /** Plays a last turn, in which only the right power finds the last cure. */
  function win(parts) {
    const match = midGame({ cures: CURED_BUT_BLUE, ...parts });
    const moves = [];
    while (!match.G.result && match.G.current === 0) moves.push(...playAnswer(policy, match));
    expect(match.G.result).toEqual({ won: true, reason: 'cures' });
    return moves;
  }
  const far = player('medic', [], { city: 'sydney' });

  test.each([
    [
      'the Scientist cures with four cards',
      [player('scientist', BLUE.slice(1)), far],
      named('cure'),
    ],
    [
      'a card is taken from the Researcher',
      [player('medic', BLUE.slice(1)), player('researcher', [BLUE[0]])],
      named('take', { card: BLUE[0] }),
    ],
    [
      'the Operations Expert builds with no card',
      [player('operations-expert', BLUE, { city: 'kolkata' }), far],
      named('buildStation'),
    ],
    [
      'the Dispatcher jumps to a pawn',
      [player('dispatcher', BLUE, { city: 'kolkata' }), player('medic')],
      named('rendezvous', { pawn: 0 }),
    ],
    [
      'the Dispatcher fetches the Researcher',
      [player('dispatcher', BLUE.slice(1)), player('researcher', [BLUE[0]], { city: 'kolkata' })],
      named('rendezvous', { pawn: 1 }),
      { actionsLeft: 3 },
    ],
    [
      'Airlift reaches a station',
      [player('researcher', [...BLUE, 'airlift'], { city: 'kolkata' }), far],
      named('airlift'),
    ],
    [
      'Government Grant makes a station',
      [player('researcher', [...BLUE, 'government-grant'], { city: 'kolkata' }), far],
      named('governmentGrant'),
    ],
    [
      'the Contingency Planner takes an event back',
      [player('contingency-planner', BLUE, { city: 'kolkata' }), far],
      named('retrieve', { card: 'government-grant' }),
      { playerDiscard: ['government-grant'] },
    ],
    [
      'a seventh station is moved',
      [player('operations-expert', BLUE, { city: 'santiago' }), far],
      named('buildStation', { from: expect.any(String) }),
      { stations: ['tokyo', 'osaka', 'seoul', 'cairo', 'delhi', 'moscow'] },
    ],
  ])('wins when %s', (_, players, move, rest = {}) => {
    expect(win({ players, ...rest })).toContainEqual(move);
  });

  test('the Researcher gives a card that completes a set', () => {
    const players = [player('researcher', [BLUE[0]]), player('medic', BLUE.slice(1))];
    expect(answerOf(policy, midGame({ players }))).toContainEqual(named('give', { to: 1 }));
  });

  const DOOMED = {
    outbreaks: 7,
    cubes: { kolkata: { black: 3 } },
    infections: ['kolkata', 'lima', 'santiago'],
  };

  test('the Operations Expert flies to stop the last outbreak', () => {
    const players = [player('operations-expert', ['lima']), player('scientist')];
    const moves = answerOf(policy, midGame({ players, ...DOOMED }));
    expect(moves).toEqual(expect.arrayContaining([named('operationsFlight'), named('treat')]));
  });

  test('the Quarantine Specialist stands guard where he has no time to treat', () => {
    const players = [player('quarantine-specialist', [], { city: 'tehran' }), player('scientist')];
    const moves = answerOf(policy, midGame({ players, ...DOOMED, actionsLeft: 1 }));
    expect(moves).toEqual([{ name: 'drive', to: 'delhi' }, END]);
  });

  test('the Medic sweeps a cured color by walking', () => {
    const cubes = { chicago: { blue: 3 }, montreal: { blue: 3 }, 'new-york': { blue: 3 } };
    const players = [player('medic'), player('scientist')];
    const match = midGame({ players, cubes, cures: { blue: 'cured' } });
    expect(playAnswer(policy, match)).not.toContainEqual(named('treat'));
    expect(match.G.cures.blue).toBe('eradicated');
  });

  test.each(['one-quiet-night', 'forecast'])('%s puts off the last outbreak', (event) => {
    const players = [player('scientist'), player('researcher', [event])];
    const match = midGame({ players, ...DOOMED, moves: [[0, 'endActions']] });
    while (match.G.current === 0 && !match.G.result) playAnswer(policy, match);
    expect(match.G.playerDiscard).toContain(event);
    expect(match.G.result).toBeNull();
  });

  test('keeps its events while nothing threatens', () => {
    const players = [player('scientist'), player('researcher', ['one-quiet-night', 'forecast'])];
    const match = midGame({ players, moves: [[0, 'endActions']] });
    expect(answerOf(policy, match)).toEqual([{ name: 'pass' }]);
  });

  test('Resilient Population removes the city that an epidemic has filled', () => {
    const match = midGame({
      players: [player('scientist'), player('researcher', ['resilient-population'])],
      draws: ['epidemic'],
      outbreaks: 7,
      infectionDiscard: ['lima', 'tokyo'],
      moves: [[0, 'endActions']],
    });
    const card = match.G.infectionDiscard.at(-1);
    expect(answerOf(policy, match)).toEqual([{ name: 'resilientPopulation', card }]);
  });

  test('lends Government Grant to the next seat, who can then win', () => {
    const players = [
      player('medic', ['government-grant']),
      player('researcher', BLUE, { city: 'kolkata' }),
    ];
    const match = midGame({ players, cures: CURED_BUT_BLUE, moves: [[0, 'endActions']] });
    while (!match.G.result && match.G.turn < 3) playAnswer(policy, match);
    expect(match.G.result?.won).toBe(true);
  });

  test("never spends a teammate's event", () => {
    const players = [
      player('researcher', BLUE, { city: 'kolkata' }),
      player('medic', ['airlift', 'government-grant']),
    ];
    const match = midGame({ players, cures: CURED_BUT_BLUE });
    const events = answerOf(policy, match).filter(isEventMove);
    expect(events.filter((move) => !holdsEvent(match.G.players[0], cardPlayedBy(move)))).toEqual(
      [],
    );
  });

  test('discards around a set', () => {
    const players = [player('medic', [...BLUE, 'lima', 'cairo']), player('scientist')];
    const match = midGame({ players, draws: ['tokyo', 'lagos'], moves: [[0, 'endActions']] });
    while (match.G.step === 'discard') playAnswer(policy, match);
    expect(match.G.players[0].hand).toEqual(expect.arrayContaining(BLUE));
  });

  test('stops for consent, and after a no leaves that seat alone', () => {
    const players = [player('medic', BLUE.slice(1)), player('researcher', [BLUE[0]])];
    const match = midGame({ players, cures: CURED_BUT_BLUE, rules: { consent: 'ask' } });
    expect(playAnswer(policy, match).at(-1)).toEqual(named('take'));
    expect(answerOf(policy, match)).toEqual([{ name: 'accept' }]);
    match.play(1, { name: 'decline' });
    expect(playAnswer(policy, match).at(-1)).toEqual(END);
  });

  test('never takes a card that it has not been told of', () => {
    const players = [player('medic', BLUE.slice(1)), player('researcher', [BLUE[0]])];
    const match = midGame({ players, cures: CURED_BUT_BLUE, rules: { openHands: false } });
    expect(answerOf(policy, match)).not.toContainEqual(named('take'));
    match.play(1, { name: 'tell', cards: [BLUE[0]] });
    expect(answerOf(policy, match)).toContainEqual(named('take'));
  });
});

test('a bot trusts the table and tells the hand, once each', () => {
  const match = TestMatch.dealt(1, 2, { openHands: false, consent: 'ask' });
  match.makeAutomaticMoves(1);
  expect(match.view(0).players[1]).toMatchObject({ trusting: true, unseen: 0 });
  expect(automaticMove(TestMatch.dealt(1, 2).view(1), 1)).toBeNull();
});
