import { ai } from '../ai';
import { player, rolling, samples } from '../../../src/games/the-cure/testing/scenario';
import { BOT_LEVELS } from '../../types';
import { automaticMove } from '../automatic-move';
import { TestMatch, matchAt } from '../testing/test-match';

const BRIEFLY = { budget: 16 };
const names = (moves) => moves.map(({ name }) => name);

describe.each(BOT_LEVELS)('%s', (level) => {
  const policy = ai.policy(level);

  test('plays a whole game at the largest table with legal moves alone', () => {
    expect(names(TestMatch.dealt(3, 5).finish(policy, { budget: 0 }))).toContain('findCure');
  });

  test('chooses the same whatever the order of the event deck', () => {
    const [match, twin] = [TestMatch.dealt(6), TestMatch.dealt(6)];
    let compared = 0;
    for (; !match.G.result && compared < 16; compared++) {
      twin.G = structuredClone(match.G);
      twin.G.secret.eventDeck.reverse();
      // The whole state goes in, so that a bot which looked at the deck would be caught.
      const [moves, others] = [match, twin].map(({ G }) =>
        policy(G, G.current, { seed: 3, budget: 4 }),
      );
      expect(others).toEqual(moves);
      for (const move of moves) match.play(move);
    }
    expect(compared).toBe(16);
  });

  test('rerolls a useless die when a treat could head off the last outbreak', () => {
    const parts = { outbreaks: 7, regions: { 1: { red: 3, blue: 3 } }, role: 'medic' };
    const moves = matchAt(rolling([], [], parts)).ask(policy, BRIEFLY);
    expect(moves.at(-1).name).toBe('reroll');
  });

  test('takes the sample that makes the last cure likely, and tries for it', () => {
    const players = [player('scientist', 1, samples(3, 'red')), player('medic')];
    const parts = { players, cured: ['blue', 'yellow', 'black'], center: { red: 2 }, track: 26 };
    expect(names(matchAt(rolling([], [], parts)).ask(policy, BRIEFLY))).toEqual([
      'sample',
      'sample',
      'findCure',
    ]);
  });

  test('buys a Quiet Night rather than draw from a bag that is too short', () => {
    const players = [player('scientist', 1, samples(5, 'black')), player('medic')];
    const cdc = { blue: 12, yellow: 12, red: 12, black: 6 };
    const parts = { players, cdc, events: ['quiet-night'], chance: { black: [0, 0, 0, 0, 0] } };
    const match = matchAt(rolling([], [[0, 'findCure', { color: 'black' }]], parts));
    expect(names(match.ask(policy, BRIEFLY))).toEqual(['quietNight', 'endTurn']);
  });
});

test('the Researcher lends samples out of turn only when they make a try worthwhile', () => {
  const holding = (own) => {
    const players = [
      player('medic', 1, samples(own, 'red')),
      player('researcher', 4, samples(2, 'red', 1)),
    ];
    return matchAt(rolling([], [], { players })).view;
  };
  expect(automaticMove(holding(2), 1)).toEqual({ name: 'giveSamples', color: 'red', to: 0 });
  expect(automaticMove(holding(0), 1)).toBeNull();
});
