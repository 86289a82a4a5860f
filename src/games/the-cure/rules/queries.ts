// What can be read from a view without looking at any card.
import type { Seat } from '../../core/types';
import { byColor, COLORS, type ByColor, type Color } from './colors';
import type { EventWindow, Place, Player, PlayerDie, Step, View } from './state';
import {
  CROSS,
  FACE_USES,
  INFECTION_FACES,
  REGION_LIMIT,
  REGIONS,
  TRACK,
  type Face,
  type Pips,
  type Region,
  type Use,
} from './vocabulary';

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

export const usesOf = (face: Face): readonly Use[] => FACE_USES[face];

/** A player's die that has just come up with `face`. */
export const shownDie = (face: Face): PlayerDie => ({
  face,
  status: face === 'biohazard' ? 'threat' : 'ready',
});

export const samplesOf = (player: Pick<Player, 'samples'>, color: Color): number =>
  player.samples.filter((sample) => sample.color === color).length;

export const heldSamples = (player: Pick<Player, 'samples'>): ByColor<number> =>
  byColor((color) => samplesOf(player, color));

/** How many of `seat`'s dice lie under samples, whoever holds them. */
export const lockedDice = (view: Pick<View, 'players'>, seat: Seat): number =>
  view.players.flatMap((player) => player.samples).filter(({ lockedBy }) => lockedBy === seat)
    .length;

export const diceWith = ({ dice }: Pick<View, 'dice'>, wanted: PlayerDie['status']): number[] =>
  dice.flatMap(({ status }, die) => (status === wanted ? [die] : []));

/** The numbers of the dice that can still be spent or rerolled. */
export const readyDice = (view: View): number[] => diceWith(view, 'ready');

export const isWindow = (step: Step): step is EventWindow =>
  step === 'biohazard' || step === 'failedCure';

/** Whether the bag holds enough dice for a draw. A draw from one that does not loses the game. */
export const canDraw = ({ bag, track }: View): boolean => total(bag) >= rateAt(track);

/** The outbreaks that are due, in order. The caller must move each one's dice before the next. */
export function* outbreaksIn(
  colors: readonly Color[],
  diceIn: (region: Region, color: Color) => number,
) {
  for (let hasSpilled = true; hasSpilled;) {
    hasSpilled = false;
    for (const from of REGIONS) {
      for (const color of colors) {
        const count = diceIn(from, color) - REGION_LIMIT;
        if (count <= 0) continue;
        hasSpilled = true;
        yield { color, from, to: nextRegion(from), count };
      }
    }
  }
}
