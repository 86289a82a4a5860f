// The ids that people's spellings stand for, in a record that they have typed.
import type { Spelling } from '../core/descriptor';
import { speller } from '../core/speller';
import {
  CARDS,
  CITIES,
  COLORS,
  EPIDEMIC,
  MUTATION_CARDS,
  MUTATION_FLIPS,
  ROLES,
  STRAIN_CARDS,
  type City,
} from './rules';

/** What the board prints in any language or edition, where that is more than the id with accents. */
const OTHER_NAMES: Partial<Record<City, string[]>> = {
  montreal: ['Toronto'],
  london: ['Londen'],
  paris: ['Parijs'],
  milan: ['Mailand', 'Milaan', 'Milano'],
  'st-petersburg': ['Saint Petersburg', 'Sankt Petersburg', 'Sint-Petersburg', 'Skt. Petersborg'],
  'mexico-city': ['Mexiko-Stadt', 'Mexico-Stad'],
  khartoum: ['Khartum', 'Khartoem'],
  algiers: ['Algier'],
  istanbul: ['Istanboel'],
  moscow: ['Moskau', 'Moskou', 'Moskva'],
  cairo: ['Kairo'],
  baghdad: ['Bagdad'],
  tehran: ['Teheran'],
  riyadh: ['Riad', 'Riyad'],
  karachi: ['Karatschi'],
  kolkata: ['Kalkutta', 'Calcutta'],
  beijing: ['Peking'],
  tokyo: ['Tokio'],
  taipei: ['Taipeh'],
  'ho-chi-minh-city': ['Ho-Chi-Minh-Stadt', 'Ho Chi Minhstad', 'Ho Chi Minh-byen'],
  manila: ['Manilla'],
};

export const spelling: Spelling = {
  key: speller([...CITIES, ...COLORS], OTHER_NAMES),
  value: speller(
    [
      ...[...CARDS, EPIDEMIC, ...STRAIN_CARDS, ...MUTATION_CARDS, ...MUTATION_FLIPS],
      ...[...ROLES, ...COLORS, 'cured', 'eradicated'],
    ],
    OTHER_NAMES,
  ),
};
