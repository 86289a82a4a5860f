import { readJournal, tasksOf } from '..';
import { pandemic } from '../../pandemic';
import english from '../../pandemic/talk/locales/en.json';
import { player, scenario } from '../../pandemic/testing/scenario';
import { englishTranslator } from '../english';
import { MOST_REMARKS, MOST_TASKS } from './editor';
import { sayRemark } from './words';

const TREAT = { type: 'treat', city: 'atlanta' };
const MEET = { type: 'meet', city: 'lima' };
const COLLECT = { type: 'collect', color: 'red' };

const say = (seat, remark) => [seat, 'say', { remark }];
const ask = (wish, rest) => say(0, { kind: 'ask', to: 1, wish, ...rest });
const answer = (wish, verdict) => say(1, { kind: 'answer', to: 0, wish, verdict, cost: 0.07 });
const delay = (wish) => say(1, { kind: 'delay', to: 0, wish });
const promise = (wish) => [ask(wish), answer(wish, 'underway')];
const plan = (seat, to, wish, rest) => say(seat, { kind: 'plan', add: [{ to, wish }], ...rest });
const endTurns = (count) => Array.from({ length: count }, (_, turn) => [turn % 2, 'endActions']);

const position = {
  cubes: { atlanta: { blue: 2 } },
  playerDeck: [
    ...['osaka', 'taipei', 'seoul', 'manila', 'paris', 'essen', 'cairo'],
    ...['milan', 'lagos', 'delhi', 'tehran', 'moscow', 'madrid', 'london'],
  ],
};
const after = (...moves) => scenario({ ...position, moves }).G.talk;
const statuses = (talk) => tasksOf(talk).map(({ wish, status }) => `${wish.type} ${status}`);
const kinds = (talk) => talk.remarks.map(({ remark }) => remark.cause ?? remark.kind);

test.each([
  ['a promise', [answer(TREAT, 'underway')], ['treat promised']],
  ['a refusal', [answer(TREAT, 'tooCostly')], []],
  ['a withdrawal', [ask(null)], []],
  ['asking again', [ask(TREAT)], ['treat asked']],
  ['asking again once promised', [answer(TREAT, 'granted'), ask(TREAT)], ['treat promised']],
  ['insisting', [answer(TREAT, 'granted'), ask(TREAT, { firm: true })], ['treat asked']],
  ['a second request', [ask(MEET)], ['treat asked', 'meet asked']],
  ['an answer to another request', [answer(MEET, 'granted')], ['treat asked']],
])('a request, after %s', (_, moves, expected) => {
  expect(statuses(after(ask(TREAT), ...moves))).toEqual(expected);
});

test('a yes that crosses the withdrawal of its request does not go on show', () => {
  expect(kinds(after(ask(MEET), ask(null), answer(MEET, 'granted')))).toEqual(['withdrawn']);
});

test('a promise that is called off leaves only the notice of that', () => {
  const talk = after(
    ...promise(MEET),
    say(1, { kind: 'drop', to: 1, wish: MEET, cause: 'better' }),
  );
  expect(statuses(talk)).toEqual([]);
  expect(kinds(talk)).toEqual(['better']);
});

test('a promise stands against another seat’s request for the same, unless that insists', () => {
  const players = ['scientist', 'medic', 'researcher'].map((role) => player(role));
  const wishesAfter = (firm) => {
    const moves = [...promise(MEET), say(2, { kind: 'ask', to: 1, wish: MEET, firm })];
    return scenario({ players, moves }).G.talk.wishes;
  };
  expect(wishesAfter(false)).toMatchObject([{ from: 0, status: 'promised' }]);
  expect(wishesAfter(true)).toMatchObject([{ from: 2, status: 'asked' }]);
});

test('a delay takes the place of the answer, and is not heard without a promise', () => {
  expect(kinds(after(...promise(MEET), delay(MEET)))).toEqual(['ask', 'delay']);
  expect(kinds(after(delay(MEET)))).toEqual([]);
});

test('a task ends with the move that does it, and comes back with its undo', () => {
  const treated = [
    plan(0, 0, TREAT),
    [0, 'treat', { color: 'blue' }],
    [0, 'drive', { to: 'miami' }],
  ];
  expect(kinds(after(...treated))).toEqual(['done']);
  expect(statuses(after(...treated, [0, 'undo']))).toEqual([]);
  const undone = after(...treated, [0, 'undo'], [0, 'undo']);
  expect(statuses(undone)).toEqual(['treat planned']);
  expect(kinds(undone)).not.toContain('done');
});

test('an undo brings a task back beside a request against it, or says what has replaced it', () => {
  const treated = [plan(0, 0, TREAT), [0, 'treat', { color: 'blue' }]];
  const asked = after(...treated, ask(TREAT), [0, 'undo']);
  expect(statuses(asked)).toEqual(['treat asked', 'treat planned']);
  const promised = after(...treated, ...promise(TREAT), [0, 'undo']);
  expect(statuses(promised)).toEqual(['treat promised']);
  expect(kinds(promised)).toEqual(['ask', 'answer', 'replaced']);
});

test('an undo does not count an earlier move toward a later task', () => {
  const moves = [[0, 'treat', { color: 'blue' }], [0, 'drive', { to: 'miami' }], plan(0, 0, TREAT)];
  expect(statuses(after(...moves, [0, 'undo']))).toEqual(['treat planned']);
});

test('a task runs out with a notice, unless it binds until it is withdrawn', () => {
  const talk = after(...promise(MEET), ...promise(COLLECT), ...endTurns(7), [
    0,
    'discard',
    { card: 'osaka' },
  ]);
  expect(statuses(talk)).toEqual(['collect promised']);
  expect(talk.remarks.map(({ remark }) => remark.cause)).toEqual(['expired']);
});

test('a remark is gone after a round', () => {
  expect(kinds(after(...promise(MEET), ...endTurns(1)))).toEqual(['ask', 'answer']);
  expect(kinds(after(...promise(MEET), ...endTurns(2)))).toEqual([]);
});

test('a task ends the one that stood against it, but a request does so only once it is granted', () => {
  const asked = [plan(0, 0, COLLECT), ask(COLLECT)];
  expect(statuses(after(...asked))).toEqual(['collect asked', 'collect planned']);
  const talk = after(...asked, answer(COLLECT, 'granted'));
  expect(statuses(talk)).toEqual(['collect promised']);
  expect(kinds(talk)).toContain('replaced');
});

test('a proposal becomes its seat’s own intention, and never the other way round', () => {
  const authors = (...moves) => after(...moves).plan.map(({ from }) => from);
  expect(authors(plan(1, 0, TREAT), plan(0, 0, TREAT))).toEqual([0]);
  expect(authors(plan(0, 0, TREAT), plan(1, 0, TREAT))).toEqual([0]);
});

test('a person’s change to the plan calls for another review', () => {
  const reviewed = plan(1, 1, TREAT, { isReview: true });
  expect(after(reviewed).reviewedIn).toBe(1);
  expect(after(reviewed, plan(0, 0, COLLECT)).reviewedIn).toBe(0);
});

test('what a seat says that it will do answers the question, and enters the plan', () => {
  const asked = say(0, { kind: 'inquire', to: 1 });
  const talk = after(asked, say(1, { kind: 'intend', to: 0, wishes: [TREAT] }));
  expect(kinds(talk)).toEqual(['intend']);
  expect(statuses(talk)).toEqual(['treat planned']);
});

test('no amount of talk is refused, and what is kept of it is bounded', () => {
  const cities = Object.keys(pandemic.english.card).slice(0, 48);
  const talk = after(...cities.map((city) => ask({ type: 'meet', city })));
  expect(talk.wishes).toHaveLength(MOST_TASKS);
  expect(talk.remarks).toHaveLength(MOST_REMARKS);
});

test('a task tells nothing of a hidden hand', () => {
  const talkWith = (held, next) =>
    scenario({
      playerDeck: [next],
      rules: { openHands: false },
      players: [player('scientist'), player('medic', [held])],
      moves: [...promise({ type: 'give', card: 'lima' }), [0, 'drive', { to: 'miami' }]],
    }).G.talk;
  expect(talkWith('lima', 'bogota')).toEqual(talkWith('bogota', 'lima'));
});

test('talk neither blocks an undo, nor is undone, nor enters the journal', () => {
  const match = scenario({ moves: [[0, 'drive', { to: 'miami' }], ...promise(MEET), [0, 'undo']] });
  expect(match.G.players[0].city).toBe('atlanta');
  expect(match.G.talk.remarks).toHaveLength(2);
  expect(readJournal(match.log)).toEqual([]);
});

test.each([
  ['talkToSelf', { kind: 'ask', to: 0, wish: TREAT }],
  ['noSuchSeat', { kind: 'plan', add: [{ to: 3, wish: TREAT }] }],
  [
    'noSuchSeat',
    { kind: 'suggest', to: 1, gain: 0, suggestion: { type: 'airlift', pawn: 7, city: 'lima' } },
  ],
  ['badArguments', { kind: 'ask', to: 1, wish: { type: 'treat', city: '<b>' } }],
  ['badArguments', { kind: 'suggest', to: 1, gain: 0, suggestion: { type: 'airlift', pawn: 0 } }],
  ['badArguments', { kind: 'ended', task: { to: 1, wish: TREAT }, cause: 'done' }],
])('refuses with %s', (code, remark) => {
  expect(scenario({}).play(0, { name: 'say', remark }).code).toBe(code);
});

describe('words', () => {
  const translator = englishTranslator({
    ...pandemic,
    english: { ...pandemic.english, ...english },
  });
  const words = pandemic.words(translator, { rules: { edition: 2 } });

  test('an explanation is one sentence', () => {
    const remark = {
      kind: 'explain',
      deeds: [
        { type: 'treated', cards: ['lima'] },
        { type: 'built', city: 'bogota' },
      ],
      reason: { type: 'outbreakRisk', city: 'lima' },
    };
    expect(sayRemark(translator, words, remark)).toMatch(
      /^I treated Lima and built a station in Bogotá, because Lima [^.]*\.$/,
    );
  });

  test('an answer tells its cost only where chances are shown', () => {
    const remark = { kind: 'answer', to: 0, wish: TREAT, verdict: 'tooCostly', cost: 0.07 };
    expect(sayRemark(translator, words, remark)).toContain('about 7 points');
    expect(sayRemark(translator, words, remark, { showsChances: false })).not.toContain('7');
  });
});
