// What a released version kept in a browser, which every later one must read.
import { useStops } from '../games/pandemic/ui/useAutomaticMoves';
import * as preferences from '../ui/preferences';
import { useChat } from './chat/useChat';
import { lastSeats } from './local/last-game';
import { rememberedName } from './stored-name';
import { storedSeats } from './stored-seats';
import { storeInBrowser } from './testing/storage';
import { storedScreens } from './table/screen/screens';
import sample from './testing/fixtures/memory-v1.json';

// These hooks only read, so they need no page.
jest.mock('react', () => ({
  ...jest.requireActual('react'),
  useSyncExternalStore: (_subscribe, read) => read(),
  useEffect() {},
  useEffectEvent() {},
  useMemo: (make) => make(),
  useCallback: (callback) => callback,
}));
// The API's client reads the page's address as it loads.
jest.mock('./api', () => ({}));

beforeEach(() => storeInBrowser(sample));

test.each([
  ['name', rememberedName],
  ['seats', () => storedSeats.read()],
  ['screens', () => storedScreens.read()],
  ['localSeats', () => lastSeats({ seats: { min: 2, max: 4 } })],
])('the sample of %s is read', (key, read) => expect(read()).toEqual(sample[`cordon.v1.${key}`]));

test.each([
  ['theme', preferences.useTheme],
  ['motion', preferences.useMotion],
  ['speech', preferences.useSpeech],
  ['sound', preferences.useSoundOn],
  ['odds', preferences.useOdds],
  ['list-view', preferences.useListView],
  ['pandemic.stops', () => useStops({ values: {}, isPersonal: true })],
])('the sample preference %s is honored', (key, read) => {
  expect(read()[0]).toBe(sample[`cordon.v1.preference.${key}`]);
});

test('whoever was muted stays muted', () => {
  const [author] = sample['cordon.v1.muted'];
  expect(useChat({ lines: [{ author, name: 'Player 2' }], you: 'me' })).toMatchObject({
    isSilenced: true,
    mutedHere: [[author, 'Player 2']],
  });
});
