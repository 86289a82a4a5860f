// What the server, the pages and the service worker agree on about notices. See docs/notices.md.

export const NOTICE_LIMITS = {
  /** Browsers that get one person's notices. */
  subscriptions: 10,
  /** Characters in a push endpoint or a webhook's URL. */
  url: 2048,
} as const;

/** `GET /api/push`. */
export interface PushInfo {
  /** The public VAPID key, or `null` if this server sends no notices. */
  key: string | null;
}

export interface PushKeys {
  p256dh: string;
  auth: string;
}

/** The payload of a push. */
export interface PushMessage {
  title: string;
  body: string;
  language: string;
  /** The page that a tap opens. */
  path: string;
}

export const CHAT_SERVICES = ['discord', 'slack', 'ntfy'] as const;
export type ChatService = (typeof CHAT_SERVICES)[number];

/** All that anybody is told of a webhook. */
export interface WebhookInfo {
  webhook: { service: ChatService; host: string; language: string; isGone: boolean } | null;
}

/**
 * What became of a request to a service.
 *
 * - `busy`: it was certainly not accepted, and may be later.
 * - `gone`: the address will never work again.
 * - `unanswered`: it may have arrived, so it must not be sent again.
 * - `unlisted`: the operator has taken its host off the list.
 */
export type SendResult = 'sent' | 'busy' | 'gone' | 'refused' | 'unanswered' | 'unlisted';

export interface TestResult {
  result: SendResult;
}
