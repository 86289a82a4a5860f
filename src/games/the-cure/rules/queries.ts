import type { Seat } from '../../core/types';
import { COLORS, type ByColor, type Color } from './colors';
import type { CureRoll, Place, Player, PlayerDie, Step, View } from './state';
import {
  CROSS,
  EVENT,
  FACE_USES,
  INFECTION_FACES,
  REGIONS,
  ROLE_DICE,
  SCIENTIST_BONUS,
  TRACK,
  type EventId,
  type Face,
  type Pips,
  type Region,
  type Role,
  type Use,
} from './tables';

export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

export const countOf = <T>(items: readonly T[], wanted: T): number =>
  items.filter((item) => item === wanted).length;

export const total = (counts: ByColor<number>): number => sum(Object.values(counts));

/** One entry for each die. */
export const listDice = (counts: ByColor<number>): Color[] =>
  COLORS.flatMap((color) => Array<Color>(counts[color]).fill(color));

export const colorsIn = (counts: ByColor<number>): Color[] =>
  COLORS.filter((color) => counts[color] > 0);

export const byRegion = <T>(valueOf: (region: Region) => T) =>
  Object.fromEntries(REGIONS.map((region) => [region, valueOf(region)])) as Record<Region, T>;

export const diceAt = (view: View, place: Place): ByColor<number> =>
  typeof place === 'number' ? view.regions[place] : view[place];

export const landingPlace = (pips: Pips): Place => (pips === CROSS ? 'cdc' : pips);

/** Where an outbreak in `region` spills. */
export const nextRegion = (region: Region): Region => REGIONS[region % REGIONS.length];

export const areNeighbors = (a: Region, b: Region): boolean =>
  nextRegion(a) === b || nextRegion(b) === a;

/** The colors that a roll can put in `region`. An outbreak can bring any. */
export const colorsLandingIn = (region: Region): Color[] =>
  COLORS.filter((color) => INFECTION_FACES[color].includes(region));

export const rateAt = (track: number): number =>
  TRACK.rates.findLast(({ from }) => from <= track)!.rate;

/** The next space that sets off an epidemic, or else the end of the track. */
export const nextAlarm = (track: number): number =>
  TRACK.epidemics.find((space) => space > track) ?? TRACK.end;

export const facesOf = (role: Role): readonly Face[] => ROLE_DICE[role].faces;
export const usesOf = (face: Face): readonly Use[] => FACE_USES[face];

/** A player's die that has just come up with `face`. */
export const shownDie = (face: Face): PlayerDie => ({
  face,
  status: face === 'biohazard' ? 'threat' : 'ready',
});

export const samplesOf = (player: Pick<Player, 'samples'>, color: Color): number =>
  player.samples.filter((sample) => sample.color === color).length;

/** How many of `seat`'s dice lie under samples, whoever holds them. */
export const lockedDice = (view: Pick<View, 'players'>, seat: Seat): number =>
  view.players.flatMap((player) => player.samples).filter(({ lockedBy }) => lockedBy === seat)
    .length;

/** How many dice `seat` would throw with `roll`. */
export const freeDice = (view: View, seat: Seat): number =>
  ROLE_DICE[view.players[seat].role].count - lockedDice(view, seat);

/** The numbers of the dice that can still be spent or rerolled. */
export const readyDice = (view: View): number[] =>
  view.dice.flatMap(({ status }, die) => (status === 'ready' ? [die] : []));

/** Whether the turn's next biohazard would leave the marker where it is. */
export const isShielded = (view: Pick<View, 'players' | 'current' | 'dice'>): boolean =>
  view.players[view.current].role === 'generalist' &&
  !view.dice.some(({ status }) => status === 'lost');

export const cureBonus = (role: Role): number => (role === 'scientist' ? SCIENTIST_BONUS : 0);

export const cureTotal = (view: View, { rolls }: CureRoll): number =>
  sum(rolls) + cureBonus(view.players[view.current].role);

export const isOnOffer = (view: View, event: EventId): boolean =>
  view.events.includes(event) && total(view.cdc) >= EVENT[event].cost;

/** The events that answer a roll, each with the step in which it does. */
export const ANSWER_STEP: Partial<Record<EventId, Step>> = {
  'hazmat-suit': 'biohazard',
  'second-opinion': 'failedCure',
};

/** One way to pay for an event: the colors that are least at large go back to the bag first. */
export function suggestedPayment(view: View, event: EventId): Color[] {
  const atLarge = (color: Color) => sum(REGIONS.map((region) => view.regions[region][color]));
  return listDice(view.cdc)
    .sort((a, b) => atLarge(a) - atLarge(b))
    .slice(0, EVENT[event].cost);
}
