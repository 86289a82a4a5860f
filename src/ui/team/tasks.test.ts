import { overrule, repliesTo, stateOf, assign } from './tasks';
import { ADA, BEN, BOT, MEET, said, tableOf, task, TREAT } from './testing';

const table = tableOf(ADA);

test.each([
  ['a request to the viewer', task(BEN, ADA, 'asked'), 'asked', ['yes', 'no']],
  ['a proposal to the viewer', task(BOT, ADA, 'planned'), 'proposed', ['takeUp', 'remove']],
  ['the viewer’s own intention', task(ADA, ADA, 'planned'), 'planned', ['remove']],
  ['a bot’s part of the plan', task(BOT, BOT, 'planned'), 'planned', ['request', 'remove']],
  ['a bot’s promise', task(ADA, BOT, 'promised'), 'promised', ['insist', 'remove']],
  ['a firm promise', { ...task(ADA, BOT, 'promised'), firm: true }, 'insisted', ['remove']],
  ['a person’s promise', task(ADA, BEN, 'promised'), 'promised', ['remove']],
  ['a meeting of two others', task(BEN, BOT, 'promised', MEET), 'promised', ['remove']],
])('%s', (_, entry, state, replies) => {
  expect(stateOf(entry, table)).toBe(state);
  expect(repliesTo(entry, table).map(({ name }) => name)).toEqual(replies);
  expect(repliesTo(entry, tableOf(null))).toEqual([]);
});

test('one’s own wish is planned, another’s is asked for, and forbidding is firm', () => {
  const [own, other, forbidden] = [
    { to: ADA, wish: TREAT },
    { to: BOT, wish: TREAT },
    { to: BOT, wish: { type: 'save' } },
  ];
  expect(assign(ADA, own, table.types)).toEqual({ kind: 'plan', add: [own] });
  expect(assign(ADA, other, table.types)).toEqual({ kind: 'ask', ...other });
  expect(assign(ADA, forbidden, table.types)).toEqual({ kind: 'ask', ...forbidden, firm: true });
});

const answer = (verdict, to = ADA) => ({ kind: 'answer', to, wish: TREAT, verdict });
const ended = (cause) => ({ kind: 'ended', task: task(ADA, BOT, 'promised'), cause });

test.each([
  ['a refusal for cost', answer('tooCostly'), [], true],
  ['a promise given up for better', ended('better'), [], true],
  ['one that has been made again', ended('better'), [task(ADA, BOT, 'promised')], false],
  ['a refusal to another', answer('tooCostly', BEN), [], false],
  ['what cannot be done', answer('impossible'), [], false],
  ['what could not be kept', ended('forced'), [], false],
])('“do it anyway” after %s', (_, remark, tasks, isOffered) => {
  const insistence = { kind: 'ask', to: BOT, wish: TREAT, firm: true };
  expect(overrule(said(BOT, remark), tasks, table)).toEqual(isOffered ? insistence : null);
});
