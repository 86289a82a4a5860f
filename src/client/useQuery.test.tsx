import './testing/page';
import { LobbyClientError } from 'boardgame.io/client';
import { act } from 'react';
import { createRoot } from 'react-dom/client';
import { SWRConfig } from 'swr';
import { TIMES } from '../protocol';
import { UNREACHABLE } from './problems';
import { useQuery } from './useQuery';

const EVERY = 2000;
let load, root, query, streams;

beforeEach(() => {
  jest.useFakeTimers();
  [document.hidden, navigator.onLine, streams] = [false, true, []];
  load = jest.fn(async () => 'fetched');
  root = createRoot(
    Object.assign(new EventTarget(), { nodeType: 1, tagName: 'div', ownerDocument: document }),
  );
  globalThis.EventSource = class extends EventTarget {
    close = jest.fn();
    constructor() {
      super();
      streams.push(this);
    }
  };
});
afterEach(() => act(async () => root.unmount()));

function mount(options) {
  const report = (latest) => void (query = latest);
  const Probe = () => report(useQuery('key', load, { retry: EVERY, ...options }));
  const page = (
    <SWRConfig value={{ provider: () => new Map() }}>
      <Probe />
    </SWRConfig>
  );
  return act(async () => root.render(page));
}

const advance = (milliseconds) => act(() => jest.advanceTimersByTimeAsync(milliseconds));

async function requestsAfter(rounds) {
  for (let round = 0; round < rounds; round++) await advance(EVERY);
  return load.mock.calls.length;
}

async function setHidden(hidden) {
  await advance(1);
  document.hidden = hidden;
  act(() => void document.dispatchEvent(new Event('visibilitychange')));
  await advance(1);
}

test('with no refresh, it retries until there is an answer, and then asks no more', async () => {
  load.mockRejectedValueOnce(new Error());
  await mount();
  expect(query).toEqual({ problem: UNREACHABLE });
  expect(await requestsAfter(3)).toBe(2);
  await setHidden(true);
  await setHidden(false);
  expect(await requestsAfter(3)).toBe(2);
  expect(query).toEqual({ value: 'fetched' });
});

test('a table that is gone is not asked for again', async () => {
  load.mockRejectedValue(new LobbyClientError('', { code: 'noSuchTable' }));
  await mount();
  expect(await requestsAfter(3)).toBe(1);
});

test('a hidden tab asks nothing, and asks at once when it is shown', async () => {
  await mount({ refresh: EVERY });
  expect(await requestsAfter(2)).toBe(3);
  await setHidden(true);
  expect(await requestsAfter(10)).toBe(3);
  await setHidden(false);
  expect(await requestsAfter(0)).toBe(4);
});

test('what may notify goes on in a hidden tab, even after a failure', async () => {
  document.hidden = true;
  load.mockRejectedValueOnce(new Error());
  await mount({ refresh: EVERY, whileHidden: true });
  expect(await requestsAfter(4)).toBeGreaterThanOrEqual(4);
  expect(query).toEqual({ value: 'fetched' });
});

test('glances at other tabs start no second series of retries', async () => {
  load.mockRejectedValue(new Error());
  await mount({ refresh: EVERY });
  for (const hidden of [true, false, true, false]) await setHidden(hidden);
  const before = await requestsAfter(0);
  expect(await requestsAfter(5)).toBe(before + 5);
});

test('offline, it goes on while the server answers, and then waits for the network', async () => {
  navigator.onLine = false;
  await mount({ refresh: EVERY });
  expect(await requestsAfter(1)).toBe(2);
  load.mockRejectedValue(new Error());
  expect(await requestsAfter(10)).toBe(3);
  expect(query).toEqual({ value: 'fetched', problem: UNREACHABLE });
  navigator.onLine = true;
  dispatchEvent(new Event('online'));
  await advance(1);
  expect(await requestsAfter(1)).toBe(5);
});

test('offline, coming back to the tab tries again', async () => {
  navigator.onLine = false;
  load.mockRejectedValueOnce(new Error());
  await mount();
  expect(await requestsAfter(3)).toBe(1);
  await setHidden(true);
  await setHidden(false);
  expect(query).toEqual({ value: 'fetched' });
});

test.each([
  ['fails', () => act(() => streams[0].onerror())],
  ['falls silent', () => advance(TIMES.silentLine - 3 * EVERY)],
])('pushes take the place of requests, until their stream %s', async (_, lose) => {
  await mount({ refresh: EVERY, pushedAt: '/live' });
  await act(async () => streams[0].onmessage({ data: '"pushed"' }));
  expect([await requestsAfter(3), query.value]).toEqual([1, 'pushed']);

  await lose();
  expect(streams[0].close).toHaveBeenCalled();
  expect([await requestsAfter(3), streams.length]).toEqual([2, 2]);
});

test('nothing follows an unmount', async () => {
  load.mockRejectedValue(new Error());
  await mount({ refresh: EVERY });
  act(() => root.render(null));
  expect(await requestsAfter(5)).toBe(1);
});
