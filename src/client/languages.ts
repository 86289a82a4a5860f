/** Each under its own name for itself, which is how a lost visitor will know it. */
export const LANGUAGE_NAMES = { en: 'English', nl: 'Nederlands', de: 'Deutsch', da: 'Dansk' };

export type Language = keyof typeof LANGUAGE_NAMES;

export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

const isLanguage = (code: unknown): code is Language => LANGUAGES.includes(code as Language);

/** The player's choice, or else the first of the browser's tags (`de-AT`) that Cordon speaks. */
export const chooseLanguage = (chosen: unknown, browserTags: readonly string[]): Language =>
  [chosen, ...browserTags.map((tag) => tag.split('-')[0].toLowerCase())].find(isLanguage) ?? 'en';
