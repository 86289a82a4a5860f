import { sendPlan } from './plans';

const STALE = 'staleState';

test.each([
  { when: 'its first move is stale', answers: [STALE], sent: 'a', result: STALE },
  { when: 'a later move crosses another', answers: [null, STALE], sent: 'abbc' },
  { when: 'it does so twice', answers: [null, STALE, STALE], sent: 'abb', result: STALE },
  {
    when: 'a later move is illegal',
    answers: [null, 'notLinked'],
    sent: 'ab',
    result: 'notLinked',
  },
])('a plan sends $sent when $when', async ({ answers, sent, result }) => {
  let heard = '';
  const problem = await sendPlan([...'abc'], async (move) => {
    const code = answers[heard.length];
    heard += move;
    return code ? { code, message: '' } : null;
  });
  expect([heard, problem?.code]).toEqual([sent, result]);
});
