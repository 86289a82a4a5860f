import { parseRecord, replay } from '../../../records';
import { readJournal } from '../../core';

const QUIET_DECKS = {
  playerDeck: ['osaka', 'taipei', 'seoul', 'manila'],
  infectionDeck: ['santiago', 'sydney', 'tokyo', 'beijing'],
};

/** A seat in Atlanta. */
export const player = (role, hand = [], rest = {}) => ({ role, city: 'atlanta', hand, ...rest });

/** A table of this player, who is on turn, and a Researcher or a Scientist with no cards. */
export const withPlayer = (role, hand = [], rest = {}) => ({
  players: [player(role, hand, rest), player(role === 'researcher' ? 'scientist' : 'researcher')],
});

export const recordOf = ({ rules, chance, moves, ...position } = {}) => ({
  format: 1,
  game: 'pandemic',
  rules,
  chance,
  moves,
  position: { players: [player('scientist'), player('researcher')], ...QUIET_DECKS, ...position },
});

/** A match that names only what matters, after `moves`, all of which must be legal. */
export function scenario(parts) {
  const { match, refused } = replay(parseRecord(recordOf(parts)));
  expect(refused).toBeNull();
  return match;
}

/** The same, at a table that has every expansion and these `rules` besides. */
export const expanded = ({ rules, ...parts }) =>
  scenario({ rules: { brink: true, strain: true, mutation: true, ...rules }, ...parts });

export const factsOf = (match) => readJournal(match.log).flatMap(({ facts }) => facts);
