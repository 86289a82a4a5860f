import i18next, { type BackendModule } from 'i18next';
import { initReactI18next } from 'react-i18next';
import type { GameUi } from '../ui';
import { GAME_UIS } from './games';

const NAMESPACES: Record<string, GameUi['locales']> = {
  client: (language) => [import(`./locales/${language}.json`)],
  ui: (language) => [import(`../ui/locales/${language}.json`)],
  core: (language) => [import(`../games/core/locales/${language}.json`)],
  ...Object.fromEntries(GAME_UIS.map((game) => [game.name, game.locales])),
};

/** Any other namespace is the name of a folder here, and loads with the page that asks for it. */
const filesOf = (namespace: string, language: string) =>
  NAMESPACES[namespace]?.(language) ?? [import(`./${namespace}/locales/${language}.json`)];

const localeFiles: BackendModule = {
  type: 'backend',
  init() {},
  read(language, namespace, done) {
    Promise.all(filesOf(namespace, language)).then(
      (files) => done(null, Object.assign({}, ...files.map((file) => file.default))),
      (error) => done(error, false),
    );
  },
};

export const loadWords = () =>
  i18next
    .use(localeFiles)
    .use(initReactI18next)
    .init({
      lng: 'en',
      fallbackLng: 'en',
      ns: Object.keys(NAMESPACES),
      defaultNS: 'client',
      fallbackNS: 'core',
      // React escapes what it renders.
      interpolation: { escapeValue: false },
    });
