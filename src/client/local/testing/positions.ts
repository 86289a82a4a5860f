import { readFileSync } from 'node:fs';

// Read rather than imported, because Playwright cannot load the rules.
const CITIES = JSON.parse(readFileSync('src/games/pandemic/rules/cities.json', 'utf8')).map(
  ({ id }) => id,
);

const citiesBesides = (...named) => CITIES.filter((city) => !named.flat().includes(city));

/** A Pandemic record with these hands, all in Atlanta, and no epidemic in the deck. */
export function withHands(hands, rules = {}) {
  const roles = ['dispatcher', 'medic', 'scientist'];
  const players = hands.map((hand, seat) => ({ role: roles[seat], city: 'atlanta', hand }));
  const decks = { playerDeck: citiesBesides(...hands), infectionDeck: citiesBesides() };
  const position = { players, ...decks };
  return { format: 1, game: 'pandemic', rules, position, chance: {}, moves: [] };
}
