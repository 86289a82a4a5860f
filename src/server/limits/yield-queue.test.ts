import { createYieldQueue } from './yield-queue';

test('other work gets in between two waiters', async () => {
  const yieldInTurn = createYieldQueue();
  const order = [];
  const wait = async (name) => {
    await yieldInTurn();
    order.push(name);
    setImmediate(() => order.push(`after ${name}`));
  };
  await Promise.all(['a', 'b', 'c'].map(wait));
  expect(order).toEqual(['a', 'after a', 'b', 'after b', 'c']);
});

test('a long queue keeps nobody of another waiting', async () => {
  const yieldInTurn = createYieldQueue();
  const order = [];
  await Promise.all([...'aaab'].map((queue) => yieldInTurn(queue).then(() => order.push(queue))));
  expect(order).toEqual([...'abaa']);
});
