import type { Color, Refusal, Seat } from '../../../core';
import {
  colorsIn,
  readyDice,
  TREATS_IN_A_ROW,
  usesOf,
  whyDieUnusable,
  whyIllegal,
  whyNotActing,
} from '../../rules';
import type { Action, Face, Region, Use, View } from '../../rules';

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

/** The dice that may pay, cheapest first. Treats left over on a die cost nothing. */
function purse(view: View, picked: number[]): number[] {
  const byWorth = (a: number, b: number) => worthOf(view.dice[a].face) - worthOf(view.dice[b].face);
  if (picked.length) return picked.toSorted(byWorth);
  return [...(view.treating ? [view.treating.die] : []), ...readyDice(view).sort(byWorth)];
}

/** The thriftiest legal move that does `intent` with the picked dice, or with any if none is. */
export function offerFor(view: View, seat: Seat, picked: number[], intent: Intent): Offer {
  const ways = purse(view, picked).flatMap((die) =>
    waysTo(intent, die, seat).filter(({ name }) => !whyDieUnusable(view, seat, die, name)),
  );
  const move = ways.find((way) => !whyIllegal(view, seat, way));
  if (move) return { move };
  return { refusal: ways.length ? whyIllegal(view, seat, ways[0]) : whyNotActing(view, seat) };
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
