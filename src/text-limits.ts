// `Intl.Segmenter` is not in every browser, and counts by each one's own version of Unicode.
import { splitGraphemes } from 'unicode-segmenter/grapheme';
import { LIMITS } from './protocol';

/** A character is what a person sees as one. It may have any number of parts, so bytes count too. */
export interface TextLimit {
  characters: number;
  bytes: number;
}

export const TEXT_LIMITS = {
  name: { characters: LIMITS.name, bytes: 1024 },
  chat: { characters: LIMITS.chat, bytes: 8192 },
  playerData: { characters: LIMITS.playerData, bytes: 8192 },
} satisfies Record<string, TextLimit>;

const encoder = new TextEncoder();

/** As many whole characters of `text` as the limit allows. */
export function clip(text: string, limit: TextLimit): string {
  let [kept, characters, bytes] = ['', 0, 0];
  for (const character of splitGraphemes(text)) {
    bytes += encoder.encode(character).length;
    if (++characters > limit.characters || bytes > limit.bytes) break;
    kept += character;
  }
  return kept;
}
