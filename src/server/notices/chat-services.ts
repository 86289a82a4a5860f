// What each chat service's webhook looks like, and how it is given plain text.
import { CHAT_SERVICES, type ChatService } from '../../notice-protocol';
import { DISCORD_HOSTS, isListed, PUSH_HOSTS, SLACK_HOSTS } from './hosts';
import type { Post } from './post';

interface Service {
  isWebhook(url: URL): boolean;
  /** Changes `url` into the one to post to, and returns the body. */
  prepare(url: URL, text: string, link: string): object;
}

const DISCORD_PATH = /^\/api(\/v\d+)?(\/webhooks\/\d+\/[\w-]+)\/?$/;
const SUPPRESS_EMBEDS = 1 << 2;
const NOT_NTFY = [...PUSH_HOSTS, ...DISCORD_HOSTS, ...SLACK_HOSTS];

const SERVICES: Record<ChatService, Service> = {
  discord: {
    isWebhook: ({ pathname }) => DISCORD_PATH.test(pathname),
    prepare(url, text, link) {
      // Without a version, `Retry-After` may come in milliseconds.
      url.pathname = url.pathname.replace(DISCORD_PATH, '/api/v10$2');
      return {
        content: `${text.replace(/[\\*_~`|<>[\]()#-]/g, '\\$&')}\n${link}`,
        allowed_mentions: { parse: [] },
        flags: SUPPRESS_EMBEDS,
      };
    },
  },
  slack: {
    isWebhook: ({ pathname }) => /^\/services(\/\w+){3}\/?$/.test(pathname),
    prepare(_, text, link) {
      const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
      return { text: `${escaped}\n${link}`, mrkdwn: false, unfurl_links: false };
    },
  },
  ntfy: {
    isWebhook: (url) => /^\/[\w-]{1,64}\/?$/.test(url.pathname) && !isListed(NOT_NTFY, url),
    prepare(url, text, link) {
      // As JSON to the root, so that no text travels in a header.
      const [, topic] = url.pathname.split('/');
      url.pathname = '/';
      return { topic, title: 'Cordon', message: text, click: link };
    },
  },
};

export const chatServiceOf = (url: URL) =>
  CHAT_SERVICES.find((name) => SERVICES[name].isWebhook(url));

/**
 * Chat apps make links, mentions and emoji out of plain text too. A zero-width space breaks up
 * `@everyone`, `#channel`, `example.com` and `:smile:`, and shows as nothing.
 */
export const withoutLinks = (name: string) => name.replace(/[@#.:](?=\S)/g, '$&\u200b');

export function toChatPost(
  to: { service: ChatService; url: string },
  text: string,
  link: string,
): Post {
  const url = new URL(to.url);
  const body = JSON.stringify(SERVICES[to.service].prepare(url, text, link));
  return { url, headers: { 'Content-Type': 'application/json' }, body };
}
