import { localStore } from './storage';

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
  expect(localStore.isBlocked).toBe(isBlocked);
  expect(localStore.read('seat')).toBeNull();

  localStore.write('seat', 'mine');
  expect(localStore.read('seat')).toBe('mine');
  expect(localStore.keys()).toEqual(['seat']);
  expect(localStore.isStored('seat')).toBe(false);

  localStore.remove('seat');
  expect(localStore.read('seat')).toBeNull();
  expect(localStore.keys()).toEqual([]);
});

test('what another tab stores replaces a held text', () => {
  const storage = full({ name: 'Ana' });
  provide(() => storage);
  localStore.write('name', 'Ben');
  expect(localStore.read('name')).toBe('Ben');
  storage.name = 'Cleo';
  expect(localStore.read('name')).toBe('Cleo');
  expect(localStore.isStored('name')).toBe(true);
});
