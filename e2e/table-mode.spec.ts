import type { Page } from '@playwright/test';
import jsQR from 'jsqr';
import {
  board,
  button,
  endScreen,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  idleToTheEnd,
  joinTable,
  pickRole,
  seatList,
  test,
} from './helpers';

const LAN = 'http://192.0.2.7:8000';

/** Reads the QR code from a picture of it, as a phone would. */
async function scan(screen: Page): Promise<string | undefined> {
  const picture = await screen.getByRole('img', { name: /^QR code/ }).screenshot();
  const { pixels, size } = await screen.evaluate(async (base64) => {
    const size = 200;
    const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
    const canvas = new OffscreenCanvas(size, size).getContext('2d')!;
    canvas.drawImage(await createImageBitmap(new Blob([bytes])), 0, 0, size, size);
    return { pixels: canvas.getImageData(0, 0, size, size).data.join(), size };
  }, picture.toString('base64'));
  return jsQR(Uint8ClampedArray.from(pixels.split(','), Number), size, size)?.data;
}

const choose = (page: Page, group: string, value: string) =>
  page
    .getByRole('radiogroup', { name: group, exact: true })
    .getByText(value, { exact: true })
    .click();

test('a screen seats a phone by QR code, outlives its loss, and follows it to a rematch', async ({
  page: screen,
  friend: phone,
}) => {
  // The test's server listens on loopback alone, so it has no network address to give.
  await screen.route('**/api/site', (route) => route.fulfill({ json: { lan: [LAN] } }));
  await screen.addInitScript(() => {
    navigator.wakeLock.request = async () => {
      document.body.dataset.awake = 'yes';
      return { release() {} } as WakeLockSentinel;
    };
  });
  const playersHeard: { hand: string[]; told: string[]; unseen: number }[] = [];
  screen.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => {
      JSON.parse(String(payload).match(/^42\/pandemic,(.*)/s)?.[1] ?? 'null', (_, value) => {
        if (value?.hand && value.told) playersHeard.push(value);
        return value;
      });
    }),
  );
  await phone.setViewportSize({ width: 360, height: 640 });

  await screen.goto('/');
  await screen.getByTestId('game-pandemic').getByText('Around one screen').click();
  await choose(screen, 'Hands', 'Hidden');
  await choose(screen, 'Bots', 'Quick');
  await choose(screen, 'Difficulty', 'Heroic (6)');
  await expectAccessible(screen);
  await button(screen, 'Show the QR code').click();
  const link = await scan(screen);
  const path = new URL(screen.url()).pathname.replace('/screen/', '/t/');
  expect(link).toBe(LAN + path);
  await expect(screen.locator('body')).toHaveAttribute('data-awake', 'yes');

  await joinTable(phone, path, 'Ada');
  await pickRole(phone, 'Medic');
  await expect(seatList(screen)).toHaveText([/Ada.*Medic/, /Empty seat/]);
  await expectAccessible(screen);
  await expectAccessible(phone);
  await expectNoSidewaysScroll(phone);
  await button(screen, 'Fill the rest with bots').click();
  await expect(board(screen)).toHaveAttribute('data-presentation', 'screen');
  await phone.reload();
  await expect(board(phone)).toHaveAttribute('data-presentation', 'handset');

  // The same browser, with its memory wiped, plays the part of a borrowed phone.
  await phone.evaluate(() => localStorage.removeItem('cordon.v1.seats'));
  await phone.context().clearCookies();
  await phone.reload();
  await expect(phone.getByText('Is one of these seats yours?')).toBeVisible();
  await button(screen, 'Seats and invitations').click();
  await screen.getByRole('dialog').getByRole('button', { name: 'Free the seat' }).click();
  await expect(screen.getByRole('dialog', { name: 'Scan to take a seat' })).toBeVisible();
  await expectAccessible(screen);
  await phone.getByRole('dialog').getByRole('button', { name: 'Take a seat' }).click();
  await expect(board(phone)).toHaveAttribute('data-presentation', 'handset');
  await expect(screen.getByRole('dialog')).toBeHidden();

  await idleToTheEnd(phone);
  await expect(endScreen(screen)).toContainText('ask for a rematch on any phone');
  // A bot tells the table its cards. Ada has told none.
  expect(playersHeard.some(({ unseen }) => unseen > 0)).toBe(true);
  expect(playersHeard.map(({ hand }) => hand)).toEqual(playersHeard.map(({ told }) => told));
  await button(phone, 'Rematch').click();
  await expect(seatList(screen)).toHaveText([/Ada/, /Compass/]);
  await button(screen, 'Take out Compass').click();
  await expect(seatList(phone)).toHaveText([/Ada/, /Empty seat/]);

  await phone.goto('/stats');
  await expect(phone.getByRole('row', { name: 'Medic' })).toContainText('0 of 1');
  await screen.goto('/stats');
  await expect(screen.getByText('Nothing to count yet')).toBeVisible();
});
