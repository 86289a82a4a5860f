import { GAMES } from '..';
import { Random } from '../../../bots/search';
import { validateMove, Match } from '.';
import { MOVE_LIMIT, whyPastLimit } from './move-limit';

const STALLS = [
  { name: 'undo' },
  { name: 'decline' },
  { name: 'trust', trusting: true },
  { name: 'trust', trusting: false },
  { name: 'chooseStarter', seat: null },
  { name: 'chooseRole', role: null },
];

/** Whatever `seat` could do in place of getting on with the game. */
function stallsOf(match, seat) {
  const { G } = match.state;
  const other = 1 - seat;
  const say = { name: 'say', remark: { kind: 'ask', to: other, wish: null } };
  const tells = (G.players?.[seat].hand ?? []).map((card) => ({ name: 'tell', cards: [card] }));
  const requests = G.players?.[other].city ? [{ name: 'drive', pawn: other, to: 'chicago' }] : [];
  const rechoice = G.picks?.[seat] ? [{ name: 'chooseRole', role: G.picks[seat] }] : [];
  return [...STALLS, say, ...tells, ...requests, ...rechoice];
}

const isAllowed = (game, { state }, seat, move, stateID, isBot = false) =>
  !validateMove(game.rules, state.G, seat, move.name, move).refusal &&
  !whyPastLimit(game, { stateID, view: state.G, seat, move, isBot });

/** Stalls whenever that is allowed, for up to `most` moves. */
function stallThrough(game, stateID, most) {
  const setupData = { openHands: false, consent: 'ask', edition: 1 };
  const match = new Match(game.rules, { seats: 2, setupData, seed: 1 });
  const random = new Random(1);
  function onward(seat) {
    const { G } = match.state;
    if (G.step !== 'setup') return game.rules.legalMoves(match.view(seat), seat);
    const role = seat === 0 && G.roles.includes('dispatcher') ? 'dispatcher' : 'random';
    return [{ name: 'chooseRole', role }];
  }
  const choices = (seats, movesOf) =>
    seats.flatMap((seat) =>
      movesOf(seat)
        .filter((move) => isAllowed(game, match, seat, move, stateID))
        .map((move) => [seat, move]),
    );
  while (!match.state.G.result && match.state._stateID < most) {
    const stalls = choices([0, 1], (seat) => stallsOf(match, seat));
    const options = stalls.length ? stalls : choices(match.waitingFor, onward);
    match.play(...options[random.below(options.length)]);
  }
  return match;
}

describe.each(GAMES.map((game) => [game.rules.name, game]))('%s', (_, game) => {
  test('past the limit, a table that stalls all it can still comes to the end', () => {
    expect(stallThrough(game, MOVE_LIMIT, 1000).G.result).not.toBeNull();
  });

  test('below the limit, it may stall', () => {
    expect(stallThrough(game, MOVE_LIMIT - 1, 50).state.G.step).toBe('setup');
  });

  test('a bot may talk for a while longer', () => {
    const match = new Match(game.rules, { seats: 2, setupData: { randomRoles: true } });
    const say = { name: 'say', remark: { kind: 'ask', to: 1, wish: null } };
    expect(isAllowed(game, match, 0, say, MOVE_LIMIT, true)).toBe(true);
    expect(isAllowed(game, match, 0, say, 2 * MOVE_LIMIT, true)).toBe(false);
  });
});
