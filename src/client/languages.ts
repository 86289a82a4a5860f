/** Each language's name for itself, which a visitor will know whatever language is on show. */
export const LANGUAGE_NAMES = { en: 'English', nl: 'Nederlands', de: 'Deutsch', da: 'Dansk' };

export type Language = keyof typeof LANGUAGE_NAMES;

export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

const isLanguage = (code: string): code is Language => LANGUAGES.includes(code as Language);

/** The first of the browser's tags (`de-AT`) that Cordon speaks, or else English. */
export const firstSpoken = (browserTags: readonly string[]): Language =>
  browserTags.map((tag) => tag.split('-')[0].toLowerCase()).find(isLanguage) ?? 'en';
