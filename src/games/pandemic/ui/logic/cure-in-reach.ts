import type { MatchMove, Seat } from '../../../core';
import {
  CARD_FIELDS,
  cardsForCure,
  cardsSpared,
  colorsOf,
  cubesOnBoard,
  cureCardsOf,
  hasCities,
  includesCureCity,
  isAction,
  isCity,
  isJourney,
  isTravel,
  legalMovesNamed,
  legalMovesWhere,
  ownerOf,
  pawnMovedBy,
  ROLE,
  whyNoActions,
  whyPawnHeld,
  type Color,
  type Move,
  type MoveNamed,
  type Pandemic,
  type View,
} from '../../rules';
import { simulate } from './simulate';

export interface CurePlan {
  /** The actions that come first. */
  steps: Move[];
  cure: MoveNamed<'cure'>;
}

/** A disease with no cities of its own can be cured only while it is on the board. */
export const isCurable = (view: View, color: Color): boolean =>
  !view.cures[color] && (hasCities(color) || cubesOnBoard(view, color) > 0);

/** How many more cards `seat` needs for a cure. */
export function cardsShort(view: View, seat: Seat, color: Color): number {
  const needed = cardsForCure(view, seat, color) - cardsSpared(view, seat, color);
  return Math.max(0, needed - cureCardsOf(view.players[seat], color).length);
}

/** The colors for which `seat` holds enough cards, or might get them in time. */
function hopefulColors(view: View, seat: Seat): Color[] {
  const me = view.players[seat];
  return colorsOf(view).filter((color) => {
    if (!isCurable(view, color)) return false;
    const byPower = ROLE[me.role].cardsInReach?.(view, seat, color) ?? 0;
    const missing = cardsShort(view, seat, color) - byPower;
    const inSight = view.players.flatMap((player) => cureCardsOf(player, color));
    const toTake = inSight.length - cureCardsOf(me, color).length;
    if (missing >= view.actionsLeft || missing > toTake) return false;
    const withinReach = [...inSight, ...(byPower > 0 ? view.playerDiscard.filter(isCity) : [])];
    return includesCureCity(view, withinReach, color);
  });
}

/** What may come before a cure: another action, or a power that costs none. */
const isStep = (move: { name: string }) =>
  move.name !== 'cure' && (!!ownerOf(move) || isAction(move));

function mayHelp(view: View, seat: Seat, move: Move): boolean {
  if (isAction(move) && view.actionsLeft < 2) return false;
  if (move.name === 'treat') return !!whyPawnHeld(view, seat);
  if (!isJourney(move)) return move.name === 'buildStation' || gathers(move);
  const isLastStep = view.actionsLeft === 2;
  return pawnMovedBy(seat, move) === seat && (!isLastStep || view.stations.includes(move.to));
}

/** Whether `move` is of use only if it leaves fewer cards to find. */
const gathers = (move: Move) => move.name === 'take' || (!isTravel(move) && !!ownerOf(move));

/** Tells apart the positions from which a cure is differently far. */
function keyOf(view: View, seat: Seat): string {
  const { city, hand } = view.players[seat];
  const powersUsed = Object.values(CARD_FIELDS.write(view)).map((value) => value === true);
  const isHeld = !!whyPawnHeld(view, seat);
  return JSON.stringify([city, hand.toSorted(), view.stations, powersUsed, isHeld]);
}

/** The shortest way for `seat` to a cure this turn: by its own travel, building, taking and power. */
export function cureInReach(view: View, seat: Seat): CurePlan | null {
  if (whyNoActions(view, seat) || hopefulColors(view, seat).length === 0) return null;
  const cureAt = (position: View) =>
    legalMovesNamed(position, seat, 'cure').find((move) => move.name === 'cure');
  const now = cureAt(view);
  if (now) return { steps: [], cure: now };

  const seen = new Set<string>();
  const queue = [{ position: view, steps: [] as Move[] }];
  for (const { position, steps } of queue) {
    for (const move of legalMovesWhere(position, seat, isStep)) {
      if (!mayHelp(position, seat, move)) continue;
      const next = simulate(position, seat, move);
      const hopeful = hopefulColors(next, seat);
      const isCloser = (color: Color) =>
        cardsShort(next, seat, color) < cardsShort(position, seat, color) || !hasCities(color);
      if (hopeful.length === 0 || (gathers(move) && !hopeful.some(isCloser))) continue;
      const key = keyOf(next, seat);
      if (seen.has(key)) continue;
      seen.add(key);
      const cure = cureAt(next);
      if (cure) return { steps: [...steps, move], cure };
      queue.push({ position: next, steps: [...steps, move] });
    }
  }
  return null;
}

/** The cure that `moves` would give up for this turn, if any. */
export function cureForgone(view: View, seat: Seat, moves: MatchMove<Pandemic>[]): CurePlan | null {
  const plan = moves as Move[];
  if (plan[0].name === 'endActions') return cureInReach(view, seat);
  if (!plan.every(isAction) || plan.some(({ name }) => name === 'cure')) return null;
  const before = cureInReach(view, seat);
  if (!before) return null;
  const after = plan.reduce((position, move) => simulate(position, seat, move), view);
  return after.result || cureInReach(after, seat) ? null : before;
}
