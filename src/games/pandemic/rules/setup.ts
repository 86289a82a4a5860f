import { z } from 'zod';
import type { Chance } from '../../core/chance';
import type { Deal, Effects, Seat } from '../../core/types';
import { CITIES, CITY, HOME } from './board';
import { createContext } from './context';
import { asLayers } from './decks';
import type { Fact } from './facts';
import { CARD_FIELDS, freshTurn } from './fields';
import { cityCards } from './queries';
import type { Options, Pandemic, Player, State } from './state';
import { EDITIONS, EPIDEMIC, playerCardsOf, type Card, type DeckCard } from './vocabulary';

const OPENING_CUBES = [3, 3, 3, 2, 2, 2, 1, 1, 1];

/** Six cards less the number of players, but never under two. */
const openingHandSize = (players: number): number => Math.max(2, 6 - players);

export const editionSchema = z.literal(EDITIONS).default(2);
export const consentSchema = z.enum(['ask', 'assume']).default('assume');

export const optionsSchema: z.ZodType<Options> = z
  .object({
    epidemics: z.literal([4, 5, 6]).default(4),
    edition: editionSchema,
    openHands: z.boolean().optional(),
    consent: consentSchema,
  })
  .transform((options) => ({
    ...options,
    openHands: options.openHands ?? options.epidemics === 4,
  }));

/** Even piles with an epidemic in each, the larger ones on top. */
function buildPiles(cards: Card[], count: number, chance: Chance): DeckCard[][] {
  const rest = [...cards];
  return Array.from({ length: count }, (_, index) => {
    const pile = rest.splice(0, Math.ceil(rest.length / (count - index)));
    return chance.shuffle<DeckCard>('deal', [...pile, EPIDEMIC]);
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
  const cards = chance.shuffle('deal', playerCardsOf(rules));
  const players = roles.map((role): Player => {
    const hand = cards.splice(0, openingHandSize(roles.length));
    return { role, city: HOME, hand, unseen: 0, told: [], stored: null, trusting: false };
  });
  const piles = buildPiles(cards, epidemics, chance);
  const infectionDeck = chance.shuffle('deal', CITIES);
  const infectionDiscard = infectionDeck.splice(0, OPENING_CUBES.length);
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
    infectionDiscard,
    removed: [],
    playerPiles: piles.map((pile) => ({ size: pile.length, epidemics: 1 })),
    infectionLayers: asLayers(infectionDeck),
    result: null,
    secret: { playerDeck: piles.flat(), infectionDeck },
  };
  const { enact } = createContext(G, effects);
  infectionDiscard.forEach((city, index) => {
    const [{ color }, count] = [CITY[city], OPENING_CUBES[index]];
    enact({ type: 'cubes', city, color, count, cause: 'setup' });
  });
  enact({ type: 'turn', seat: first, number: G.turn });
  return G;
}
