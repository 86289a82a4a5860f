import { needsPush, obstacleOn } from './device';

const desktop = { userAgent: 'X11; Linux', isTouchOnly: false, isSecure: true, isInstalled: false };
const android = { ...desktop, userAgent: 'Linux; Android 14' };
const iPhone = { ...desktop, userAgent: 'iPhone; CPU iPhone OS 17_5', isTouchOnly: true };
const iPad = { ...iPhone, userAgent: 'Macintosh; Intel Mac OS X' };

test.each([
  ['an iPhone in a tab', iPhone, 'homeScreen'],
  ['an iPad in a tab', iPad, 'homeScreen'],
  ['an installed iPhone app', { ...iPhone, isInstalled: true, permission: 'default' }, null],
  ['an installed app on an old iPhone', { ...iPhone, isInstalled: true }, 'unsupported'],
  ['an iPhone on plain HTTP', { ...iPhone, isSecure: false }, 'insecure'],
  ['Chrome on plain HTTP', { ...android, isSecure: false, permission: 'denied' }, 'insecure'],
  ['a refusal', { ...android, permission: 'denied' }, 'blocked'],
  ['a web view', android, 'unsupported'],
  ['a desktop', { ...desktop, permission: 'granted' }, null],
])('the obstacle for %s', (_, device, obstacle) => expect(obstacleOn(device)).toBe(obstacle));

test('only a desktop can be notified by an open tab', () => {
  expect([desktop, android, iPhone, iPad].map(needsPush)).toEqual([false, true, true, true]);
});
