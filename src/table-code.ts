// A table's short code is the start of its id, so nothing is stored and every table has one.

/** No two of these look alike. */
export const SYMBOLS = '0123456789ACDEFGHJKMNPQRTVWXY';
const LOOK_ALIKES: Record<string, string> = {
  O: '0',
  I: '1',
  L: '1',
  '|': '1',
  Z: '2',
  S: '5',
  B: '8',
  U: 'V',
};
const LENGTH = 8;
const BASE = BigInt(SYMBOLS.length);
const LAST_ID = 2n ** 64n - 1n;
const IDS_PER_CODE = LAST_ID / BASE ** BigInt(LENGTH) + 1n;

/** Such as `K7QM-2XWD`. */
export function codeOf(matchID: string): string {
  const digits = (BigInt(`0x${matchID}`) / IDS_PER_CODE).toString(SYMBOLS.length);
  const symbols = [...digits.padStart(LENGTH, '0')].map(
    (digit) => SYMBOLS[parseInt(digit, SYMBOLS.length)],
  );
  return symbols.toSpliced(LENGTH / 2, 0, '-').join('');
}

const toID = (value: bigint) => (value < LAST_ID ? value : LAST_ID).toString(16).padStart(16, '0');

/** The symbols that were meant, whatever the case, spacing or look-alikes. `null` if some are none. */
export function symbolsIn(typed: string): string[] | null {
  const plain = typed.normalize('NFKC').toUpperCase();
  const symbols = [...plain.replace(/[\s\p{Pd}\p{Cf}_.−]/gu, '')].map(
    (symbol) => LOOK_ALIKES[symbol] ?? symbol,
  );
  return symbols.every((symbol) => SYMBOLS.includes(symbol)) ? symbols : null;
}

/** The first and last id that have this code, however it was typed, or `null` if it is no code. */
export function idsWithCode(typed: string): [string, string] | null {
  const digits = symbolsIn(typed)?.map((symbol) => SYMBOLS.indexOf(symbol));
  if (digits?.length !== LENGTH) return null;
  const first = digits.reduce((value, digit) => value * BASE + BigInt(digit), 0n) * IDS_PER_CODE;
  return [toID(first), toID(first + IDS_PER_CODE - 1n)];
}
