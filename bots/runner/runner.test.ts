import { findGame, GAMES } from '../../src/games';
import { fromAction, Match } from '../../src/games/core';
import { IllegalMove, Pace, playMatch, PolicyBot, Runner, stateSeenBy } from '.';

const drive = (to) => ({ name: 'drive', to });
const ask = (to) => ({ name: 'say', remark: { kind: 'ask', to, wish: null } });
const say = (remark) => ({ name: 'say', remark });
const GO = { type: 'go', city: 'lima' };
const INTEND = say({ kind: 'plan', add: [{ to: 0, wish: GO }] });
const PING = say({ kind: 'ping', at: { type: 'city', city: 'lima' } });
const PLAN = [drive('miami'), drive('bogota')];
/** The first edition lets the bot, in seat 1, go first. */
const BOT_STARTS = { edition: 1, starter: 1, roles: ['scientist', 'medic'], consent: 'assume' };
const HIDDEN_HANDS = { ...BOT_STARTS, consent: 'ask', openHands: false };

jest.useFakeTimers();
afterEach(() => jest.clearAllTimers());
const elapse = (milliseconds = 0) => jest.advanceTimersByTimeAsync(milliseconds);

/** A running match whose bots' questions wait in `asked` for the test to answer them. */
async function start({
  game = 'pandemic',
  setupData = BOT_STARTS,
  bots = [1],
  isStandIn = false,
  pace = 0,
  policy = undefined,
  prepare = undefined,
} = {}) {
  const { rules } = findGame(game);
  const match = new Match(rules, { seats: 2, setupData, seed: 1 });
  prepare?.(match);
  const asked = [];
  const waitForAnswer = (view) => new Promise((answer) => asked.push({ view, answer }));
  function play(seat, move) {
    expect(match.play(seat, move)).toBeNull();
    runner.noteMove(match.state.deltalog[0], match.state.G);
    void runner.run();
    return true;
  }
  const host = {
    read: () =>
      bots.map((seat) => ({
        rules,
        seat,
        isStandIn,
        people: [],
        state: stateSeenBy(rules, match.state, seat),
      })),
    createBot: () => new PolicyBot({ rules, policy: policy ?? waitForAnswer, replans: true }),
    submit: jest.fn(({ seat }, moves) => moves.every((move) => play(seat, move))),
    onFailure: jest.fn(),
    onIdle: jest.fn(),
  };
  const runner = new Runner(host, { pace: new Pace(pace) });
  void runner.run();
  await elapse();

  const botMoves = () =>
    match.log
      .filter(({ action }) => action.type === 'MAKE_MOVE' && action.payload.playerID === '1')
      .map(({ action }) => fromAction(action));
  async function answer(moves) {
    asked.at(-1).answer(moves);
    await elapse();
  }
  return { match, runner, host, asked, answer, play, botMoves };
}

const namesOf = (moves) => moves.map(({ name }) => name);

describe('automatic moves', () => {
  test('leave the role to chance, and then the runner is idle', async () => {
    const { botMoves, host, asked } = await start({ setupData: {} });
    expect(botMoves()).toEqual([{ name: 'chooseRole', role: 'random' }]);
    expect([asked.length, host.onIdle.mock.calls.length]).toEqual([0, 1]);
  });

  test.each([
    { who: 'a bot out of turn', isStandIn: false, starter: 0, moves: ['trust', 'tell'] },
    { who: 'a stand-in out of turn', isStandIn: true, starter: 0, moves: [] },
    { who: 'a stand-in on its turn', isStandIn: true, starter: 1, moves: ['tell'] },
  ])('of $who are $moves, with no pause', async ({ isStandIn, starter, moves }) => {
    const setupData = { ...HIDDEN_HANDS, starter };
    const { botMoves } = await start({ setupData, isStandIn, pace: 1 });
    expect(namesOf(botMoves())).toEqual(moves);
  });
});

test('a bot is given no secret', async () => {
  const { match, asked } = await start({ setupData: HIDDEN_HANDS });
  const [{ view }] = asked;
  expect(view).not.toHaveProperty('secret');
  expect(view.players.map(({ hand }) => hand.length)).toEqual([0, 4]);
  expect(stateSeenBy(match.rules, match.state, 1).plugins).toEqual({});
});

describe('a plan', () => {
  test('is played through without asking again, even across an aside', async () => {
    const { play, answer, botMoves, asked } = await start({ setupData: HIDDEN_HANDS });
    play(0, { name: 'trust', trusting: true });
    await answer(PLAN);
    expect([botMoves().slice(-2), asked.length]).toEqual([PLAN, 2]);
  });

  test('is dropped when another seat plays an event', async () => {
    function prepare(match) {
      match.state = structuredClone(match.state);
      match.G.players[0].hand = ['one-quiet-night'];
    }
    const { play, answer, botMoves, asked } = await start({ prepare });
    play(0, { name: 'oneQuietNight' });
    await answer(PLAN);
    expect([botMoves(), asked.length]).toEqual([[], 2]);
  });

  test.each([
    { remark: 'changes the tasks', move: INTEND, made: [] },
    { remark: 'changes nothing', move: PING, made: PLAN },
  ])('goes on as $made after a remark that $remark', async ({ move, made }) => {
    const { play, answer, botMoves, asked } = await start();
    play(0, move);
    await answer(PLAN);
    expect([botMoves(), asked.length]).toEqual([made, 2]);
  });

  test('goes on after the bot’s own remark', async () => {
    const { answer, botMoves } = await start();
    await answer([ask(0), ...PLAN]);
    expect(botMoves()).toEqual([ask(0), ...PLAN]);
  });

  test('is made again, with no failure, where it has become illegal', async () => {
    const { answer, botMoves, asked, host } = await start();
    await answer([drive('miami'), drive('tokyo')]);
    expect([botMoves(), asked.length]).toEqual([[drive('miami')], 2]);
    expect(host.onFailure).not.toHaveBeenCalled();
  });

  test('waits for its pace', async () => {
    const { answer, botMoves } = await start({ pace: 1 });
    await answer(PLAN);
    await elapse(799);
    expect(botMoves()).toHaveLength(1);
    await elapse(1);
    expect(botMoves()).toEqual(PLAN);
  });

  test('is kept while the runner is stopped', async () => {
    const { runner, answer, botMoves } = await start();
    runner.stop();
    await answer(PLAN);
    expect(botMoves()).toEqual([]);
    void runner.run();
    await elapse();
    expect(botMoves()).toEqual(PLAN);
  });

  test('is dropped when the host refuses a move, and nothing is tried until the next run', async () => {
    const { runner, host, answer, asked, botMoves } = await start();
    host.submit.mockReturnValueOnce(false);
    await answer(PLAN);
    expect(asked).toHaveLength(1);
    void runner.run();
    await elapse();
    expect([botMoves(), asked.length]).toEqual([[], 2]);
  });
});

describe('after a failure', () => {
  const fail = () => Promise.reject(new Error('no idea'));

  test.each([
    ['throws', fail],
    ['answers nothing', () => []],
    ['answers an illegal move', () => [drive('atlantis'), drive('miami')]],
  ])('a bot that %s is reported, and ends its turn', async (_, policy) => {
    const { host, botMoves } = await start({ policy });
    expect(botMoves()[0]).toEqual({ name: 'endActions' });
    expect(host.onFailure).toHaveBeenCalledWith(expect.any(Error), 'A bot failed to choose a move');
  });

  test.each(GAMES.map(({ rules }) => rules.name))('safe moves end a game of %s', async (game) => {
    const { match } = await start({ game, setupData: {}, bots: [0, 1], policy: fail });
    expect(match.G.result).toMatchObject({ won: false });
  });

  test('a move that could not be written is chosen again a second later', async () => {
    const { host, answer, botMoves } = await start();
    host.submit.mockRejectedValueOnce(new Error('disk full'));
    await answer(PLAN);
    expect(host.onFailure).toHaveBeenCalledWith(expect.any(Error), 'A bot could not move');
    await elapse(1000);
    await answer(PLAN);
    expect(botMoves()).toEqual(PLAN);
  });

  test('playMatch stops, even at a later move of a plan', async () => {
    const { rules } = findGame('pandemic');
    const match = new Match(rules, { seats: 2, setupData: BOT_STARTS, seed: 1 });
    const bot = new PolicyBot({ rules, policy: () => [drive('miami'), drive('tokyo')] });
    const error = await playMatch(match, [bot, bot]).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(IllegalMove);
    expect(error).toMatchObject({ seat: 1, move: drive('tokyo') });
  });
});
