import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { board, expect, test } from './helpers';

// Playwright's routing would not do: the browser itself must wait for the handshake.
test('a call that a frozen server never answers does not hold up the next', async ({
  page,
  server,
}) => {
  const lines: Socket[] = [];
  let swallowed = 0;
  const proxy = createServer((line) => {
    lines.push(line.on('error', () => {}));
    line.once('data', (request) => {
      if (swallowed === 0 && request.includes('transport=websocket')) return void swallowed++;
      const onward = connect(Number(new URL(server.url).port), '127.0.0.1');
      lines.push(onward.on('error', () => {}));
      onward.write(request);
      line.pipe(onward).pipe(line);
    });
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  try {
    await page.goto(`http://127.0.0.1:${(proxy.address() as AddressInfo).port}`);
    await page.getByTestId('game-pandemic').getByRole('button', { name: 'Play with bots' }).click();
    await expect(board(page)).toBeVisible({ timeout: 45_000 });
    expect(swallowed).toBe(1);
  } finally {
    for (const line of lines) line.destroy();
    proxy.close();
  }
});
