import { chooseLanguage } from './languages';

test.each([
  { chosen: null, browser: ['de-AT', 'en'], language: 'de' },
  { chosen: null, browser: ['fr-FR', 'NL-be', 'da'], language: 'nl' },
  { chosen: null, browser: ['en-GB', 'da'], language: 'en' },
  { chosen: null, browser: ['fr', 'dav'], language: 'en' },
  { chosen: null, browser: [], language: 'en' },
  { chosen: 'da', browser: ['de'], language: 'da' },
  { chosen: 'constructor', browser: ['de'], language: 'de' },
])('$chosen in a browser of $browser gives $language', ({ chosen, browser, language }) =>
  expect(chooseLanguage(chosen, browser)).toBe(language),
);
