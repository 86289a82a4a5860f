// What each wish means, for the checker.
import type { Seat } from '../../../src/games/core';
import {
  CITY,
  cityCards,
  EVENT,
  inputOfKind,
  isCity,
  mayGive,
  mayMovePawn,
  numbersOf,
  type Card,
  type City,
  type Color,
  type Pandemic,
  type View,
} from '../../../src/games/pandemic/rules';
import { brought } from '../../partner/facts';
import type { Case, Checks, Need, WishCheck } from '../../partner/types';
import { drivesTo } from './drives';

type Now<Wish = unknown> = Case<Pandemic, Wish>;

/** So few drives fit into one turn, with an action to spare. */
const WITHIN_A_TURN = 3;

const isIn = ({ after }: Now, seat: Seat, city: City) => after.players[seat].city === city;
const drivesLeft = ({ after, to }: Now, city: City) => drivesTo(after.players[to].city, city);
const isCloseTo = (now: Now<{ city: City }>) =>
  now.after.current !== now.to && drivesLeft(now, now.wish.city) <= WITHIN_A_TURN;

const holds = ({ players }: View, seat: Seat, card: Card) =>
  players[seat].hand.includes(card) || players[seat].stored === card;

const cardsLost = ({ before, after, to }: Now) =>
  before.players[to].hand.filter((card) => !after.players[to].hand.includes(card));

const isOfColor = (card: Card, color: Color) => isCity(card) && CITY[card].color === color;

/** Whether the seat can keep the cards that it `values`, even if it has to discard now. */
function canKeep({ after, to }: Now, values: (card: Card) => boolean): boolean {
  const { hand } = after.players[to];
  return hand.filter(values).length <= numbersOf(after.players[to]).handLimit;
}

const meetingOf = (a: Seat, b: Seat, city: City): Need => [
  `where seats ${Math.min(a, b) + 1} and ${Math.max(a, b) + 1} meet`,
  city,
];

interface Passing {
  giver: Seat;
  taker: Seat;
  card: City;
  city?: City;
}

function handOver<Wish>(read: (now: Now<Wish>) => Passing): WishCheck<Pandemic, Wish> {
  const passing = (now: Now<Wish>) => {
    const { giver, card, ...rest } = read(now);
    const [elsewhere] = CITY[card].links;
    const players = now.after.players.with(giver, { ...now.after.players[giver], city: elsewhere });
    const isAnywhere = mayGive({ ...now.after, players }, giver, card);
    const place = rest.city ?? (isAnywhere ? null : card);
    return { giver, card, taker: rest.taker, place, isAllowed: isAnywhere || place === card };
  };
  return {
    isMeeting: true,
    isDone: (now) => holds(now.after, read(now).taker, read(now).card),
    mayBeNeedless: (now) => Boolean(now.after.cures[CITY[read(now).card].color]),
    isImpossible(now) {
      const { giver, taker, card, isAllowed } = passing(now);
      return !holds(now.after, giver, card) || !isAllowed || giver === taker;
    },
    isDeclined(now) {
      const { giver, taker, card } = read(now);
      const { request } = now.before;
      if (!request || !brought(now, 'declined') || !('card' in request.move)) return false;
      const parties = [request.seat, request.owner];
      return request.move.card === card && parties.includes(giver) && parties.includes(taker);
    },
    stepsLeft(now) {
      const { giver, taker, place } = passing(now);
      return drivesLeft(now, place ?? now.after.players[now.to === giver ? taker : giver].city);
    },
    needs(now) {
      const { giver, taker, card, place } = passing(now);
      return [
        [`the ${card} card`, `to ${taker}`],
        [`seat ${giver + 1}’s ${CITY[card].color} cards`, 'given'],
        ...(place ? [meetingOf(giver, taker, place)] : []),
      ];
    },
  };
}

const untilCured = {
  isDone: (now: Now<{ color: Color }>) =>
    brought(now, 'cured', { seat: now.to, color: now.wish.color }),
  isNeedless: ({ after, wish }: Now<{ color: Color }>) => Boolean(after.cures[wish.color]),
};

const keeping: WishCheck<Pandemic, { color: Color }> = {
  ...untilCured,
  isViolated: (now) =>
    cardsLost(now).some((card) => isOfColor(card, now.wish.color)) &&
    !untilCured.isDone(now) &&
    !brought(now, 'shared'),
  isEasy: (now) => canKeep(now, (card) => isOfColor(card, now.wish.color)),
  stepsLeft: () => 0,
};

const hasStayed = (now: Now<{ city: City }>) =>
  isIn(now, now.to, now.wish.city) && brought(now, 'drew', { seat: now.to });

export const WISHES: Checks<Pandemic>['wishes'] = {
  meet: {
    isMeeting: true,
    lingers: true,
    isDone(now) {
      const { after, from, to, wish } = now;
      const hasNoActionLeft = after.current === from && after.actionsLeft === 0;
      const isOfUse = !hasNoActionLeft || brought(now, 'shared');
      return isOfUse && isIn(now, to, wish.city) && isIn(now, from, wish.city);
    },
    stepsLeft: (now) => drivesLeft(now, now.wish.city),
    needs: ({ from, to, wish }) => [meetingOf(from, to, wish.city)],
  },
  go: {
    isDone: hasStayed,
    isEasy: isCloseTo,
    stepsLeft: (now) => drivesLeft(now, now.wish.city),
    needs: ({ to, wish }) => [[`where seat ${to + 1} ends its turn`, wish.city]],
  },
  treat: {
    isDone(now) {
      const own = { seat: now.to, city: now.wish.city };
      return brought(now, 'treated', own) || brought(now, 'swept', own);
    },
    isNeedless: ({ after, wish }) => !after.cubes[wish.city],
    isEasy: isCloseTo,
    stepsLeft: (now) => drivesLeft(now, now.wish.city) + 1,
  },
  build: {
    isDone: (now) => brought(now, 'built', { seat: now.to, city: now.wish.city }),
    isNeedless: ({ after, wish }) => after.stations.includes(wish.city),
    isImpossible: ({ after, to, wish }) =>
      numbersOf(after.players[to]).cardsToBuild > 0 && !holds(after, to, wish.city),
    isEasy: isCloseTo,
    stepsLeft: (now) => drivesLeft(now, now.wish.city) + 1,
    needs: ({ after, to, wish }) => [
      [`who builds in ${wish.city}`, to],
      ...(numbersOf(after.players[to]).cardsToBuild > 0
        ? [[`the ${wish.city} card`, 'built'] satisfies Need]
        : []),
    ],
  },
  cure: {
    ...untilCured,
    stepsLeft({ after, to, wish }) {
      const player = after.players[to];
      const lacking = numbersOf(player).cardsToCure - cityCards(player, wish.color).length;
      // Only chance can bring the cards that it lacks.
      return lacking > 0 ? 0 : drivesTo(player.city, ...after.stations) + 1;
    },
    isViolated(now) {
      const player = now.after.players[now.to];
      const isShort = cityCards(player, now.wish.color).length < numbersOf(player).cardsToCure;
      return isShort && keeping.isViolated!(now);
    },
    needs: ({ to, wish }) => [[`who gathers ${wish.color}`, to]],
  },
  keep: keeping,
  collect: {
    ...keeping,
    needs: ({ to, wish }) => [
      [`who gathers ${wish.color}`, to],
      [`seat ${to + 1}’s ${wish.color} cards`, 'kept'],
    ],
  },
  give: handOver(({ from, to, wish }) => ({ giver: to, taker: from, card: wish.card })),
  take: handOver(({ from, to, wish }) => ({ giver: from, taker: to, card: wish.card })),
  handOver: handOver(({ to, wish }) => ({ ...wish, giver: to, taker: wish.other })),
  takeOver: handOver(({ to, wish }) => ({ ...wish, giver: wish.other, taker: to })),
  save: {
    isDone: () => false,
    isImpossible: ({ after, to, wish }) => !holds(after, to, wish.card),
    isEasy: ({ after, to, wish }) => holds(after, to, wish.card),
    stepsLeft: () => 0,
    needs: ({ wish }) => [[`the ${wish.card} card`, 'saved']],
  },
  play: {
    isAtOnce: true,
    isDone(now) {
      const { card, pawn, city } = now.wish;
      const move = now.before.request?.move ?? now.move;
      const isAimed = !city || Object.values(move).includes(city);
      const isCarried = !city || pawn === undefined || isIn(now, pawn, city);
      return brought(now, 'event', { seat: now.to, card }) && isAimed && isCarried;
    },
    isNeedless: ({ after, wish: { card, pawn, city } }) =>
      city !== undefined &&
      (pawn === undefined
        ? inputOfKind(EVENT[card], 'city') !== undefined && after.stations.includes(city)
        : after.players[pawn].city === city),
    isImpossible: ({ after, to, wish }) => !holds(after, to, wish.card),
    isDeclined(now) {
      const { pawn } = now.wish;
      return brought(now, 'declined', { other: now.to, ...(pawn !== undefined && { seat: pawn }) });
    },
    needs: ({ wish }) => [[`the ${wish.card} card`, `played on ${wish.pawn} ${wish.city}`]],
  },
  lift: {
    isDone: (now) =>
      brought(now, 'moved', { seat: now.to, pawn: now.wish.pawn, to: now.wish.city }),
    isNeedless: (now) => isIn(now, now.wish.pawn, now.wish.city),
    isImpossible: ({ after, to, wish }) => !mayMovePawn(after, to, wish.pawn),
    isDeclined: (now) => brought(now, 'declined', { other: now.to, seat: now.wish.pawn }),
    stepsLeft: ({ after, wish }) => drivesTo(after.players[wish.pawn].city, wish.city),
    needs: ({ wish }) => [[`where seat ${wish.pawn + 1} is moved`, wish.city]],
  },
};
