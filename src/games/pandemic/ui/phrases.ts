import { marksAt } from '../../../ui/team';
import { roundChance } from '../../../ui/team/chance';
import {
  colorsOf,
  CUBES_PER_CITY,
  cubesIn,
  EPIDEMIC,
  isAction,
  isCity,
  isEvent,
  whyPawnHeld,
  zoneOf,
  type City,
  type DeckCard,
  type InfectionCard,
  type Move,
} from '../rules';
import type { Offer } from './logic/offers';
import { describePlan } from './plan-words';
import { placeAt } from './team/subjects';
import type { BoardState } from './context';

/** What an event or a challenge's card does. */
export function effectOf({ t }: BoardState, card: DeckCard | InfectionCard): string | undefined {
  if (isCity(card) || card === EPIDEMIC) return undefined;
  return t(`${isEvent(card) ? 'eventEffect' : 'challengeEffect'}.${card}`);
}

/** What is worth knowing of a city, beyond its cubes. */
export function cityNotes({ t, view, scene, nameOf, viewer }: BoardState, city: City): string[] {
  const holder = scene.players.findIndex(({ hand }) => hand.includes(city));
  const quarantined = scene.players.some((_, seat) => zoneOf(scene, seat).includes(city));
  const full = colorsOf(scene).some((color) => cubesIn(scene, city, color) === CUBES_PER_CITY);
  const visited = { ...scene, players: scene.players.map((player) => ({ ...player, city })) };
  return [
    scene.stations.includes(city) && t('board.city.station'),
    quarantined && t('board.city.quarantined'),
    full && !quarantined && t('board.city.critical'),
    whyPawnHeld(visited, scene.current) !== null && t('board.city.held'),
    view.infectionDiscard.includes(city) && t('board.city.discarded'),
    holder !== -1 &&
      t(holder === viewer ? 'board.city.yourCard' : 'board.city.heldBy', { name: nameOf(holder) }),
  ].filter((note) => note !== false);
}

export const describeChance = ({ t }: BoardState, chance: number): string =>
  (chance > 0 && chance < 0.01 ? '<' : '') + t('ui:team.percent', { chance: roundChance(chance) });

/** Nothing for a city that is safe, or while the odds are off. */
export function describeOdds(board: BoardState, city: City): string[] {
  return Object.entries(board.odds?.cities[city] ?? {})
    .filter(([, chance]) => chance > 0)
    .map(([kind, chance]) =>
      board.t(`board.odds.${kind}`, { percent: describeChance(board, chance) }),
    );
}

/** A city's accessible name. */
export function describeCity(board: BoardState, city: City): string {
  const { t, scene, words, nameOf, offers } = board;
  const [offer] = offers.get(city) ?? [];
  return [
    words.card(city),
    ...colorsOf(scene)
      .filter((color) => cubesIn(scene, city, color) > 0)
      .map((color) =>
        t('board.city.cubes', { count: cubesIn(scene, city, color), color: t(`color.${color}`) }),
      ),
    ...(scene.stations.includes(city) ? [t('board.city.station')] : []),
    ...scene.players.flatMap((player, seat) => (player.city === city ? [nameOf(seat)] : [])),
    ...describeOdds(board, city),
    ...(offer ? [describeOffer(board, offer)] : []),
    ...marksAt(board.team.marks, placeAt(city)).map(({ text }) => text),
  ].join(', ');
}

/** Leaves off where the names of the cards spent would follow. */
export function describeCost({ t }: BoardState, { moves, cards }: Offer): string {
  const count = moves.filter(isAction).length;
  if (count === 0) return t('board.cost.free');
  return t(cards.length > 0 ? 'board.cost.withCards' : 'board.cost.actions', { count });
}

export const describeOffer = (board: BoardState, offer: Offer): string =>
  `${describeCost(board, offer)} ${board.t('list', { items: offer.cards.map(board.words.card) })}`.trim();

/** A short phrase for each of the viewer's moves. */
export const describeMoves = (board: BoardState, moves: Move[]): string[] =>
  describePlan(board, board.scene, board.viewer!, moves);
