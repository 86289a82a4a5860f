import { firstSpoken } from './languages';

test.each([
  { browser: ['de-AT', 'en'], language: 'de' },
  { browser: ['fr-FR', 'NL-be', 'da'], language: 'nl' },
  { browser: ['en-GB', 'da'], language: 'en' },
  { browser: ['fr', 'dav'], language: 'en' },
  { browser: [], language: 'en' },
])('a browser of $browser gives $language', ({ browser, language }) =>
  expect(firstSpoken(browser)).toBe(language),
);
