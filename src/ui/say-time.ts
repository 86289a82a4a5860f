/** The browser's own form of a language, so that `en-GB` gets its 24 hours. */
export const localeFor = (language: string, preferred: readonly string[] = navigator.languages) =>
  preferred.find((tag) => tag.split('-')[0] === language) ?? language;

/** Making a format takes far longer than using it, and a log has hundreds of times. */
const formats = new Map<string, Intl.DateTimeFormat>();

/** The time of day in the device's zone, with the day unless it is today, and the year unless this. */
export function sayTime(at: number, locale: string, now = new Date()): string {
  const date = new Date(at);
  const options: Intl.DateTimeFormatOptions = {
    ...(date.getFullYear() !== now.getFullYear() && { year: 'numeric' }),
    ...(date.toDateString() !== now.toDateString() && { month: 'short', day: 'numeric' }),
    hour: 'numeric',
    minute: '2-digit',
  };
  const key = JSON.stringify([locale, options, now.getTimezoneOffset()]);
  if (!formats.has(key)) formats.set(key, new Intl.DateTimeFormat(locale, options));
  return formats.get(key)!.format(date);
}
