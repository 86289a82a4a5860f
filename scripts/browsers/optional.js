// What the site uses although one of the oldest browsers lacks it, and why that does no harm.

/** A browser ignores a CSS property that it does not know. */
const COSMETIC = [
  'cursor',
  'forced-color-adjust',
  'overflow-anchor',
  'resize',
  'scrollbar-color',
  'scrollbar-width',
  'text-wrap',
];

/** Rows of a file, and the features that it can do without. */
const BY_FILE = [
  // `useWakeLock` checks that `navigator.wakeLock` exists.
  ['src/client/parts/useWakeLock.ts', /^api\.(Navigator\.wakeLock|WakeLock)/],
  // Without these, the worker subscribes by itself, and the old subscription lapses with a 410.
  ['src/client/sw.ts', /^api\.PushSubscriptionChangeEvent\./],
  // WebKit's NotificationEvent.idl has it, though the compatibility data says that Safari does not.
  ['src/client/sw.ts', /^api\.NotificationEvent\.notification$/],
  // Without this feature, the coach's line stands at the top of its box.
  ['src/games/the-cure/ui/dock/Dock.module.css', /^css\.properties\.align-content\.safe$/],
];

export function isOptional({ file, path }) {
  const [, property] = path.match(/^css\.properties\.([^.]+)/) ?? [];
  return (
    COSMETIC.includes(property) ||
    BY_FILE.some(([user, features]) => user === file && features.test(path))
  );
}
