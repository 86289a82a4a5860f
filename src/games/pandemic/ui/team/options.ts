// The few things that it makes sense to ask about a city, a card or a player.
import type { Subject } from '../../../../ui/team';
import { everyone, teammates } from '../../../../ui/team/seats';
import type { Seat } from '../../../core';
import type { Assignment, Wish } from '../../../core/talk';
import {
  CITIES,
  CITY,
  cityCards,
  colorsOf,
  EVENT,
  eventNamed,
  EVENTS,
  holdsEvent,
  inputOfKind,
  isCity,
  isEventMove,
  cardPlayedBy,
  cardsForCure,
  legalMovesWhere,
  mayMovePawn,
  numbersOf,
  zoneOf,
  type City,
  type Color,
  type EventCard,
  type Pandemic,
  type View,
} from '../../rules';
import { suggestionOf } from '../../talk';
import { worstCubes } from '../logic/orders';

type Option = Assignment<Pandemic>;

/** How many cards, colors or cities a player's own list names of each kind. */
const FEW = 2;

const askOf = (seats: Seat[], wish: Wish<Pandemic>): Option[] => seats.map((to) => ({ to, wish }));

const countOf = (view: View, seat: Seat, color: Color) =>
  cityCards(view.players[seat], color).length;

function builders(view: View, seats: Seat[], city: City): Seat[] {
  if (view.stations.includes(city)) return [];
  return seats.filter((seat) => {
    const player = view.players[seat];
    return player.hand.includes(city) || numbersOf(player).cardsToBuild === 0;
  });
}

const isOnCity = (move: { name: string }) =>
  inputOfKind(move, 'destination', 'city', 'infectionCard') !== undefined &&
  eventNamed(move.name) !== undefined;

/** The events that `holder` could play on a city. One that moves a pawn moves the asker's. */
function eventsOn(view: View, asker: Seat, holder: Seat, city: City): Option[] {
  // An event may be asked for at a moment when it has to wait.
  const atRest: View = { ...view, step: 'actions', request: null };
  const wishes = legalMovesWhere(atRest, holder, isOnCity)
    .filter(isEventMove)
    .flatMap((move) => {
      const { type, ...target } = suggestionOf(move);
      const isMeant = target.city === city && (target.pawn ?? asker) === asker;
      return isMeant
        ? [[type, { ...target, type: 'play', card: cardPlayedBy(move)! }] as const]
        : [];
    });
  return [...new Map(wishes).values()].map((wish) => ({ to: holder, wish }));
}

function handOversOf(view: View, seat: Seat, card: City): Option[] {
  const holder = view.players.findIndex(({ hand }) => hand.includes(card));
  if (holder === -1) return [];
  return holder === seat
    ? askOf(teammates(view, seat), { type: 'take', card })
    : askOf([holder], { type: 'give', card });
}

function aboutCity(view: View, seat: Seat, city: City): Option[] {
  const [all, others] = [everyone(view, seat), teammates(view, seat)];
  const isAway = (pawn: Seat) => view.players[pawn].city !== city;
  // To ask for no more than a visit makes sense of a pawn that guards the place.
  const visitors = all.filter((each) => each === seat || zoneOf(view, each).length > 0);
  const lifters = others.filter((other) => isAway(seat) && mayMovePawn(view, other, seat));
  return [
    ...askOf(worstCubes(view, city) > 0 ? all : [], { type: 'treat', city }),
    ...askOf(
      others.filter((other) => isAway(other) || isAway(seat)),
      { type: 'meet', city },
    ),
    ...handOversOf(view, seat, city),
    ...askOf(builders(view, all, city), { type: 'build', city }),
    ...others.flatMap((other) => eventsOn(view, seat, other, city)),
    ...askOf(lifters, { type: 'lift', pawn: seat, city }),
    ...askOf(visitors.filter(isAway), { type: 'go', city }),
  ];
}

function aboutCityCard(view: View, seat: Seat, holder: Seat, card: City): Option[] {
  const { color } = CITY[card];
  const isWanted = !view.cures[color];
  const betterOff = teammates(view, seat).filter(
    (other) =>
      isWanted &&
      holder !== seat &&
      other !== holder &&
      countOf(view, other, color) >= countOf(view, holder, color),
  );
  return [
    ...handOversOf(view, seat, card),
    ...betterOff.flatMap((other) => askOf([holder], { type: 'handOver', card, other, city: card })),
    ...askOf([holder], { type: 'save', card }),
    ...askOf(isWanted && holder !== seat ? [holder] : [], { type: 'keep', color }),
    ...askOf(isWanted ? everyone(view, seat) : [], { type: 'collect', color }),
    ...askOf(builders(view, [holder], card), { type: 'build', city: card }),
  ];
}

function aboutEvent(seat: Seat, holder: Seat, card: EventCard): Option[] {
  const save = askOf([holder], { type: 'save', card });
  if (holder === seat) return save;
  const forMe = inputOfKind(EVENT[card], 'teammate') && { pawn: seat };
  return [...askOf([holder], { type: 'play', card, ...forMe }), ...save];
}

/** The cards that `giver` could pass to a `taker` who has at least as many of their color. */
function spareCards(view: View, giver: Seat, taker: Seat): City[] {
  const held = (seat: Seat, card: City) => countOf(view, seat, CITY[card].color);
  return cityCards(view.players[giver])
    .filter((card) => !view.cures[CITY[card].color] && held(taker, card) >= held(giver, card))
    .sort((a, b) => held(taker, b) - held(taker, a))
    .slice(0, FEW);
}

function aboutPlayer(view: View, seat: Seat, to: Seat): Option[] {
  const player = view.players[to];
  const isOwn = to === seat;
  const colors = colorsOf(view)
    .filter((color) => !view.cures[color] && countOf(view, to, color) > 0)
    .sort((a, b) => countOf(view, to, b) - countOf(view, to, a))
    .slice(0, isOwn ? FEW : 1);
  const isNear = (city: City) => city === player.city || CITY[player.city].links.includes(city);
  const urgency = (city: City) => worstCubes(view, city) + (isNear(city) ? 1.5 : 0);
  const dangers = CITIES.filter((city) => worstCubes(view, city) > 0)
    .sort((a, b) => urgency(b) - urgency(a))
    .slice(0, FEW);

  const alone = [
    ...colors.map((color): Wish<Pandemic> => {
      const hasEnough = countOf(view, to, color) >= cardsForCure(view, to, color);
      return { type: hasEnough ? 'cure' : 'collect', color };
    }),
    ...dangers.map((city) => ({ type: 'treat', city }) as const),
  ];
  const { city } = view.players[seat];
  const together: Wish<Pandemic>[] = [
    ...(city === player.city ? [] : [{ type: 'meet', city } as const]),
    ...spareCards(view, to, seat).map((card) => ({ type: 'give', card }) as const),
    ...spareCards(view, seat, to).map((card) => ({ type: 'take', card }) as const),
  ];
  const events = EVENTS.filter((card) => holdsEvent(player, card));
  return [
    ...(isOwn ? alone : [...together, ...alone]).map((wish) => ({ to, wish })),
    ...events.flatMap((card) => aboutEvent(seat, to, card)),
  ];
}

export function optionsAbout(view: View, seat: Seat, subject: Subject<Pandemic>): Option[] {
  if (subject.kind === 'place') return aboutCity(view, seat, subject.at.city);
  if (subject.kind === 'seat') return aboutPlayer(view, seat, subject.seat);
  const { id, holder } = subject;
  const player = view.players[holder!];
  const card = [...player.hand, player.stored].find((held) => held === id);
  if (!card) return [];
  return isCity(card) ? aboutCityCard(view, seat, holder!, card) : aboutEvent(seat, holder!, card);
}
