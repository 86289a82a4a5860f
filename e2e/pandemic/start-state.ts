import { Match } from '../../src/games/core';
import { pandemicRules } from '../../src/games/pandemic/game';
import { pandemicRecord } from '../../src/games/pandemic/record';
import { CITIES } from '../../src/games/pandemic/rules';

const citiesBesides = (...named: string[][]) =>
  CITIES.filter((city) => !named.flat().includes(city)).reverse();

/** boardgame.io's state for a position. The cities that it does not name lie under its decks. */
export function startState(rules, position) {
  const {
    players,
    playerDeck = [],
    playerDiscard = [],
    infectionDeck = [],
    infectionDiscard = [],
  } = position;
  const hands = players.map(({ hand }) => hand);
  const decks = {
    playerDeck: [...playerDeck, ...citiesBesides(playerDeck, playerDiscard, ...hands)],
    infectionDeck: [...infectionDeck, ...citiesBesides(infectionDeck, infectionDiscard)],
  };
  if (position.infectionLayers) {
    const rest = decks.infectionDeck.slice(infectionDeck.length);
    position = { ...position, infectionLayers: [...position.infectionLayers, rest] };
  }
  const start = pandemicRecord.start.parse({ rules, position: { ...position, ...decks } });
  return new Match(pandemicRules, { start, seed: 1 }).initialState;
}
