import { poll } from './polling';

const EVERY = 2000;
let attempt;

beforeEach(() => {
  jest.useFakeTimers();
  const window = new EventTarget();
  Object.assign(globalThis, {
    document: Object.assign(new EventTarget(), { hidden: false }),
    navigator: { onLine: true },
    addEventListener: window.addEventListener.bind(window),
    dispatchEvent: window.dispatchEvent.bind(window),
  });
  attempt = jest.fn(async () => ({ failed: false, again: EVERY }));
});

function setHidden(hidden) {
  document.hidden = hidden;
  document.dispatchEvent(new Event('visibilitychange'));
}

async function attemptsAfter(rounds) {
  await jest.advanceTimersByTimeAsync(rounds * EVERY);
  return attempt.mock.calls.length;
}

test('a hidden tab asks nothing, and asks at once when it is shown', async () => {
  poll({ attempt });
  expect(await attemptsAfter(2)).toBe(3);
  setHidden(true);
  expect(await attemptsAfter(10)).toBe(3);
  setHidden(false);
  expect(await attemptsAfter(0)).toBe(4);
  expect(await attemptsAfter(1)).toBe(5);
});

test('a glance at another tab starts no second round of polling', async () => {
  poll({ attempt });
  setHidden(true);
  setHidden(false);
  expect(await attemptsAfter(3)).toBe(4);
});

test('what may notify goes on in a hidden tab', async () => {
  setHidden(true);
  poll({ attempt, whileHidden: true });
  expect(await attemptsAfter(3)).toBe(4);
});

test('offline, it goes on while the server answers, and then waits for the network', async () => {
  navigator.onLine = false;
  poll({ attempt });
  expect(await attemptsAfter(1)).toBe(2);
  attempt.mockResolvedValue({ failed: true, again: EVERY });
  expect(await attemptsAfter(10)).toBe(3);
  navigator.onLine = true;
  dispatchEvent(new Event('online'));
  expect(await attemptsAfter(1)).toBe(5);
});

test.each([0, 0.5, 2])('nothing follows a stop after %d rounds', async (rounds) => {
  const stop = poll({ attempt });
  setHidden(true);
  if (rounds > 0) await attemptsAfter(rounds);
  stop();
  setHidden(false);
  expect(await attemptsAfter(5)).toBe(1);
});
