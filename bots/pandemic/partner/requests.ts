// What the scripted partner may wish for.
import {
  CITIES,
  CITY,
  cityCards,
  colorsOf,
  EVENT,
  inputOfKind,
  isCity,
  mayMovePawn,
  setOf,
  type City,
  type EventCard,
  type Pandemic,
} from '../../../src/games/pandemic/rules';
import type { Occasion, PartnerGame } from '../../partner/types';
import { drivesTo } from './drives';

type Now = Occasion<Pandemic>;

/** About a turn's journey. */
const NEAR = 3;

const isNear = ({ view }: Now, seat: number, city: City) =>
  drivesTo(view.players[seat].city, city) <= NEAR;

const hotSpots = ({ view }: Now) =>
  CITIES.filter((city) => Object.values(view.cubes[city] ?? {}).some((count) => count >= 2));

/** A color of which `to` holds `least` cards or more. */
const colorHeld = ({ view, to, pick }: Now, least: number) =>
  pick(
    colorsOf(view).filter(
      (color) => !view.cures[color] && cityCards(view.players[to], color).length >= least,
    ),
    colorsOf(view),
  );

/** The giver's cards that are of more use to the taker, and whose cities both could soon reach. */
function cardsToPass(now: Now, giver: number, taker: number): City[] {
  const { players, cures } = now.view;
  return cityCards(players[giver]).filter((card) => {
    const { color } = CITY[card];
    const gathers =
      cityCards(players[taker], color).length >= cityCards(players[giver], color).length;
    return !cures[color] && gathers && isNear(now, giver, card) && isNear(now, taker, card);
  });
}

const otherThan = ({ view, pick }: Now, seat: number) =>
  pick([...view.players.keys()].filter((other) => other !== seat))!;

function eventsHeld({ view, to }: Now): EventCard[] {
  const { hand, stored } = view.players[to];
  return [...hand, stored].filter((card): card is EventCard => card !== null && !isCity(card));
}

export const REQUESTS: PartnerGame<Pandemic>['wishes'] = {
  meet(now) {
    const halfway = CITIES.filter(
      (city) => isNear(now, now.from, city) && isNear(now, now.to, city),
    );
    const city = now.pick(halfway, CITIES);
    return city && { type: 'meet', city };
  },
  go(now) {
    const city = now.pick(
      CITIES.filter((city) => isNear(now, now.to, city)),
      CITIES,
    );
    return city && { type: 'go', city };
  },
  treat(now) {
    const city = now.pick(
      hotSpots(now).filter((city) => isNear(now, now.to, city)),
      CITIES,
    );
    return city && { type: 'treat', city };
  },
  build(now) {
    const { view, to, pick } = now;
    const sites = cityCards(view.players[to]).filter(
      (city) => isNear(now, to, city) && drivesTo(city, ...view.stations) >= NEAR,
    );
    const city = pick(sites, CITIES);
    return city && { type: 'build', city };
  },
  cure(now) {
    const color = colorHeld(now, 4);
    return color && { type: 'cure', color };
  },
  keep(now) {
    const color = colorHeld(now, 2);
    return color && { type: 'keep', color };
  },
  collect(now) {
    const color = colorHeld(now, 3);
    return color && { type: 'collect', color };
  },
  give(now) {
    const card = now.pick(cardsToPass(now, now.to, now.from), CITIES);
    return card && { type: 'give', card };
  },
  take(now) {
    // Nobody could tell that a card is not among the partner's hidden ones.
    const own = cityCards(now.view.players[now.from]);
    const card = now.pick(cardsToPass(now, now.from, now.to), own);
    return card && { type: 'take', card };
  },
  handOver(now) {
    const other = otherThan(now, now.to);
    const card = now.pick(cardsToPass(now, now.to, other), CITIES);
    return card && { type: 'handOver', card, other, city: now.pick([card], CITIES)! };
  },
  takeOver(now) {
    const other = otherThan(now, now.to);
    const card = now.pick(cardsToPass(now, other, now.to), cityCards(now.view.players[other]));
    return card && { type: 'takeOver', card, other, city: card };
  },
  save({ view, to, pick }) {
    const card = pick(view.players[to].hand, CITIES);
    return card && { type: 'save', card };
  },
  play(now) {
    const { view, from, pick } = now;
    const card = pick(eventsHeld(now), setOf(view.rules).events);
    if (!card) return undefined;
    const hasPawn = inputOfKind(EVENT[card], 'pawn');
    const city = inputOfKind(EVENT[card], 'destination', 'city') && pick(hotSpots(now), CITIES);
    return { type: 'play', card, ...(hasPawn && { pawn: from }), ...(city && { city }) };
  },
  lift(now) {
    const { view, from, to, pick } = now;
    const reach = view.players
      .map(({ city }) => city)
      .filter((city) => city !== view.players[from].city);
    const city = pick(mayMovePawn(view, to, from) ? reach : [], CITIES);
    return city && { type: 'lift', pawn: from, city };
  },
};
