import { asShown } from '../../../ui/team/chance';
import {
  COLORS,
  CUBES_PER_CITY,
  cubesIn,
  isAction,
  quarantinedCities,
  type City,
  type Move,
} from '../rules';
import type { Offer } from './logic/offers';
import { describePlan } from './plan-words';
import type { Table } from './table';

/** What is worth knowing of a city, beyond its cubes. */
export function cityNotes({ t, view, nameOf, viewer }: Table, city: City): string[] {
  const holder = view.players.findIndex(({ hand }) => hand.includes(city));
  const quarantined = quarantinedCities(view).includes(city);
  const full = COLORS.some((color) => cubesIn(view, city, color) === CUBES_PER_CITY);
  return [
    view.stations.includes(city) && t('board.city.station'),
    quarantined && t('board.city.quarantined'),
    full && !quarantined && t('board.city.critical'),
    view.infectionDiscard.includes(city) && t('board.city.discarded'),
    holder !== -1 &&
      t(holder === viewer ? 'board.city.yourCard' : 'board.city.heldBy', { name: nameOf(holder) }),
  ].filter((note) => note !== false);
}

export const describeChance = ({ t }: Table, chance: number): string =>
  (chance > 0 && chance < 0.01 ? '<' : '') + t('ui:team.percent', { chance: asShown(chance) });

/** Nothing for a city that is safe, or while the odds are off. */
export function describeOdds(table: Table, city: City): string[] {
  return Object.entries(table.odds?.cities[city] ?? {})
    .filter(([, chance]) => chance > 0)
    .map(([kind, chance]) =>
      table.t(`board.odds.${kind}`, { percent: describeChance(table, chance) }),
    );
}

/** A city's accessible name. */
export function describeCity(table: Table, city: City): string {
  const { t, view, words, nameOf, offers } = table;
  const [offer] = offers.get(city) ?? [];
  return [
    words.card(city),
    ...COLORS.filter((color) => cubesIn(view, city, color) > 0).map((color) =>
      t('board.city.cubes', { count: cubesIn(view, city, color), color: t(`color.${color}`) }),
    ),
    ...(view.stations.includes(city) ? [t('board.city.station')] : []),
    ...view.players.flatMap((player, seat) => (player.city === city ? [nameOf(seat)] : [])),
    ...describeOdds(table, city),
    ...(offer ? [describeOffer(table, offer)] : []),
  ].join(', ');
}

/** Leaves off where the names of the cards spent would follow. */
export function describeCost({ t }: Table, { moves, cards }: Offer): string {
  const count = moves.filter(isAction).length;
  if (count === 0) return t('board.cost.free');
  return t(cards.length > 0 ? 'board.cost.withCards' : 'board.cost.actions', { count });
}

export const describeOffer = (table: Table, offer: Offer): string =>
  `${describeCost(table, offer)} ${table.t('list', { items: offer.cards.map(table.words.card) })}`.trim();

/** A short phrase for each of the viewer's moves. */
export const describeMoves = (table: Table, moves: Move[]): string[] =>
  describePlan(table, table.view, table.viewer!, moves);
