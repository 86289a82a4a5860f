import type { Seen } from './catch-up-protocol';

const later = (a?: number, b?: number) => (a === undefined || (b !== undefined && b > a) ? b : a);

/** Joins what two devices of one person have seen. */
export const furthest = (a: Seen = {}, b: Seen = {}): Seen => ({
  move: later(a.move, b.move),
  chat: later(a.chat, b.chat),
});
