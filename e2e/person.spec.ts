import { readFileSync } from 'node:fs';
import { button, expect, openTable, store, test } from './helpers';

const SAVE = JSON.parse(readFileSync('src/client/local/testing/saves/1-the-cure.json', 'utf8'));
const TALLY = { game: 'pandemic', difficulty: '4', roles: ['medic'], games: 3, wins: 2 };

test('the cookie outlives the storage, and a typed code brings the seat to another browser', async ({
  page,
  friend,
}) => {
  await store(page, { 'v1.stats': { tallies: [TALLY], counted: [] }, 'local.abc': SAVE });
  const link = await openTable([page], { setupData: { slow: true } });
  await button(page, 'Save').click();
  await button(page, 'Show my link').click();
  const code = await page.getByTestId('recovery-code').innerText();

  await page.goto('/me');
  const download = page.waitForEvent('download');
  await button(page, 'Export saved games').click();
  const file = await (await download).path();
  await store(page, {});
  await page.evaluate(() => localStorage.clear());
  await page.goto('/stats');
  await expect(page.getByRole('definition').first()).toHaveText('3');

  await friend.goto(new URL('/me', link).href);
  const chooser = friend.waitForEvent('filechooser');
  await button(friend, 'Import saved games').click();
  await (await chooser).setFiles(file);
  await friend.getByLabel('Personal link or recovery code').fill(code.toLowerCase());
  await button(friend, 'Open').click();
  await expect(friend.getByRole('region', { name: 'My games' })).toContainText('Host');
  await expect(friend.getByRole('region', { name: 'Saved on this device' })).toBeVisible();
  expect(friend.url()).not.toContain('key');
});
