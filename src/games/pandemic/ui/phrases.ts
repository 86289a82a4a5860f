import { COLORS, type Seat } from '../../core';
import {
  cubesIn,
  CUBES_PER_CITY,
  isAction,
  quarantinedCities,
  seatAffectedBy,
  type City,
  type Move,
} from '../rules';
import type { Offer } from './logic/offers';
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
    ...(offer ? [[describeCost(table, offer), ...offer.cards.map(words.card)].join(' ')] : []),
  ].join(', ');
}

/** Leaves off where the names of the cards spent would follow. */
export function describeCost({ t }: Table, { moves, cards }: Offer): string {
  const count = moves.filter(isAction).length;
  if (count === 0) return t('board.cost.free');
  return t(cards.length > 0 ? 'board.cost.withCards' : 'board.cost.actions', { count });
}

function variantOf(move: Move, before: Move | undefined, viewer: Seat | null): string | undefined {
  const pawnOf = (each: Move) => ('pawn' in each ? each.pawn : undefined) ?? viewer;
  if (move.name === 'drive' && before?.name === 'drive' && pawnOf(move) === pawnOf(before))
    return 'on';
  if (move.name !== 'take' && 'from' in move && move.from) return 'moved';
  return pawnOf(move) === viewer ? undefined : 'escort';
}

/** A short phrase for each of the viewer's moves. */
export function describeMoves({ words, viewer }: Table, moves: Move[]): string[] {
  return moves.map((move, index) => {
    const context = variantOf(move, moves[index - 1], viewer);
    if (move.name !== 'give' && move.name !== 'take')
      return words.say(`board.way.${move.name}`, { ...move, context });
    return words.say(`board.way.${move.name}`, {
      card: move.card,
      other: seatAffectedBy(viewer!, move),
    });
  });
}
