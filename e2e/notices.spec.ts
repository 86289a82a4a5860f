// No test here reaches a push service: the browser's `PushManager` is replaced, and the server may
// send only to a mock.
import { devices } from '@playwright/test';
import { deviceAt } from '../src/server/testing/push-device';
import { MockService } from '../src/stress/mock-service';
import { button, expect, expectAccessible, test } from './helpers';
import { TestServer } from './helpers/server';

function fakePush(json: object) {
  let subscription: object | null = null;
  Object.defineProperty(Notification, 'permission', { value: 'granted' });
  Notification.requestPermission = async () => 'granted';
  Object.assign(PushManager.prototype, {
    getSubscription: async () => subscription,
    async subscribe({ applicationServerKey: key }: { applicationServerKey: string }) {
      const text = atob(key.replaceAll('-', '+').replaceAll('_', '/'));
      const options = { applicationServerKey: Uint8Array.from(text, (it) => it.charCodeAt(0)) };
      const unsubscribe = async () => (subscription = null);
      return (subscription = { ...json, options, unsubscribe, toJSON: () => json });
    },
  });
}

const mock = new MockService();
const server = new TestServer();
test.beforeAll(async () => server.start({ NOTICE_HOSTS: (await mock.start()).origin }));
test.afterAll(() => Promise.all([server.dispose(), mock.stop()]));

async function sitAtSlowTable(page) {
  const post = async (path, data) =>
    (await page.request.post(`${server.url}/games/pandemic/${path}`, { data })).json();
  const { matchID } = await post('create', { numPlayers: 2, setupData: { slow: true } });
  await page.goto(`${server.url}/t/${matchID}`);
  await button(page, 'Take a seat').click();
  await button(page, 'Save').click();
  return { path: `/t/${matchID}`, fill: () => post(`${matchID}/join`, { playerName: 'Bo' }) };
}

test.describe('on Android', () => {
  const { userAgent } = devices['Pixel 7'];
  test.use({ userAgent, serviceWorkers: 'allow', viewport: { width: 360, height: 740 } });

  test('a move reaches a closed page and the chat, and a tap opens the table', async ({
    page,
    context,
  }) => {
    const phone = deviceAt(mock);
    await context.addInitScript(fakePush, phone.subscription);
    const { path, fill } = await sitAtSlowTable(page);
    await button(page, 'Notify me').click();
    const url = page.getByLabel('Webhook URL');
    await url.fill('our chat');
    await url.press('Enter');
    await expect(page.getByText('That is not a webhook')).toBeVisible();
    await expectAccessible(page);
    await url.fill(`${mock.origin}/ours`);
    await url.press('Enter');
    await button(page, 'Send the chat a test').click();
    await expect(page.getByText('The test was sent.')).toBeVisible();
    // The worker is ready only once it has stored the whole site.
    await expect(page.getByText('even when Cordon is closed')).toBeVisible({ timeout: 60_000 });

    await page.goto(`${server.url}/healthz`);
    await fill();
    await expect.poll(() => mock.received.length).toBe(3);
    const [message] = phone.messages();
    const [worker] = context.serviceWorkers();
    const seen = await worker.evaluate(async (data) => {
      let shown, opened;
      registration.showNotification = async (title, options) => (shown = { title, ...options });
      clients.openWindow = async (path) => (opened = path);
      const fire = (event, fields = {}) =>
        new Promise((waitUntil) => dispatchEvent(Object.assign(event, fields, { waitUntil })));
      await fire(new PushEvent('push', { data }));
      await fire(new Event('notificationclick'), { notification: { ...shown, close() {} } });
      return [shown.title, opened];
    }, JSON.stringify(message));
    expect(seen).toEqual(['The game has begun: your move', path]);
  });
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: devices['iPhone 15'].userAgent });

  test('the bell asks for the Home Screen', async ({ page }) => {
    await page.addInitScript(() => delete window.Notification);
    await sitAtSlowTable(page);
    await expect(page.getByText('only to apps on the Home Screen')).toBeVisible();
    await expect(button(page, 'Notify me')).toBeDisabled();
  });
});
