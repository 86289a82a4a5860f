// Where the server may send notices: the `NOTICE_HOSTS` setting. See docs/notices.md.

/** Each is an origin. One whose host begins with `*.` stands for every subdomain. */
export type Hosts = readonly string[];

const overHttps = (hosts: string[]) => hosts.map((host) => `https://${host}`);

export const PUSH_HOSTS = overHttps([
  'fcm.googleapis.com',
  'jmt17.google.com',
  'updates.push.services.mozilla.com',
  '*.push.apple.com',
  '*.notify.windows.com',
]);
export const DISCORD_HOSTS = overHttps([
  'discord.com',
  'ptb.discord.com',
  'canary.discord.com',
  'discordapp.com',
]);
export const SLACK_HOSTS = overHttps(['hooks.slack.com']);
export const DEFAULT_HOSTS = [...PUSH_HOSTS, ...DISCORD_HOSTS, ...SLACK_HOSTS, 'https://ntfy.sh'];

/** The origins that one entry of the setting stands for, or `null` if it is malformed. */
export function readHost(typed: string): Hosts | null {
  if (/^default$/i.test(typed)) return DEFAULT_HOSTS;
  if (/^none$/i.test(typed)) return [];
  const text = typed.includes('://') ? typed : `https://${typed}`;
  if (!/^https?:\/\/(\*\.)?[^*]+$/i.test(text) || !URL.canParse(text)) return null;
  const { origin, href } = new URL(text);
  return href === `${origin}/` ? [origin] : null;
}

export function isListed(hosts: Hosts, url: URL): boolean {
  if (url.username || url.password) return false;
  // Not `url.origin`, which for a `blob:` is that of the URL inside.
  const origin = `${url.protocol}//${url.host}`;
  return hosts.some((host) => {
    const [scheme, domain] = host.split('*');
    return domain ? origin.startsWith(scheme) && origin.endsWith(domain) : origin === host;
  });
}
