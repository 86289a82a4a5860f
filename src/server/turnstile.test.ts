import { createTurnstile } from './turnstile';

test('other work gets in between two waiters', async () => {
  const turnstile = createTurnstile();
  const order = [];
  const wait = async (name) => {
    await turnstile();
    order.push(name);
    setImmediate(() => order.push(`after ${name}`));
  };
  await Promise.all(['a', 'b', 'c'].map(wait));
  expect(order).toEqual(['a', 'after a', 'b', 'after b', 'c']);
});

test('a long queue keeps nobody of another waiting', async () => {
  const turnstile = createTurnstile();
  const order = [];
  await Promise.all([...'aaab'].map((queue) => turnstile(queue).then(() => order.push(queue))));
  expect(order).toEqual([...'abaa']);
});
