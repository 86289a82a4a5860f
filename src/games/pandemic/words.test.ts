import { pandemic } from '.';
import { englishTranslator } from '../core/english';
import english from './locales/en.json';
import { isTravel, MOVES, ROLES } from './rules';
import { pandemicWords } from './words';

const translator = englishTranslator(pandemic);
const words = pandemicWords(translator, { rules: { edition: 2 } });

test.each([
  [
    { type: 'shared', seat: 0, other: 1, card: 'sao-paulo' },
    'Player 1 gave São Paulo to Player 2.',
  ],
  [
    { type: 'blocked', city: 'lima', color: 'yellow', by: 'medic', cause: 'infection' },
    'The Medic kept cured yellow out of Lima.',
  ],
  [
    { type: 'cubes', city: 'lima', color: 'red', count: 3, cause: 'epidemic' },
    'Lima got 3 red cubes.',
  ],
  [
    { type: 'asked', seat: 0, other: 1, move: { name: 'give', card: 'lima', to: 1 } },
    'Player 1 offered Lima to Player 2.',
  ],
  [
    { type: 'drew', seat: 0, count: 1, cards: [], epidemics: 1 },
    'Player 1 drew a card and an epidemic.',
  ],
])('says %j', (fact, sentence) => expect(words.fact(fact)).toBe(sentence));

test('the first edition shows Montréal as Toronto', () => {
  expect(words.card('montreal')).toBe('Montréal');
  expect(pandemicWords(translator, { rules: { edition: 1 } }).card('montreal')).toBe('Toronto');
});

test('with Virulent Strain, an eradication promises nothing', () => {
  const fact = { type: 'eradicated', color: 'red' };
  const withStrain = pandemicWords(translator, { rules: { edition: 2, strain: true } });
  expect(words.fact(fact)).toBe('The red disease is eradicated, and will not return.');
  expect(withStrain.fact(fact)).toBe('The red disease is eradicated.');
});

test.each(['{{card}}', '$t(card.lima)', '<b>&', '$&'])('the name %s stays text', (name) => {
  const named = pandemicWords({ ...translator, nameOf: () => name }, { rules: { edition: 2 } });
  expect(named.fact({ type: 'discarded', seat: 0, card: 'paris' })).toBe(
    `${name} discarded Paris.`,
  );
});

test('every role has words', () => expect(Object.keys(english.role)).toEqual(ROLES));

test('every move that takes a pawn somewhere has a sentence for the log', () => {
  const keys = Object.values(MOVES)
    .filter(isTravel)
    .map(({ name }) => `moved_${name}`);
  expect(Object.keys(english.fact)).toEqual(expect.arrayContaining(keys));
});
