import type { Pandemic } from '../../src/games/pandemic/rules';
import type { Courtesy } from '../types';

/** A bot hides nothing from its team, and lets them move its pawn and pass its cards. */
export const courtesy: Courtesy<Pandemic> = ({ rules, players }, seat) => {
  const { hand, told, trusting } = players[seat];
  if (rules.consent === 'ask' && !trusting) return { name: 'trust', trusting: true };
  const cards = rules.openHands ? [] : hand.filter((card) => !told.includes(card));
  return cards.length > 0 ? { name: 'tell', cards } : null;
};
