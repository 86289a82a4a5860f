import { writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { openFirefox } from './firefox';
import { test } from './fixtures';
import { expectNoFaults, HABITS, pressUntil, textOf } from './play';
import type { Tab } from './tab';
import { post, privateLink } from './tables';
import { openWebKit } from './webkit';

const LOG = '[role=log][aria-label=Log]';
const GAMES = Object.keys(HABITS);
const BROWSERS = { Firefox: openFirefox, WebKit: openWebKit };

/** What the log says once a player has done something. */
const DEEDS = { pandemic: /Ada (drove|took the shuttle|joined)/, 'the-cure': /Ada rolled/ };

const store = (tab: Tab, key: string, value: unknown) =>
  tab.run(
    ([key, text]) => localStorage.setItem(key, text),
    [`cordon.${key}`, JSON.stringify(value)],
  );

/** Plays until Ada and the bot have each had a turn. */
const playSomeTurns = (tab: Tab, game: string, title: string) =>
  test.step(title, async () => {
    await pressUntil(tab, HABITS[game], /Turn 3:/);
    expect(await textOf(tab, LOG)).toMatch(DEEDS[game]);
    await expectNoFaults(tab);
    writeFileSync(test.info().outputPath(`${title}.png`), await tab.screenshot());
  });

/** The log's box grows when a panel above it shrinks, and a line can come in the same frame. */
async function expectLogToFollow(tab: Tab) {
  const toEnd = () =>
    tab.run((log) => {
      const { scrollHeight, scrollTop, clientHeight } = document.querySelector(log)!;
      return scrollHeight - scrollTop - clientHeight;
    }, LOG);
  const grow = (by: number) =>
    tab.run(
      async ([log, by]) => {
        const box = document.querySelector<HTMLElement>(log)!;
        box.style.marginBottom = `${-by}px`;
        box.getBoundingClientRect();
        box
          .querySelector('div')!
          .append(Object.assign(document.createElement('p'), { innerText: '\n'.repeat(30) }));
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      },
      [LOG, by] as const,
    );
  for (const by of [0, 40]) {
    await grow(by);
    await expect.poll(toEnd).toBeLessThan(2);
  }
  // Growing and shrinking within one frame leaves the box higher up, as a reader's scroll would.
  await tab.run((log) => {
    const box = document.querySelector<HTMLElement>(log)!;
    for (const margin of ['-140px', '-40px']) {
      box.style.marginBottom = margin;
      box.getBoundingClientRect();
    }
  }, LOG);
  await grow(40);
  await expect.poll(toEnd).toBeLessThan(2);
}

const saveOf = (game: string) => ({
  format: 1,
  game,
  seats: [{ name: 'Ada' }, { bot: 'expert' }],
  setupData: { randomRoles: true },
  seed: 1,
  moves: [],
  savedAt: 0,
  outcome: null,
});

for (const [index, [name, browser]] of Object.entries(BROWSERS).entries()) {
  // Between them, the two browsers play each game both ways.
  const [online, local] = index % 2 ? GAMES.toReversed() : GAMES;
  test(`${name} plays ${online} online, and ${local} locally`, async ({ open, server }) => {
    const tab = await open(browser);
    await tab.goto(`${server.url}/credits`);
    await pressUntil(tab, [], /Credits/);
    await expectNoFaults(tab);

    // With no graphics card, animating a wide board takes most of the processor.
    await store(tab, 'v1.preference.motion', 'reduced');
    await tab.goto(await privateLink(server, online));
    await playSomeTurns(tab, online, `${online} online`);
    await expectLogToFollow(tab);

    await tab.resize(390, 750);
    await store(tab, 'v1.preference.motion', 'system');
    await store(tab, 'v1.preference.botSpeed', 'instant');
    await store(tab, `local.${local}`, saveOf(local));
    await tab.goto(`${server.url}/local/${local}`);
    await playSomeTurns(tab, local, `${local} local`);
  });
}

test('Firefox with site data blocked plays, and says what it cannot save', async ({
  open,
  server,
}) => {
  const tab = await open((proxy) => openFirefox(proxy, { 'network.cookie.cookieBehavior': 2 }));
  await tab.goto(`${server.url}/local/new/the-cure`);
  await pressUntil(tab, [], /This browser blocks site data/);
  const starting = [/^Start the game$/, /^Surprise me/];
  await pressUntil(tab, [...starting, ...HABITS['the-cure']], /Player \d rolled/);
  expect(await textOf(tab)).toContain('Not saved: this browser blocks site data.');
  await expectNoFaults(tab);

  await tab.goto(await privateLink(server, 'the-cure'));
  await pressUntil(tab, HABITS['the-cure'], /Ada rolled/);
  await expectNoFaults(tab);
});

test('a reloaded screen in WebKit asks for a tap, and then stays awake and sounds', async ({
  open,
  server,
}) => {
  const tab = await open(openWebKit);
  const { matchID } = await post(server, '/api/screens', { game: 'pandemic', numPlayers: 2 });
  await tab.goto(`${server.url}/credits`);
  await store(tab, 'v1.preference.sound', true);
  await tab.goto(`${server.url}/screen/${matchID}`);
  await pressUntil(tab, [], /so that it stays awake and plays sound/);

  // These only watch: the answers are WebKit's own.
  await tab.run(() => {
    const { request } = WakeLock.prototype;
    WakeLock.prototype.request = async function () {
      return (window['lock'] = await request.call(this));
    };
    const { resume } = AudioContext.prototype;
    AudioContext.prototype.resume = function () {
      window['speakers'] = this;
      return resume.call(this);
    };
  });
  await tab.click({ x: 5, y: 300 });
  const granted = () => tab.run(() => [window['lock']?.released, window['speakers']?.state]);
  await expect.poll(granted).toEqual([false, 'running']);
  expect(await textOf(tab)).not.toContain('Tap or click');
  await expectNoFaults(tab);
});
