import { browserTexts } from './storage';

const provide = (get) =>
  Object.defineProperty(globalThis, 'localStorage', { get, configurable: true });

const full = (stored) =>
  Object.setPrototypeOf(stored, {
    getItem: (key) => stored[key] ?? null,
    removeItem: (key) => delete stored[key],
    setItem() {
      throw new DOMException('No room.', 'QuotaExceededError');
    },
  });

function refuse() {
  throw new DOMException('Access is denied.', 'SecurityError');
}

test.each([
  ['blocked', refuse, true],
  ['missing', () => null, true],
  ['full', () => full({}), false],
])('with storage %s, a text is held, and known not to be stored', (_, storage, isBlocked) => {
  provide(storage);
  expect(browserTexts.isBlocked).toBe(isBlocked);
  expect(browserTexts.read('seat')).toBeNull();

  browserTexts.write('seat', 'mine');
  expect(browserTexts.read('seat')).toBe('mine');
  expect(browserTexts.keys()).toEqual(['seat']);
  expect(browserTexts.isStored('seat')).toBe(false);

  browserTexts.remove('seat');
  expect(browserTexts.read('seat')).toBeNull();
  expect(browserTexts.keys()).toEqual([]);
});

test('what another tab stores replaces a held text', () => {
  const storage = full({ name: 'Ana' });
  provide(() => storage);
  browserTexts.write('name', 'Ben');
  expect(browserTexts.read('name')).toBe('Ben');
  storage.name = 'Cleo';
  expect(browserTexts.read('name')).toBe('Cleo');
  expect(browserTexts.isStored('name')).toBe(true);
});
