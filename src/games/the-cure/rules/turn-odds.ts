// What the rest of a turn may bring, if the player throws no more dice than the rules demand.
//
// Where dice end up does not depend on the order in which they land, nor on the other colors. So a
// turn's draws are taken together, and each color is followed round the ring by itself.
import { byColor, COLORS, type ByColor, type Color } from './colors';
import { skipsInfection, sparedDice } from './events';
import { biohazardChance, spacesDue } from './odds';
import {
  byRegion,
  countOf,
  nextRegion,
  outbreaksIn,
  rateAt,
  readyDice,
  sum,
  total,
} from './queries';
import { freeDice } from './roles';
import type { View } from './state';
import { INFECTION_FACES, REGIONS, TRACK, type Region } from './vocabulary';

export interface RegionOdds {
  /** It receives a die, from a throw or from a neighbor's outbreak. */
  infected: number;
  outbreak: number;
}

export type TurnOdds = Record<Region, RegionOdds>;

interface Weighted<T> {
  chance: number;
  outcome: T;
}

/** The infection dice that a turn throws: some already known by color, the rest from `bag`. */
interface Throw {
  known: ByColor<number>;
  draws: number;
  bag: ByColor<number>;
}

const choose = (n: number, k: number): number => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);

/** Each way to share `count` things among `bins` bins. */
const distributions = (count: number, bins: number): number[][] =>
  bins === 1
    ? [[count]]
    : Array.from({ length: count + 1 }, (_, first) =>
        distributions(count - first, bins - 1).map((rest) => [first, ...rest]),
      ).flat();

/** The dice of the current player's next throw: the roll, or else a reroll of all unspent dice. */
export const nextThrow = (view: View): number =>
  view.progress === 'starting' ? freeDice(view, view.current) : readyDice(view).length;

/** Where the marker stands after the roll, if that is still to come. */
function markerEndings(view: View): Weighted<number>[] {
  const dice = view.progress === 'starting' ? nextThrow(view) : 0;
  return Array.from({ length: dice + 1 }, (_, biohazards) => ({
    chance: biohazardChance(dice, biohazards) - biohazardChance(dice, biohazards + 1),
    outcome: view.track + Math.max(0, biohazards + spacesDue(view)),
  }));
}

/** What is thrown if the marker goes on to `track`, and an open draw gives up a `returned` die. */
function throwOf(view: View, track: number, returned?: Color): Throw {
  const epidemics = TRACK.epidemics.filter((space) => view.track < space && space <= track);
  const isLastDrawDue =
    !skipsInfection(view) && track < TRACK.end && view.draw?.cause !== 'infection';
  const bag = byColor((color) => view.bag[color] + Number(color === returned));
  let spared = view.draw ? 0 : sparedDice(view);
  let draws = 0;
  let throwsCenter = view.draw?.cause === 'epidemic';
  for (const [index, space] of [...epidemics, ...(isLastDrawDue ? [track] : [])].entries()) {
    // A bag that runs short ends the game before anything is thrown.
    if (total(bag) - draws < rateAt(space)) break;
    draws += rateAt(space) - spared;
    spared = 0;
    throwsCenter ||= index < epidemics.length;
  }
  const drawn = (color: Color) =>
    countOf(view.draw?.colors ?? [], color) - Number(color === returned);
  return {
    known: byColor((color) => drawn(color) + (throwsCenter ? view.center[color] : 0)),
    draws,
    bag,
  };
}

/** Each number of dice, by color, that the rest of the turn may throw. */
function throwsAhead(view: View): Weighted<ByColor<number>>[] {
  const returnable = view.draw?.colors ?? [undefined];
  return markerEndings(view).flatMap(({ chance, outcome: track }) =>
    returnable.flatMap((returned) => {
      const { known, draws, bag } = throwOf(view, track, returned);
      const hands = choose(total(bag), draws) * returnable.length;
      return distributions(draws, COLORS.length)
        .filter((counts) => COLORS.every((color, index) => counts[index] <= bag[color]))
        .map((counts) => ({
          chance: COLORS.reduce(
            (ways, color, index) => ways * choose(bag[color], counts[index]),
            chance / hands,
          ),
          outcome: byColor((color) => known[color] + counts[COLORS.indexOf(color)]),
        }));
    }),
  );
}

/** The regions that break out, once they hold these numbers of `color`. */
function outbreaksFrom(color: Color, dice: Record<Region, number>): Set<Region> {
  const broken = new Set<Region>();
  for (const { from, to, count } of outbreaksIn([color], (region) => dice[region])) {
    dice[from] -= count;
    dice[to] += count;
    broken.add(from);
  }
  return broken;
}

/** What throwing `count` dice of one color does to each region. */
function oddsOfColor(view: View, color: Color, count: number): TurnOdds {
  const faces = INFECTION_FACES[color];
  const targets = [...new Set(faces)];
  const odds = byRegion(() => ({ infected: 0, outbreak: 0 }));
  for (const counts of distributions(count, targets.length)) {
    const chance = counts.reduce(
      (product, landed, index) =>
        product *
        choose(sum(counts.slice(index)), landed) *
        (countOf(faces, targets[index]) / faces.length) ** landed,
      1,
    );
    const landed = byRegion((region) => counts[targets.indexOf(region)] ?? 0);
    const broken = outbreaksFrom(
      color,
      byRegion((region) => view.regions[region][color] + landed[region]),
    );
    const spilledInto = [...broken].map(nextRegion);
    for (const region of REGIONS) {
      if (landed[region] || spilledInto.includes(region)) odds[region].infected += chance;
      if (broken.has(region)) odds[region].outbreak += chance;
    }
  }
  return odds;
}

/** Each region's chances from now to the end of the turn. docs/advice-the-cure.md has the terms. */
export function turnOdds(view: View): TurnOdds {
  const throws = view.result ? [] : throwsAhead(view);
  const byCount = byColor((color) =>
    Array.from(
      { length: 1 + Math.max(0, ...throws.map(({ outcome }) => outcome[color])) },
      (_, count) => oddsOfColor(view, color, count),
    ),
  );
  const chanceOf = (region: Region, harm: keyof RegionOdds) =>
    sum(
      throws.map(({ chance, outcome }) => {
        const misses = COLORS.map((color) => 1 - byCount[color][outcome[color]][region][harm]);
        return chance * (1 - misses.reduce((a, b) => a * b));
      }),
    );
  return byRegion((region) => ({
    infected: chanceOf(region, 'infected'),
    outbreak: chanceOf(region, 'outbreak'),
  }));
}
