import { theCure } from '.';
import { englishTranslator } from '../core/english';
import english from './locales/en.json';
import { EVENTS, FACES, ROLES } from './rules';
import { theCureWords } from './words';

const words = theCureWords(englishTranslator(theCure));
const shifted = { type: 'shifted', seat: 0, color: 'red', from: 2, to: 'center' };

test.each([
  [
    { ...shifted, count: 3, by: 'treat' },
    'Player 1 treated 3 red dice, from Europe to the Center.',
  ],
  [
    { ...shifted, count: 1, by: 'cross', to: 'cdc' },
    'Player 1 moved a red die from Europe to the CDC.',
  ],
  [
    {
      type: 'infected',
      cause: 'infection',
      dice: [
        { color: 'black', pips: 5 },
        { color: 'red', pips: 0 },
      ],
    },
    'Infection: black to Africa and red to the CDC.',
  ],
  [
    { type: 'cureRoll', seat: 1, color: 'red', rolls: [6, 4, 1], bonus: 2, total: 13 },
    'Player 2 rolled for the red cure: 6 + 4 + 1, with 2 for the Scientist, makes 13.',
  ],
  [
    { type: 'rolled', seat: 0, by: 'reroll', dice: [{ die: 2, face: 'sail/treat' }] },
    'Player 1 rerolled and got Sail or Treat.',
  ],
])('says %j', (fact, sentence) => expect(words.fact(fact)).toBe(sentence));

test('every role, face and event has a name and a description', () => {
  expect(Object.keys(english.role)).toEqual(ROLES);
  expect(Object.keys(english.face)).toEqual(FACES);
  expect(Object.keys(english.event)).toEqual(EVENTS);
});
