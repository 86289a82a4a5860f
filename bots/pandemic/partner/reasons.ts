// What must hold for each reason to be true.
import type { Seat } from '../../../src/games/core';
import {
  cardsForCure,
  CITY,
  cityCards,
  cubesOnBoard,
  cubeSupply,
  cureCardsOf,
  infectionRate,
  isInEpidemic,
  numbersOf,
  type City,
  type Color,
  type Pandemic,
  type View,
} from '../../../src/games/pandemic/rules';
import { retired } from '../../partner/facts';
import { hadTask, isBest, wasAsked } from '../../partner/grounds';
import type { Checks, Grounds } from '../../partner/types';
import { drivesTo } from './drives';

type Why = Grounds<Pandemic>;

/** A fact is of now, unless it `was`: then of some moment of the turn. */
const holds = ({ was }: { was?: boolean }, { states, now }: Why, isSo: (view: View) => boolean) =>
  (was ? states : [now]).some(isSo);

const hasCubes = (view: View, { city, count }: { city: City; count: number }) =>
  Object.values(view.cubes[city] ?? {}).includes(count);

function isDrawable(view: View, city: City): boolean {
  const layer = view.infectionLayers.findIndex((cards) => cards.includes(city));
  const above = view.infectionLayers.slice(0, layer).flat().length;
  return layer >= 0 && above < infectionRate(view) * view.players.length;
}

const isEpidemicAhead = (view: View) =>
  isInEpidemic(view) ||
  view.epidemicsPending > 0 ||
  view.playerPiles.some((pile) => pile.epidemics);

function holdsCards(
  { now, seat }: Why,
  { other = seat, color, orMore }: { other?: Seat; color: Color; orMore?: boolean },
  count: number,
): boolean {
  const held = cityCards(now.players[other], color).length;
  return orMore ? held >= count : held === count;
}

export const REASONS: Checks<Pandemic>['reasons'] = {
  drawable: (reason, why) =>
    holds(reason, why, (view) => hasCubes(view, reason) && isDrawable(view, reason.city)),
  returning: (reason, why) =>
    holds(
      reason,
      why,
      (view) =>
        hasCubes(view, reason) &&
        view.infectionDiscard.includes(reason.city) &&
        isEpidemicAhead(view),
    ),
  cubes: (reason, why) => holds(reason, why, (view) => hasCubes(view, reason)),
  fewCubes: (reason, why) =>
    holds(reason, why, (view) => cubeSupply(view, reason.color) === reason.count),
  lastCubes: ({ color, count, was }, why) =>
    holds(
      { was },
      why,
      (view) => Boolean(view.cures[color]) && cubesOnBoard(view, color) === count,
    ),
  cures: ({ count }, { now }) => Object.keys(now.cures).length === count,
  gone: ({ color }, { now }) => now.cures[color] === 'eradicated',
  holds: (reason, why) => holdsCards(why, reason, reason.count),
  wouldHold: ({ other, card, color, count, orMore }, why) =>
    !why.now.cures[color] &&
    CITY[card].color === color &&
    holdsCards(why, { other, color, orMore }, count - 1) &&
    why.now.players.some(({ hand }, seat) => seat !== (other ?? why.seat) && hand.includes(card)),
  canCure({ other, color }, { now, seat }) {
    const holder = other ?? seat;
    const cards = cureCardsOf(now.players[holder], color);
    const isEnough = cards.length >= cardsForCure(now, holder, color, true);
    const fits = (city: City) => CITY[city].color === color || now.cubes[city]?.[color];
    return !now.cures[color] && isEnough && cards.some(fits);
  },
  remote: ({ city, count }, { states }) =>
    states.some(({ stations }) => drivesTo(city, ...stations) === count),
  handLimit: (_, { states, seat }) =>
    states.some(({ players }) => players[seat].hand.length > numbersOf(players[seat]).handLimit),
  asked: wasAsked,
  promise: ({ other }, why) => hadTask(why, ({ from }) => from === other),
  plan: (_, why) => hadTask(why, ({ status }) => status === 'planned'),
  best: isBest,
  cure: retired,
  nearerCure: retired,
  handOver: retired,
  outbreakRisk: retired,
  supply: retired,
  reach: retired,
};
