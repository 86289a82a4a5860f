import type { MatchMove, Seat } from '../../../core';
import {
  CARD_FIELDS,
  CITY,
  cityCards,
  colorsOf,
  isAction,
  isJourney,
  legalMoves,
  numbersOf,
  pawnMovedBy,
  whyNoActions,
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

/** The colors for which `seat` holds enough cards, or could take them in time. */
function hopefulColors(view: View, seat: Seat) {
  const me = view.players[seat];
  return colorsOf(view).filter((color) => {
    const missing = Math.max(0, numbersOf(me).cardsToCure - cityCards(me, color).length);
    const inSight = view.players.flatMap((player) => cityCards(player, color)).length;
    return !view.cures[color] && missing < view.actionsLeft && inSight >= numbersOf(me).cardsToCure;
  });
}

function mayHelp(view: View, seat: Seat, move: Move): boolean {
  if (move.name === 'take') return hopefulColors(view, seat).includes(CITY[move.card].color);
  if (!isJourney(move)) return move.name === 'buildStation';
  const isLastStep = view.actionsLeft === 2;
  return pawnMovedBy(seat, move) === seat && (!isLastStep || view.stations.includes(move.to));
}

/** The shortest way for `seat` to a cure this turn: by its own travel, building and taking cards. */
export function cureInReach(view: View, seat: Seat): CurePlan | null {
  if (whyNoActions(view, seat) || hopefulColors(view, seat).length === 0) return null;
  const seen = new Set<string>();
  const queue = [{ position: view, steps: [] as Move[] }];
  for (const { position, steps } of queue) {
    const moves = legalMoves(position, seat);
    const cure = moves.find((move) => move.name === 'cure');
    if (cure) return { steps, cure };
    if (position.actionsLeft < 2) continue;
    for (const move of moves.filter((each) => mayHelp(position, seat, each))) {
      const next = simulate(position, seat, move);
      const { city, hand } = next.players[seat];
      const key = JSON.stringify([city, hand.toSorted(), next.stations, CARD_FIELDS.write(next)]);
      if (seen.has(key) || hopefulColors(next, seat).length === 0) continue;
      seen.add(key);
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
  return cureInReach(after, seat) ? null : before;
}
