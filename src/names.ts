// What the server and the browser take for a person's name.

/** `\s` lacks U+0085, the "next line" of some pasted text. */
const SPACES = /[\s\u0085]+/g;
const BREAK = /[\t-\r\u0085\u2028\u2029]/;

/** With the bidirectional controls, which would reorder the text around a name. */
const CONTROLS = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/**
 * Unicode calls the Hangul fillers letters, though ignorable ones. It does not mark the last five
 * at all: the blanks of Braille, of music and of hieroglyphs, and the place of a missing object.
 */
const VISIBLE =
  /[^\p{Z}\p{C}\p{M}\p{Default_Ignorable_Code_Point}\u2800\u{1d159}\u{13441}\u{13442}\ufffc]/u;

/** Trims it, and makes one space of a pasted tab or line break and the spaces beside it. */
export const onOneLine = (text: string) =>
  text.replace(SPACES, (spaces) => (BREAK.test(spaces) ? ' ' : spaces)).trim();

export const hasControls = (text: string) => text.search(CONTROLS) >= 0;
export const isVisible = (text: string) => VISIBLE.test(text);

/** What was typed or pasted as a name that the server takes, or `''` if none of it can be seen. */
export function tidyName(typed: string): string {
  const name = onOneLine(typed).replace(CONTROLS, '').trim();
  return isVisible(name) ? name : '';
}
