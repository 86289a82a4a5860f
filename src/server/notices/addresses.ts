// Reads the addresses that people give. No refusal repeats more of one than its host.
import { ECDH } from 'node:crypto';
import { z } from 'zod';
import { NOTICE_LIMITS } from '../../notice-protocol';
import { refused } from '../refused';
import { chatServiceOf } from './chat-services';
import { isListed, type Hosts } from './hosts';
import { LANGUAGES } from './words';

const bytesOf = (text: string) => Buffer.from(text, 'base64url');

function isPublicKey(text: string): boolean {
  try {
    ECDH.convertKey(bytesOf(text), 'prime256v1');
    return bytesOf(text).length === 65;
  } catch {
    return false;
  }
}

export const urlText = z.string().trim().max(NOTICE_LIMITS.url);
const language = z.enum(LANGUAGES).default('en');
const key = z.string().max(100);

export const subscribeRequest = z.object({
  endpoint: urlText.refine((text) => URL.canParse(text), 'expected a URL'),
  keys: z.object({
    p256dh: key.refine(isPublicKey, 'expected a P-256 public key'),
    auth: key.refine((text) => bytesOf(text).length === 16, 'expected 16 bytes'),
  }),
  language,
  replaces: urlText.optional(),
});

export const webhookRequest = z.object({ url: urlText, language });

export function checkListed(hosts: Hosts, url: URL): void {
  if (isListed(hosts, url)) return;
  const host = `${url.protocol}//${url.host}`.slice(0, 100);
  const message = `This server sends no notices to ${host}: its NOTICE_HOSTS setting must list it.`;
  throw refused('hostNotListed', message, { params: { host } });
}

/** ntfy's apps show a topic's address without a scheme. */
export function readWebhook(hosts: Hosts, typed: string) {
  const text = typed.includes('://') ? typed : `https://${typed}`;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const service = url && !url.username && !url.password && chatServiceOf(url);
  if (!service) {
    throw refused(
      'notWebhook',
      'That is neither a webhook of Discord or Slack, nor an ntfy topic.',
    );
  }
  checkListed(hosts, url);
  return { service, url: url.href };
}
