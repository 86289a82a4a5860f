import type { Seat } from '../../core/types';
import { COLORS } from './colors';
import { whyDieUnusable, whyEventUnavailable, whyIllegal } from './legality';
import type { Action, EventMove, Move } from './moves';
import { facesOf, listDice, readyDice, suggestedPayment } from './queries';
import type { View } from './state';
import { EVENT, MOST_DICE, REGIONS, USES, type EventId, type Use } from './tables';

/** The different ways to take from one to `most` of `items`, in which equal items are adjacent. */
function selections<T>(items: readonly T[], most = items.length): T[][] {
  if (most === 0) return [];
  return items.flatMap((item, index) => {
    if (index > 0 && item === items[index - 1]) return [];
    const rests = [[], ...selections(items.slice(index + 1), most - 1)];
    return rests.map((rest) => [item, ...rest]);
  });
}

const pawnMoves = (view: View) =>
  view.players.flatMap((_, pawn) => REGIONS.map((to) => ({ pawn, to })));

function actionsWith(view: View, die: number, name: Use): Action[] {
  switch (name) {
    case 'fly':
    case 'sail':
      return REGIONS.map((to) => ({ name, die, to }));
    case 'treat':
    case 'cross':
      return COLORS.flatMap((color) =>
        (['region', 'center'] as const).map((from) => ({ name, die, color, from })),
      );
    case 'sample':
      return COLORS.map((color) => ({ name, die, color }));
    case 'helicopter':
      return pawnMoves(view).map((where) => ({ name, die, ...where }));
    case 'contain':
      return selections(listDice(view.center), MOST_DICE.contain).map((colors) => ({
        name,
        die,
        colors,
      }));
  }
}

function purchasesOf(view: View, event: EventId): EventMove[] {
  const [name, pay] = [EVENT[event].move, suggestedPayment(view, event)];
  switch (name) {
    case 'steadyHands': {
      const faces = [...new Set(facesOf(view.players[view.current].role))];
      return readyDice(view).flatMap((die) =>
        faces.map((face) => ({ name, pay, dice: [{ die, face }] })),
      );
    }
    case 'secondOpinion':
      return view.cureRoll!.rolls.map((_, index) => ({ name, pay, index }));
    case 'hazmatSuit':
      return view.dice.map((_, die) => ({ name, pay, die }));
    case 'remoteTreatment':
      return REGIONS.flatMap((region) =>
        COLORS.map((color) => ({ name, pay, dice: [{ region, color }] })),
      );
    case 'courier':
      return view.players.flatMap((_, from) =>
        view.players.flatMap((_, to) =>
          COLORS.map((color) => ({ name, pay, from, to, colors: [color] })),
        ),
      );
    case 'sterilization':
      return COLORS.map((color) => ({ name, pay, colors: [color] }));
    case 'airlift':
      return pawnMoves(view).map((where) => ({ name, pay, ...where }));
    default:
      return [{ name, pay }];
  }
}

/**
 * Every legal move, but for the thousands of ways to buy some events: each purchase is listed
 * with the suggested payment, and with one die or sample where it could name several.
 */
export function legalMoves(view: View, seat: Seat): Move[] {
  const candidates: Move[] = [
    { name: 'roll' },
    ...selections(readyDice(view)).map((dice): Move => ({ name: 'reroll', dice })),
    ...view.dice.flatMap((_, die) =>
      USES.filter((use) => !whyDieUnusable(view, seat, die, use)).flatMap((use) =>
        actionsWith(view, die, use),
      ),
    ),
    ...(view.players[seat].helicopters ? pawnMoves(view) : []).map((where): Move => ({
      name: 'helicopter',
      ...where,
    })),
    ...COLORS.flatMap((color): Move[] => [
      ...view.players.map((_, to): Move => ({ name: 'giveSamples', color, to })),
      { name: 'findCure', color },
      { name: 'admit', color },
      { name: 'putBack', color },
    ]),
    { name: 'endTurn' },
    { name: 'pass' },
    ...view.events
      .filter((event) => !whyEventUnavailable(view, event))
      .flatMap((event) => purchasesOf(view, event)),
  ];
  return candidates.filter((move) => !whyIllegal(view, seat, move));
}
