import type { Chance } from '../../core/chance';
import type { Deal, Effects, Seat } from '../../core/types';
import { CITIES, CITY, HOME } from './board';
import { createContext } from './context';
import { asLayers } from './decks';
import type { Fact } from './facts';
import { CARD_FIELDS, freshTurn } from './fields';
import { setOf, type MatchSet } from './match-set';
import { cityCards } from './queries';
import type { Pandemic, Player, State } from './state';
import { EPIDEMIC, type Card, type DeckCard, type EventCard } from './vocabulary';

export const OPENING_CUBES = [3, 3, 3, 2, 2, 2, 1, 1, 1];

/** Six cards less the number of players, but never under two. */
export const openingHandSize = (players: number): number => Math.max(2, 6 - players);

function dealEvents(
  { events, eventsPerPlayer }: MatchSet,
  players: number,
  chance: Chance,
): readonly EventCard[] {
  if (!eventsPerPlayer) return events;
  return chance.shuffle('deal', events).slice(0, eventsPerPlayer * players);
}

function dealEpidemics({ strainCards }: MatchSet, count: number, chance: Chance): DeckCard[] {
  if (strainCards.length === 0) return Array<DeckCard>(count).fill(EPIDEMIC);
  return chance.shuffle('deal', strainCards).slice(0, count);
}

function withMutations({ mutationCards }: MatchSet, cards: Card[], chance: Chance): DeckCard[] {
  return mutationCards.length === 0 ? cards : chance.shuffle('deal', [...cards, ...mutationCards]);
}

/** Even piles with an epidemic in each, the larger ones on top. */
function buildPiles(cards: DeckCard[], epidemics: DeckCard[], chance: Chance): DeckCard[][] {
  const rest = [...cards];
  return epidemics.map((epidemic, index) => {
    const pile = rest.splice(0, Math.ceil(rest.length / (epidemics.length - index)));
    return chance.shuffle('deal', [...pile, epidemic]);
  });
}

function holderOfLargestCity(players: Player[]): Seat {
  const largest = players.map((player) =>
    Math.max(0, ...cityCards(player).map((city) => CITY[city].population)),
  );
  return largest.indexOf(Math.max(...largest));
}

export function deal({ options, roles, starter }: Deal<Pandemic>, effects: Effects<Fact>): State {
  const { chance } = effects;
  const { epidemics, ...rules } = options;
  const set = setOf(rules);
  const events = dealEvents(set, roles.length, chance);
  const cards = chance.shuffle('deal', [...CITIES, ...events]);
  const players = roles.map((role): Player => {
    const hand = cards.splice(0, openingHandSize(roles.length));
    return { role, city: HOME, hand, unseen: 0, told: [], stored: null, trusting: false };
  });
  const piles = buildPiles(
    withMutations(set, cards, chance),
    dealEpidemics(set, epidemics, chance),
    chance,
  );
  const infectionDeck = chance.shuffle('deal', CITIES);
  const infected = infectionDeck.splice(0, OPENING_CUBES.length);
  const first =
    rules.edition === 1
      ? (starter ?? chance.pick('deal', [...players.keys()]))
      : holderOfLargestCity(players);

  const G: State = {
    ...CARD_FIELDS.atDeal(),
    ...freshTurn(first),
    rules,
    players,
    turn: 1,
    actionsLeft: 0,
    cubes: {},
    stations: [HOME],
    cures: {},
    outbreaks: 0,
    epidemics: 0,
    playerDiscard: [],
    infectionDiscard: [...infected, ...set.mutationFlips],
    removed: [],
    eventsLeftOut: set.events.length - events.length,
    playerPiles: piles.map((pile) => ({ size: pile.length, epidemics: 1 })),
    infectionLayers: asLayers(infectionDeck),
    result: null,
    secret: { playerDeck: piles.flat(), infectionDeck },
  };
  const { enact } = createContext(G, effects);
  infected.forEach((city, index) => {
    const [{ color }, count] = [CITY[city], OPENING_CUBES[index]];
    enact({ type: 'cubes', city, color, count, cause: 'setup' });
  });
  enact({ type: 'turn', seat: first, number: G.turn });
  return G;
}
