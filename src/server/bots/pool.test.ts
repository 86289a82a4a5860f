import { resolve } from 'node:path';
import { createBotPool } from './pool';

test.each([
  [{}, 1],
  [{ fullEffort: 0.25 }, 0.25],
])('with %j, bots think with effort %d, and less while many are waiting', async (options, full) => {
  const pool = createBotPool(resolve('src/server/testing/echo-worker.mjs'), options);
  const ask = async () => (await pool.think({})).effort;
  const crowd = await Promise.all(Array.from({ length: 40 }, ask));
  const alone = await ask();
  await pool.close();
  expect(crowd[0]).toBe(full);
  expect(crowd.at(-1)).toBeLessThanOrEqual(0.1 * full);
  expect(alone).toBe(full);
});

async function orderOfAnswers(talks) {
  const pool = createBotPool(resolve('src/server/testing/echo-worker.mjs'));
  const order = [];
  await Promise.all(talks.map((talk) => pool.think({ talk }).then(() => order.push(talk))));
  await pool.close();
  return order;
}

test('a reply goes ahead of the turns and reviews that are waiting', async () => {
  const others = Array(50).fill([undefined, 'review']).flat();
  const order = await orderOfAnswers([...others, 'answer', 'intend']);
  expect(order.slice(0, 50)).toEqual(expect.arrayContaining(['answer', 'intend']));
});

test('no number of replies keeps a turn waiting', async () => {
  const order = await orderOfAnswers([...Array(100).fill('answer'), undefined]);
  expect(order.slice(0, 50)).toContain(undefined);
});

test('the pool outlives a thread that dies or hangs', async () => {
  const worker = `${__dirname}/../testing/fickle-worker.mjs`;
  const [patient, hasty] = [createBotPool(worker), createBotPool(worker, { timeout: 100 })];
  await expect(patient.think({ seed: 1 })).rejects.toThrow(/exited/);
  await expect(patient.think({ seed: 3 })).resolves.toEqual([{ name: 'pass' }]);
  await expect(hasty.think({ seed: 2 })).rejects.toThrow(/aborted/);
  await Promise.all([patient.close(), hasty.close()]);
});
