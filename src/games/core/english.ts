import { createInstance } from 'i18next';
import type { GameDescriptor } from './descriptor';
import core from './locales/en.json';
import type { Voice } from './words';

/** The voice of the server and the commands, which speak English and know seats by number. */
export function englishVoice({ rules, english }: GameDescriptor): Voice {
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
