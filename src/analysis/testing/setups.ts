import { blankSetup, checkSetup } from '..';

const OPENING = {
  players: [
    { role: 'medic', city: 'atlanta', hand: ['paris', 'lima', 'cairo', 'tokyo'], stored: null },
    { role: 'scientist', city: 'miami', hand: ['essen', 'milan', 'osaka', 'delhi'], stored: null },
  ],
  cubes: { 'sao-paulo': { yellow: 3 }, chicago: { blue: 3 }, seoul: { red: 2 } },
  infectionDiscard: 'sao-paulo chicago seoul lagos madrid moscow manila sydney st-petersburg'.split(
    ' ',
  ),
};

/** Two players after the deal: the piles hold 13, 12, 12 and 12 cards. */
export function pandemicSetup({ rules, ...position } = {}) {
  const blank = blankSetup('pandemic');
  return {
    ...blank,
    rules: { ...blank.rules, ...rules },
    position: { ...blank.position, ...OPENING, ...position },
  };
}

export function cureSetup(position = {}) {
  const blank = blankSetup('the-cure');
  const events = ['airlift', 'quiet-night', 'courier'];
  return { ...blank, position: { ...blank.position, events, ...position } };
}

export const lineOf = (setup) => checkSetup(setup).line;
export const step = (name, answers = [], args = {}) => ({
  seat: 0,
  move: { name, ...args },
  answers,
});
