import { createInstance } from 'i18next';
import type { GameDescriptor } from './descriptor';
import core from './locales/en.json';
import type { Translator } from './words';

/** The translator of the server and the commands, which speak English and know seats by number. */
export function englishTranslator({ rules, english }: GameDescriptor): Translator {
  const i18n = createInstance();
  void i18n.init({
    lng: 'en',
    resources: { en: { core, [rules.name]: english } },
    fallbackNS: 'core',
    initAsync: false,
    interpolation: { escapeValue: false },
  });
  const t = i18n.getFixedT('en', rules.name);
  return { t, nameOf: (seat) => t('seat', { number: seat + 1 }) };
}
