// Nothing here sends a request.
import { readSettings } from '../settings';
import { readWebhook } from './addresses';
import { toChatPost, withoutLinks } from './chat-services';
import { DEFAULT_HOSTS, isListed } from './hosts';

const hostsOf = (NOTICE_HOSTS) => readSettings({ NOTICE_HOSTS }).noticeHosts;

test.each([
  ['https://fcm.googleapis.com/fcm/send/x', true],
  ['https://updates.push.services.mozilla.com/wpush/v2/x', true],
  ['https://web.push.apple.com/x', true],
  ['https://wns2-par02p.notify.windows.com/w/?token=x', true],
  ['https://NTFY.sh:443/x', true],
  ['http://ntfy.sh/x', false],
  ['http://web.push.apple.com/x', false],
  ['https://ntfy.sh:8443/x', false],
  ['https://web.push.apple.com:8443/x', false],
  ['https://notpush.apple.com/x', false],
  ['https://web.push.apple.com.example/x', false],
  ['https://sub.discord.com/x', false],
  ['https://discord.com@other.example/x', false],
  ['https://user@discord.com/x', false],
  ['https://other.example/.push.apple.com', false],
  ['blob:https://discord.com/x', false],
  ['https://localhost/x', false],
])('by default, %s is listed: %s', (url, expected) =>
  expect(isListed(hostsOf(undefined), new URL(url))).toBe(expected),
);

test('the setting replaces, extends or empties the list', () => {
  expect(hostsOf('none')).toEqual([]);
  expect(hostsOf('default, Ntfy.Example/')).toEqual([...DEFAULT_HOSTS, 'https://ntfy.example']);
  expect(hostsOf('*.a.example http://b.example:81')).toEqual([
    'https://*.a.example',
    'http://b.example:81',
  ]);
});

test.each(['*', 'a.*.example', 'ftp://a.example', 'a.example/topic', 'me@a.example'])(
  'the setting refuses %s',
  (entry) => expect(() => hostsOf(`default,${entry}`)).toThrow(/NOTICE_HOSTS must be/),
);

test.each([
  [
    'https://discord.com/api/webhooks/1/a-b_c?thread_id=2',
    'https://discord.com/api/v10/webhooks/1/a-b_c?thread_id=2',
  ],
  ['https://hooks.slack.com/services/T1/B2/c3', 'https://hooks.slack.com/services/T1/B2/c3'],
  ['ntfy.sh/our-game?auth=x', 'https://ntfy.sh/?auth=x'],
])('%s is posted to at %s', (typed, url) =>
  expect(toChatPost(readWebhook(DEFAULT_HOSTS, typed), '', '').url.href).toBe(url),
);

test.each([
  '',
  'hello there',
  'https://discord.com/app',
  'https://discord.com/channels/1/2',
  'https://ntfy.sh/',
])('%j is no webhook', (typed) =>
  expect(() => readWebhook(DEFAULT_HOSTS, typed)).toThrow(/neither a webhook/),
);

describe('a name stays text', () => {
  const name = withoutLinks('@everyone <!channel> <@1> **[a](http://b.example)** &');
  const bodyFor = (service, url) => JSON.parse(toChatPost({ service, url }, name, 'LINK').body);
  const shown = (text) => text.replaceAll('\u200b', '');

  test('in any app', () => expect(name).not.toMatch(/@\w|:\/|\.\w/));

  test('on Discord', () => {
    const { content, ...rest } = bodyFor('discord', 'https://a.example/api/webhooks/1/a');
    expect(shown(content)).toBe(
      '@everyone \\<!channel\\> \\<@1\\> \\*\\*\\[a\\]\\(http://b.example\\)\\*\\* &\nLINK',
    );
    expect(rest).toEqual({ allowed_mentions: { parse: [] }, flags: 4 });
  });

  test('on Slack', () => {
    const { text, mrkdwn } = bodyFor('slack', 'https://a.example/services/T/B/c');
    expect(shown(text)).toBe(
      '@everyone &lt;!channel&gt; &lt;@1&gt; **[a](http://b.example)** &amp;\nLINK',
    );
    expect(mrkdwn).toBe(false);
  });

  test('on ntfy', () => {
    const body = bodyFor('ntfy', 'https://a.example/ours');
    expect(body).toEqual({ topic: 'ours', title: 'Cordon', message: name, click: 'LINK' });
  });
});
