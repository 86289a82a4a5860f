import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { LANGUAGES } from '../languages';

const FOLDERS = readdirSync('src', { recursive: true })
  .filter((path) => /locales.en\.json$/.test(path))
  .map((path) => join('src', dirname(path)));

const GRAMMAR = ['inflected', 'capital', 'to', 'from', 'in'];
const PLURAL = /_(one|two|few|many|other)$/;

const flatten = (value, key) =>
  typeof value === 'object'
    ? Object.entries(value).flatMap(([name, item]) => flatten(item, key ? `${key}.${name}` : name))
    : [[key, value]];

/** Without `form`, which is each language's own grammar. */
function read(folder, language) {
  const { form, ...sentences } = JSON.parse(readFileSync(join(folder, `${language}.json`), 'utf8'));
  return new Map(flatten(sentences, ''));
}

/** Where English has a singular and a plural, a language has every form that it tells apart. */
function keysDue(english, language) {
  const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions();
  const isPair = (stem) => english.has(`${stem}_one`) && english.has(`${stem}_other`);
  const formsOf = (key, stem = key.replace(PLURAL, '')) =>
    stem !== key && isPair(stem) ? pluralCategories.map((form) => `${stem}_${form}`) : [key];
  return new Set([...english.keys()].flatMap((key) => formsOf(key)));
}

/** Placeholders with their formats, and tags. "One" and "none" may be spelled out. */
function slotsOf(key, text) {
  const slots = (text.match(/{{.*?}}|<\/?\w+ ?\/?>|\$t\(|[{}]/g) ?? []).map((slot) =>
    slot.replace(new RegExp(`, (${GRAMMAR.join('|')})\\b`, 'g'), ''),
  );
  const isSpelledOut = (slot) => slot === '{{count}}' && /_(zero|one)$/.test(key);
  return [...new Set(slots.filter((slot) => !isSpelledOut(slot)))].sort().join(' ');
}

const isSentence = (text) => (text.replace(/{{.*?}}/g, '').match(/\b[a-z]+\b/g) ?? []).length > 2;

function faultsOf(english, translated, language) {
  const due = keysDue(english, language);
  const faultOf = (key) => {
    const text = translated.get(key);
    const source = english.get(key) ?? english.get(key.replace(PLURAL, '_other'));
    if (!due.has(key)) return 'is not in English';
    if (text === undefined) return 'is missing';
    if (!text.trim()) return 'is empty';
    if (slotsOf(key, text) !== slotsOf(key, source))
      return `needs ${slotsOf(key, source) || 'no slots'}`;
    if (language !== 'en' && text === source && isSentence(text)) return 'is still English';
  };
  return [...new Set([...due, ...translated.keys()])]
    .filter(faultOf)
    .map((key) => `${key} ${faultOf(key)}`);
}

test('the folders are found', () =>
  expect(FOLDERS).toEqual(expect.arrayContaining([join('src', 'client', 'locales')])));

describe.each(FOLDERS)('%s', (folder) => {
  test.each(LANGUAGES)('%s says all that English does', (language) =>
    expect(faultsOf(read(folder, 'en'), read(folder, language), language)).toEqual([]),
  );
});

test.each([
  { en: { a: 'Go' }, de: {}, fault: 'a is missing' },
  { en: {}, de: { a: 'Los' }, fault: 'a is not in English' },
  { en: { a: 'Go' }, de: { a: ' ' }, fault: 'a is empty' },
  { en: { a: 'To {{city}}' }, de: { a: 'Nach {{stadt}}' }, fault: 'a needs {{city}}' },
  { en: { a: '{{all, list}}' }, de: { a: '{{all}}' }, fault: 'a needs {{all, list}}' },
  { en: { a: '<b>Go</b>' }, de: { a: '<b>Los' }, fault: 'a needs </b> <b>' },
  { en: { a: 'It is your turn' }, de: { a: 'It is your turn' }, fault: 'a is still English' },
  { en: { a_one: 'A', a_other: 'As' }, de: { a_other: 'As' }, fault: 'a_one is missing' },
])('it is noticed when $fault', ({ en, de, fault }) =>
  expect(faultsOf(new Map(flatten(en, '')), new Map(flatten(de, '')), 'de')).toEqual([fault]),
);
