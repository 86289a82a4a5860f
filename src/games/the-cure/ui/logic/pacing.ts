import type { Seat } from '../../../core';
import { landingPlace, type Color, type Fact, type Place } from '../../rules';

export const FLIGHT_MS = 420;
const THROW_MS = 800;
const BETWEEN_DICE_MS = 260;

/** A place on the screen: the element whose `data-spot` says so. */
export type Spot = Place | `seat-${Seat}` | `thrown-${number}`;

/** One infection die crossing the board. */
export interface Flight {
  color: Color;
  from: Spot;
  to: Spot;
  delay: number;
}

const flightsBetween = (color: Color, count: number, from: Spot, to: Spot, wait = 0): Flight[] =>
  Array.from({ length: count }, (_, index) => ({ color, from, to, delay: wait + 70 * index }));

export function flightsOf(fact: Fact | null): Flight[] {
  switch (fact?.type) {
    case 'infected': {
      const gap = Math.min(BETWEEN_DICE_MS, (6 * BETWEEN_DICE_MS) / fact.dice.length);
      return fact.dice.map(({ color, pips }, index) => ({
        color,
        from: `thrown-${index}`,
        to: landingPlace(pips),
        delay: THROW_MS + gap * index,
      }));
    }
    case 'outbreak':
      return flightsBetween(fact.color, fact.count, fact.from, fact.to, 300);
    case 'shifted':
      return flightsBetween(fact.color, fact.count, fact.from, fact.to);
    case 'sampled':
      return flightsBetween(fact.color, 1, 'center', `seat-${fact.seat}`);
    case 'gave':
      return flightsBetween(fact.color, fact.count, `seat-${fact.seat}`, `seat-${fact.other}`);
    case 'event':
      return fact.paid.flatMap((color) => flightsBetween(color, 1, 'cdc', 'bag'));
    default:
      return [];
  }
}

/** For each of the `count` dice of a color at a spot, when it lands, if it is in the air. */
export function arrivals(flights: Flight[], to: Spot, color: Color, count: number) {
  const inbound = flights.filter((flight) => flight.to === to && flight.color === color);
  return Array.from({ length: count }, (_, index) => {
    const flight: Flight | undefined = inbound[index - count + inbound.length];
    return flight && flight.delay + FLIGHT_MS;
  });
}

const PAUSE_MS: Partial<Record<Fact['type'], number>> = {
  rolled: 900,
  biohazard: 600,
  epidemic: 1600,
  putBack: 700,
  infected: 500,
  infectionSkipped: 1200,
  outbreak: 900,
  moved: 550,
  shifted: 150,
  sampled: 250,
  gave: 400,
  cureRoll: 1900,
  cureFailed: 900,
  cured: 1900,
  event: 800,
};

/** How long the board dwells on a fact. */
export function durationOf(fact: Fact): number {
  const landings = flightsOf(fact).map(({ delay }) => delay + FLIGHT_MS);
  return Math.max(0, ...landings) + (PAUSE_MS[fact.type] ?? 0);
}
