import i18next, { type BackendModule } from 'i18next';
import { initReactI18next } from 'react-i18next';
import { grammar } from '../games/core/grammar';
import type { GameUi } from '../ui';
import { preference, usePreference } from '../ui/stored';
import { GAME_UIS } from './games';
import { firstSpoken, LANGUAGES } from './languages';

export { LANGUAGE_NAMES, LANGUAGES, type Language } from './languages';

const NAMESPACES: Record<string, GameUi['locales']> = {
  client: (language) => [import(`./locales/${language}.json`)],
  ui: (language) => [import(`../ui/locales/${language}.json`)],
  'what-if': (language) => [import(`../ui/what-if/locales/${language}.json`)],
  core: (language) => [import(`../games/core/locales/${language}.json`)],
  records: (language) => [import(`../records/locales/${language}.json`)],
  ...Object.fromEntries(GAME_UIS.map((game) => [game.name, game.locales])),
};

/** All that the home page needs, and so all that is loaded at the start. */
const HOME_NAMESPACES = ['client', 'ui', 'core', ...GAME_UIS.map(({ name }) => `${name}/lobby`)];

/** Any other namespace loads with the page that asks for it: a game's part, or a folder here. */
function filesOf(namespace: string, language: string) {
  const [game, part] = namespace.split('/');
  if (part === 'lesson') return [import(`../games/${game}/lesson/locales/${language}.json`)];
  if (part === 'analysis') return [import(`../games/${game}/ui/analysis/locales/${language}.json`)];
  if (part === 'lobby') return [import(`../games/${game}/ui/lobby/locales/${language}.json`)];
  if (part === 'reference')
    return [import(`../games/${game}/ui/reference/locales/${language}.json`)];
  return NAMESPACES[namespace]?.(language) ?? [import(`./${namespace}/locales/${language}.json`)];
}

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

const wantedLanguage = () =>
  preference('language', LANGUAGES, firstSpoken(navigator.languages)).read();

/** The language in use, and a way to choose another for every tab of this browser. */
export const useLanguage = () => usePreference('language', LANGUAGES, wantedLanguage());

/** Files that cannot be fetched leave the page in the language that it has. */
async function followWantedLanguage() {
  const language = wantedLanguage();
  if (language === i18next.language) return;
  const files = (i18next.options.ns as string[]).flatMap((name) => filesOf(name, language));
  const isFetched = (await Promise.allSettled(files)).every(({ status }) => status === 'fulfilled');
  if (isFetched && language === wantedLanguage()) await i18next.changeLanguage(language);
}

function describePage(language: string) {
  document.documentElement.lang = language;
  const description = document.querySelector('meta[name=description]');
  description?.setAttribute('content', i18next.t('home.pitch'));
}

export function loadWords() {
  addEventListener('storage', followWantedLanguage);
  addEventListener('languagechange', followWantedLanguage);
  i18next.on('languageChanged', describePage);
  return i18next
    .use(localeFiles)
    .use(grammar)
    .use(initReactI18next)
    .init({
      lng: wantedLanguage(),
      // Every language is complete, so English need not be fetched as well.
      fallbackLng: false,
      ns: HOME_NAMESPACES,
      defaultNS: 'client',
      fallbackNS: 'core',
      // React escapes what it renders.
      interpolation: { escapeValue: false },
    });
}
