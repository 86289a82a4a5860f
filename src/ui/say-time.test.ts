import { localeFor, sayTime } from './say-time';

const NOW = new Date(2027, 2, 10, 0, 30);

test.each([
  [new Date(2027, 2, 10, 0, 5), 'de', /^0?0:05$/],
  [new Date(2027, 2, 9, 23, 55), 'de', /^9\. März, 23:55$/],
  [new Date(2026, 2, 10, 14, 0), 'en-GB', /^10 Mar 2026, 14:00$/],
])('%s in %s', (date, locale, text) => expect(sayTime(+date, locale, NOW)).toMatch(text));

test('times follow the browser’s region, but only within the chosen language', () => {
  expect(['en', 'da'].map((each) => localeFor(each, ['de-AT', 'en-GB']))).toEqual(['en-GB', 'da']);
});
