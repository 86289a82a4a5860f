import { concernsViewer, talkSoFar, weightOf, withoutAdvice, worthReading } from './shown-talk';
import { ADA, BEN, BOT, MEET, said, tableOf, task, TREAT } from './testing';

const table = tableOf(ADA);
const ended = (entry, cause) => ({ kind: 'ended', task: entry, cause });
const promise = task(ADA, BOT, 'promised');
const ask = said(ADA, { kind: 'ask', to: BOT, wish: TREAT });
const answer = said(BOT, { kind: 'answer', to: ADA, wish: TREAT, verdict: 'granted' });
const explain = said(BOT, { kind: 'explain' });

test('while the playback lags, an answer shows, but deeds and what came of them wait', () => {
  const added = task(BOT, BOT, 'planned', MEET);
  const remarks = [
    explain,
    said(BOT, ended(promise, 'done')),
    said(BOT, { kind: 'plan', add: [added] }),
    answer,
  ];
  const talk = { remarks, wishes: [], plan: [added] };
  expect(talkSoFar(talk, () => true, table)).toEqual({ tasks: [promise], remarks: [answer] });
  expect(talkSoFar(talk, () => false, table)).toEqual({ tasks: [added], remarks });
});

test('with hints off, a bot proposes nothing to a person but a hand-over with a bot', () => {
  const handOver = (other) => task(BOT, ADA, 'planned', { type: 'handOver', other });
  const advice = [task(BOT, ADA, 'planned'), handOver(BEN)];
  const rest = [handOver(BOT), task(BOT, BOT, 'planned'), task(BEN, ADA, 'asked')];
  const plan = (add) => said(BOT, { kind: 'plan', add });
  const remarks = [
    plan([advice[0], rest[0]]),
    said(BOT, { kind: 'suggest', to: ADA }),
    said(BOT, ended(advice[0], 'better')),
    explain,
  ];
  expect(withoutAdvice({ tasks: [...advice, ...rest], remarks }, table)).toEqual({
    tasks: rest,
    remarks: [plan([rest[0]]), explain],
  });
});

test.each([
  ['a called-off promise', BOT, ended(promise, 'better'), 'essential', true],
  ['one to another', BOT, ended(task(BEN, BOT, 'promised'), 'better'), 'essential', false],
  ['a kept promise', BOT, ended(promise, 'done'), 'normal', false],
  ['a change of the plan', BOT, ended(task(BOT, BOT, 'planned'), 'better'), 'normal', false],
  ['a proposal’s end', ADA, ended(task(BOT, ADA, 'planned'), 'expired'), 'noise', false],
  ['the viewer’s own removal', ADA, ended(promise, 'withdrawn'), 'noise', false],
  ['an addition to the plan', BOT, { kind: 'plan' }, 'repeated', false],
  ['another’s ping', BEN, { kind: 'ping' }, 'essential', true],
  ['the viewer’s own ping', ADA, { kind: 'ping' }, 'essential', false],
])('the weight of %s', (_, seat, remark, weight, isNoticed) => {
  expect(weightOf(said(seat, remark), table)).toBe(weight);
  expect(concernsViewer(said(seat, remark), table)).toBe(isNoticed);
});

test('an answer stands for its request, and the quiet setting drops explanations', () => {
  expect(worthReading([ask, explain], table, false)).toEqual([ask, explain]);
  expect(worthReading([ask, answer, explain], table, true)).toEqual([answer]);
});
