import { readJournal } from '.';
import { pandemic } from '../pandemic';
import english from '../pandemic/talk/locales/en.json';
import { scenario } from '../pandemic/testing/scenario';
import { englishTranslator } from './english';
import { sayRemark } from './talk-words';

const wish = { type: 'treat', city: 'lima' };
const say = (seat, remark) => [seat, 'say', { remark }];
const ASK = say(0, { kind: 'ask', to: 1, wish });
const answer = (verdict) => say(1, { kind: 'answer', to: 0, wish, verdict, cost: 0.07 });

test.each([
  ['an answer that it is underway', answer('underway'), 1],
  ['a refusal', answer('tooCostly'), 0],
  ['a withdrawal', say(0, { kind: 'ask', to: 1, wish: null }), 0],
  ['asking again', ASK, 1],
])('after %s, the open wishes number as they should', (_, move, open) => {
  expect(scenario({ moves: [ASK, move] }).G.talk.wishes).toHaveLength(open);
});

test('an answer stands through its own turn, and is gone when its seat is up again', () => {
  const endTurn = (seat) => [seat, 'endActions'];
  const playerDeck = ['osaka', 'taipei', 'seoul', 'manila', 'paris', 'essen'];
  const kinds = (...moves) =>
    scenario({ playerDeck, moves }).G.talk.remarks.map(({ remark }) => remark.kind);
  const answered = [ASK, endTurn(0), answer('granted'), endTurn(1)];
  expect(kinds(...answered)).toContain('answer');
  expect(kinds(...answered, endTurn(0))).toEqual(['ask']);
});

test('talk neither blocks an undo, nor is undone, nor enters the journal', () => {
  const match = scenario({
    moves: [[0, 'drive', { to: 'miami' }], ASK, answer('underway'), [0, 'undo']],
  });
  expect(match.G.players[0].city).toBe('atlanta');
  expect(match.G.talk.remarks).toHaveLength(2);
  expect(readJournal(match.log)).toEqual([]);
});

test.each([
  ['talkToSelf', { kind: 'ask', to: 0, wish }],
  [
    'noSuchSeat',
    { kind: 'suggest', to: 1, gain: 0, suggestion: { type: 'airlift', pawn: 7, city: 'lima' } },
  ],
  ['badArguments', { kind: 'ask', to: 1, wish: { type: 'treat', city: '<b>' } }],
])('refuses with %s', (code, remark) => {
  expect(scenario({}).play(0, { name: 'say', remark }).code).toBe(code);
});

test('an explanation is one sentence', () => {
  const translator = englishTranslator({
    ...pandemic,
    english: { ...pandemic.english, ...english },
  });
  const remark = {
    kind: 'explain',
    deeds: [
      { type: 'treated', cards: ['lima'] },
      { type: 'built', city: 'bogota' },
    ],
    reason: { type: 'outbreakRisk', city: 'lima' },
  };
  expect(sayRemark(translator, pandemic.words(translator, scenario({}).G), remark)).toBe(
    'I treated Lima and built a station in Bogotá, because Lima was at risk of an outbreak.',
  );
});
