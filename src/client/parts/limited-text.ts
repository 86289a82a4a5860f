import { clip, type TextLimit } from '../../text-limits';

/** Props that hold a text field to `limit`. `maxLength` alone would count an emoji as two or more. */
export function limitedText(limit: TextLimit, value: string, onChange: (value: string) => void) {
  const isFull = clip(`${value} `, limit).length <= value.length;
  return {
    value,
    onChange: (typed: string) => onChange(clip(typed, limit)),
    // The browser then ignores a key in the middle, which would otherwise push out the end.
    maxLength: isFull ? value.length : undefined,
  };
}
