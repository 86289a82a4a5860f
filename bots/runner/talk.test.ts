import { findGame } from '../../src/games';
import { fromAction, Match, say } from '../../src/games/core';
import { BOTS_MOVE_LIMIT } from '../../src/games/core/move-limit';
import { Pace, PolicyBot, Runner, stateSeenBy } from '.';
import { safeRemark } from './safe-remark';

const drive = (to) => ({ name: 'drive', to });
const GO = { type: 'go', city: 'lima' };
const ASK = say({ kind: 'ask', to: 1, wish: GO });
const YES = say({ kind: 'answer', to: 0, wish: GO, verdict: 'granted', cost: 0 });
const PING = say({ kind: 'ping', at: { type: 'city', city: 'lima' } });
const DROP = say({ kind: 'drop', to: 1, wish: GO, cause: 'forced' });
const REVIEW = say({ kind: 'plan', add: [], isReview: true });
const END = { name: 'endActions' };

jest.useFakeTimers();
afterEach(() => jest.clearAllTimers());
const elapse = (milliseconds = 0) => jest.advanceTimersByTimeAsync(milliseconds);

/** A person in seat 0, beside two bots whose questions wait in `asked` for the test to answer. */
async function start({ starter = 0, options = {}, seats = [{}, {}], pace = 0, prepare } = {}) {
  const { rules } = findGame('pandemic');
  const roles = ['scientist', 'medic', 'researcher'];
  const setupData = { edition: 1, starter, roles, consent: 'assume', ...options };
  const match = new Match(rules, { seats: 3, setupData, seed: 1 });
  match.state = structuredClone(match.state);
  for (const player of match.G.players) player.hand = [];
  prepare?.(match);
  const asked = [];
  const question = (seat, about) =>
    new Promise((resolve, reject) => asked.push({ name: `${seat} ${about}`, resolve, reject }));
  function make(seat, moves) {
    for (const move of moves) {
      if (match.G.result) break;
      expect(match.play(seat, move)).toBeNull();
      runner.noteMove(match.state.deltalog[0], match.state.G);
    }
    void runner.run();
    return true;
  }
  const host = {
    read: () =>
      seats.map((traits, index) => {
        const seat = index + 1;
        return {
          rules,
          seat,
          people: [0],
          state: stateSeenBy(rules, match.state, seat),
          ...traits,
        };
      }),
    createBot: () => new PolicyBot({ rules, policy: (_, seat) => question(seat, 'move') }),
    talk: ({ seat }, { kind }) => question(seat, kind),
    submit: jest.fn(({ seat }, moves) => make(seat, moves)),
    onFailure: jest.fn(),
    onIdle: jest.fn(),
  };
  const runner = new Runner(host, { pace: new Pace(pace) });
  void runner.run();
  await elapse();

  return {
    match,
    host,
    questions: () => asked.map(({ name }) => name),
    botMoves: () =>
      match.log
        .filter(({ action }) => action.type === 'MAKE_MOVE' && action.payload.playerID !== '0')
        .map(({ action }) => fromAction(action)),
    async play(...moves) {
      make(0, moves);
      await elapse();
    },
    async reply(name, moves) {
      const { resolve, reject } = asked.findLast((other) => other.name === name);
      if (moves instanceof Error) reject(moves);
      else resolve(moves);
      await elapse();
    },
  };
}

const reviewed = (match) => (match.G.talk.reviewedIn = 1);

test('a request is answered on a person’s turn, while a review is still under way', async () => {
  const { play, reply, botMoves, questions } = await start({ pace: 1 });
  await play(ASK);
  await reply('1 answer', [YES]);
  expect([questions(), botMoves()]).toEqual([['1 review', '1 answer'], [YES]]);
});

test('a request is answered in a bot’s pause, and the promise drops its plan', async () => {
  const { play, reply, botMoves, questions } = await start({
    starter: 1,
    pace: 1,
    prepare: reviewed,
  });
  await reply('1 move', [drive('miami'), drive('bogota')]);
  await play(ASK);
  await reply('1 answer', [YES]);
  await elapse(10_000);
  expect(botMoves()).toEqual([drive('miami'), YES]);
  expect(questions()).toEqual(['1 move', '1 answer', '1 move']);
});

test('a bot tells its cards before it talks', async () => {
  const prepare = (match) => (match.G.players[1].hand = ['lima']);
  const { botMoves, questions } = await start({ options: { openHands: false }, prepare });
  expect([botMoves(), questions()]).toEqual([[{ name: 'tell', cards: ['lima'] }], ['1 review']]);
});

test.each([
  { what: 'a real move', move: drive('miami'), made: [] },
  { what: 'a new task', move: say({ kind: 'plan', add: [{ to: 0, wish: GO }] }), made: [] },
  { what: 'a ping', move: PING, made: [YES] },
])('an answer that $what overtakes comes to $made', async ({ move, made }) => {
  const { play, reply, botMoves, questions } = await start({ prepare: reviewed });
  await play(ASK);
  await play(move);
  await reply('1 answer', [YES]);
  expect(botMoves()).toEqual(made);
  expect(questions()).toHaveLength(2 - made.length);
});

test('a review that is overtaken piles up no work, and is given once the moves stop', async () => {
  const { play, reply, questions, botMoves } = await start();
  await play(drive('miami'));
  await play(drive('bogota'));
  await reply('1 review', [REVIEW]);
  expect([questions(), botMoves()]).toEqual([['1 review', '1 review'], []]);
  await reply('1 review', [REVIEW]);
  expect(botMoves()).toEqual([REVIEW]);
});

test('a review does not hold up a bot that the person is waiting for', async () => {
  const prepare = (match) => Object.assign(match.G.players[1], { hand: ['atlanta'] });
  const seats = [{ isStandIn: true }];
  const { play, questions } = await start({ options: { consent: 'ask' }, seats, prepare });
  await play({ name: 'take', from: 1, card: 'atlanta' });
  expect(questions()).toEqual(['1 review', '1 move']);
});

test.each([
  { who: 'the first bot', seats: [{}, {}], questions: ['1 review'] },
  { who: 'no stand-in beside a bot', seats: [{ isStandIn: true }, {}], questions: ['2 review'] },
  { who: 'a lone stand-in', seats: [{ isStandIn: true }], questions: ['1 review'] },
  { who: 'no silent bot', seats: [{ isSilent: true }], questions: [] },
])('$who reviews the plan', async ({ seats, questions }) => {
  expect((await start({ seats })).questions()).toEqual(questions);
});

test.each([
  { traits: { isStandIn: true }, questions: ['1 answer'] },
  { traits: { mayOnlyTalk: true }, questions: ['1 answer'] },
  { traits: { isSilent: true }, questions: [] },
])('a request to a bot with $traits leads to $questions', async ({ traits, questions }) => {
  const table = await start({ seats: [traits], prepare: reviewed });
  await table.play(ASK);
  expect(table.questions()).toEqual(questions);
});

test.each([
  ['throws', new Error('no idea')],
  ['says nothing', []],
  ['says something else', [PING]],
  ['says something illegal', [say({ ...YES.remark, cost: NaN })]],
  ['makes a move', [YES, drive('miami')]],
])('a bot whose talk %s is reported once, and says no', async (_, moves) => {
  const { play, reply, botMoves, host, questions, match } = await start({ prepare: reviewed });
  await play(ASK);
  const [task] = match.G.talk.wishes;
  await reply('1 answer', moves);
  await elapse(10_000);
  expect([botMoves(), questions()]).toEqual([[safeRemark({ kind: 'answer', task })], ['1 answer']]);
  expect([match.G.talk.wishes, host.onFailure.mock.calls.length]).toEqual([[], 1]);
});

test('past the move limit a bot plays on without a word', async () => {
  const prepare = (match) => (match.state._stateID = BOTS_MOVE_LIMIT);
  const { reply, botMoves, questions } = await start({ starter: 1, prepare });
  await reply('1 move', [DROP, drive('miami'), PING]);
  expect([botMoves(), questions()]).toEqual([[drive('miami')], ['1 move', '1 move']]);
});

describe('the remarks in a plan', () => {
  const submitted = ({ submit }) => submit.mock.calls.map(([, moves]) => moves);

  test('are made together with their move, even the one that ends the turn', async () => {
    const { reply, host } = await start({ starter: 1, prepare: reviewed });
    await reply('1 move', [PING, drive('miami'), PING, DROP, END, PING]);
    expect(submitted(host)).toEqual([
      [PING, drive('miami'), PING],
      [DROP, END, PING],
    ]);
  });

  test('are not made if the plan is dropped in the pause before their move', async () => {
    const { reply, play, botMoves } = await start({ starter: 1, pace: 1, prepare: reviewed });
    await reply('1 move', [drive('miami'), DROP, drive('bogota')]);
    await play(say({ kind: 'plan', add: [{ to: 0, wish: GO }] }));
    await reply('1 review', [REVIEW]);
    await elapse(10_000);
    expect(botMoves()).toEqual([drive('miami'), REVIEW]);
  });

  test('do not spoil the plan by changing the tasks', async () => {
    const { reply, play, botMoves } = await start({ starter: 1, prepare: reviewed });
    await play(ASK);
    await reply('1 answer', [YES]);
    await reply('1 move', [END]);
    const plan = [DROP, drive('miami'), drive('bogota')];
    await reply('1 move', plan);
    expect(botMoves()).toEqual([YES, ...plan]);
  });

  test('cost no turn if one is faulty', async () => {
    const { reply, botMoves, host } = await start({ starter: 1, prepare: reviewed });
    await reply('1 move', [drive('miami'), say({ kind: 'inquire', to: 1 })]);
    expect([botMoves(), host.onFailure.mock.calls.length]).toEqual([[drive('miami')], 1]);
  });
});
