import { CITIES } from '../../../src/games/pandemic/rules';
import { scenario } from '../../../src/games/pandemic/testing/scenario';

export { player } from '../../../src/games/pandemic/testing/scenario';

export const BLUE = ['london', 'madrid', 'paris', 'essen', 'milan'];
export const CURED_BUT_BLUE = { yellow: 'cured', black: 'cured', red: 'cured' };

/** A match in mid-game. Its decks hold every city that the test does not place, `infections` on top. */
export function midGame({ infections = [], draws = [], ...parts }) {
  const held = [...parts.players.flatMap(({ hand }) => hand), ...(parts.playerDiscard ?? [])];
  const rest = (placed) => CITIES.filter((city) => !placed.includes(city));
  const unseen = rest([...infections, ...(parts.infectionDiscard ?? [])]).reverse();
  return scenario({
    playerDeck: [...draws, ...rest([...held, ...draws])],
    infectionDeck: [...infections, ...unseen],
    infectionLayers: [infections, unseen].filter((layer) => layer.length > 0),
    ...parts,
  });
}

export function answerOf(policy, match, thinking = {}) {
  const [seat] = match.waitingFor;
  return policy(match.view(seat), seat, { seed: 1, budget: 12, ...thinking });
}

/** Plays the awaited seat's next answer through the real reducer. */
export function playAnswer(policy, match, thinking) {
  const [seat] = match.waitingFor;
  const moves = answerOf(policy, match, thinking);
  for (const move of moves) expect(match.play(seat, move)).toBeNull();
  return moves;
}
