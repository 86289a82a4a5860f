// A person's key, as they see it: a recovery code, or a personal link that holds the code.
import { symbolsIn } from './table-code';

/** 116 bits. */
export const CODE_LENGTH = 24;

/** Such as `K7QM-2XWD-9HFA-TT4C-0PNE-R3VG`. */
export const inGroups = (symbols: string[]) => symbols.join('').replace(/.{4}(?!$)/g, '$&-');

/** The code is in the fragment, which a browser sends to no server, and puts in no `Referer`. */
export const personalPath = (code: string) => `/me#key=${code}`;

const IN_LINK = /#key=([\w-]+)/;
const IN_TEXT = /\b(\w{4}(?:-\w{4}){5})\b/;

/** The code in what was typed or pasted: alone, in a link, or in the middle of a message. */
export function findRecoveryCode(text: string): string | null {
  const candidates = [text, IN_LINK.exec(text)?.[1], IN_TEXT.exec(text)?.[1]];
  const found = candidates.map((it = '') => symbolsIn(it)).find((it) => it?.length === CODE_LENGTH);
  return found ? inGroups(found) : null;
}
