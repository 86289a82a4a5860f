import type { TeamDefinition } from '../../../../ui/team';
import { CITIES, whyIllegal, type Card, type Move, type Pandemic } from '../../rules';
import { cityOfTask } from '../../talk';
import type { PandemicWords } from '../../words';
import { sortCards } from '../logic/controls';
import { Pawn } from '../pieces';
import { labelOf } from './labels';
import { optionsAbout } from './options';
import { cardSubject, placeAt } from './subjects';

export const team: TeamDefinition<Pandemic, PandemicWords> = {
  Pawn,
  places: () => CITIES.map(placeAt),
  items: ({ players }) =>
    players.flatMap(({ hand, stored }, seat) =>
      sortCards(stored ? [...hand, stored] : hand).map((card) => cardSubject(card, seat)),
    ),
  nameItem: (words, { id }) => words.card(id as Card),
  optionsAbout,
  disclosures(view, seat, wish) {
    if (wish.type !== 'take' || view.players[seat].told.includes(wish.card)) return [];
    const tell: Move = { name: 'tell', cards: [wish.card] };
    return view.rules.openHands || whyIllegal(view, seat, tell) ? [] : [tell];
  },
  placeOf(view, task) {
    const city = cityOfTask(view, task);
    return city && placeAt(city);
  },
  labelOf,
  withAsker: ['meet', 'give', 'take'],
  forbidding: ['save', 'keep'],
  transferable: ['treat', 'go', 'collect'],
};
