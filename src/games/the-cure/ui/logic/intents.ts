import type { Refusal, Seat } from '../../../core';
import {
  colorsIn,
  legalMoves,
  readyDice,
  sum,
  TREATS_IN_A_ROW,
  usesOf,
  whyDieUnusable,
  whyIllegal,
  whyNotActing,
  type Action,
  type ByColor,
  type Color,
  type Face,
  type MoveNamed,
  type Region,
  type Use,
  type View,
} from '../../rules';

/** What a click on the board asks for, before a die is found to pay for it. */
export type Intent =
  | { name: 'travel'; to: Region }
  | { name: 'treat'; color: Color; from: 'region' | 'center' }
  | { name: 'sample'; color: Color };

/** With neither a move nor a refusal, no die shows a face that would do. */
export interface Offer {
  move?: Action;
  refusal?: Refusal | null;
}

const WORTH: Record<Use, number> = {
  sail: 1,
  treat: 2,
  fly: 3,
  sample: 4,
  cross: 5,
  contain: 5,
  helicopter: 9,
};

/** What a player gives up by spending this face: the more it could do, the more. */
const worthOf = (face: Face) =>
  usesOf(face).reduce((worth, use) => worth + WORTH[use], 0) * (TREATS_IN_A_ROW[face] ?? 1);

function waysTo(intent: Intent, die: number, pawn: Seat): Action[] {
  if (intent.name !== 'travel') return [{ ...intent, die }];
  const { to } = intent;
  return [
    { name: 'sail', die, to },
    { name: 'fly', die, to },
    { name: 'helicopter', die, pawn, to },
  ];
}

/** How many treats could follow one another, beginning with `intent`. */
function treatsInSight(view: View, seat: Seat, intent: Intent): number {
  if (intent.name !== 'treat') return 1;
  const treatsOf = (dice: ByColor<number>) =>
    sum(colorsIn(dice).map((color) => (view.cured.includes(color) ? 1 : dice[color])));
  // A die of the region can be treated twice: into the Center, and on to the bag.
  return 2 * treatsOf(view.regions[view.players[seat].region]) + treatsOf(view.center);
}

/**
 * The dice that may pay, best first: one with treats left over, then those that pay for the most of
 * `wanted` treats in a row, and of these the cheapest.
 */
function diceToSpend(view: View, picked: number[], wanted: number): number[] {
  const covers = (die: number) => Math.min(wanted, TREATS_IN_A_ROW[view.dice[die].face] ?? 1);
  const byPreference = (a: number, b: number) =>
    covers(b) - covers(a) || worthOf(view.dice[a].face) - worthOf(view.dice[b].face);
  if (picked.length) return picked.toSorted(byPreference);
  return [...(view.treating ? [view.treating.die] : []), ...readyDice(view).sort(byPreference)];
}

/** The cheapest legal move that does `intent` with the picked dice, or with any if none is. */
export function offerFor(view: View, seat: Seat, picked: number[], intent: Intent): Offer {
  const ways = diceToSpend(view, picked, treatsInSight(view, seat, intent)).flatMap((die) =>
    waysTo(intent, die, seat).filter(({ name }) => !whyDieUnusable(view, seat, die, name)),
  );
  const move = ways.find((way) => !whyIllegal(view, seat, way));
  if (move) return { move };
  return { refusal: ways.length ? whyIllegal(view, seat, ways[0]) : whyNotActing(view, seat) };
}

/** A flight of a kept helicopter to `to`: for the current player's pawn, if that can go there. */
export function keptFlight(
  view: View,
  seat: Seat,
  to: Region,
): MoveNamed<'helicopter'> | undefined {
  if (view.players[seat].helicopters === 0) return undefined;
  const flights = legalMoves(view, seat)
    .filter((move) => move.name === 'helicopter')
    .filter((move) => move.die === undefined && move.to === to);
  return flights.find(({ pawn }) => pawn === view.current) ?? flights[0];
}

/** What else to try when no die in hand would do, as a context of `board.noDie`. */
export function remedyFor(view: View, seat: Seat, picked: number[], intent: Intent) {
  if (picked.length && offerFor(view, seat, [], intent).move) return 'picked';
  return readyDice(view).length ? undefined : 'spent';
}

/** A treat for each color that lies in `region`. */
export const treatsIn = (view: View, region: Region): Intent[] =>
  colorsIn(view.regions[region]).map((color) => ({ name: 'treat', color, from: 'region' }));

/** A sample, unless it is cured, and a treat for each color that lies in the Center. */
export const intentsInCenter = (view: View): Intent[] =>
  colorsIn(view.center).flatMap((color): Intent[] => [
    ...(view.cured.includes(color) ? [] : [{ name: 'sample' as const, color }]),
    { name: 'treat', color, from: 'center' },
  ]);
