import { resolve } from 'node:path';
import { createBotPool } from './pool';

test('bots think less while many are waiting, and fully again afterwards', async () => {
  const pool = createBotPool(resolve('src/server/testing/echo-worker.mjs'));
  const ask = async () => (await pool.think({})).effort;
  const crowd = await Promise.all(Array.from({ length: 40 }, ask));
  const alone = await ask();
  await pool.close();
  expect(crowd[0]).toBe(1);
  expect(crowd.at(-1)).toBeLessThanOrEqual(0.1);
  expect(alone).toBe(1);
});
