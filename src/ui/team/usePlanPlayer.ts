import { useEffect, useEffectEvent, useRef } from 'react';
import { hasTrait, say, type AnyMove, type Seat } from '../../games/core';
import type { ShellState } from '../shell/context';
import { fateOfFavor, type Plan } from './plans';

const REPLIES = ['accepts', 'aside'] as const;

/** A plan that waits for its favor, with the seat, the move and the remark at which it began. */
interface Waiting extends Required<Plan> {
  seat: Seat;
  lastMove: number;
  lastRemark: number;
}

/** Returns a function that plays a plan. At a favor it asks the teammate, and goes on once it is done. */
export function usePlanPlayer(board: ShellState & { play(...moves: AnyMove[]): void }) {
  const { definition, view, viewer, journal, play, whyNot } = board;
  const waiting = useRef<Waiting | null>(null);

  const resume = useEffectEvent(() => {
    // On a shared device, the teammate may be the viewer meanwhile.
    if (waiting.current?.seat !== viewer) return;
    const { moves, favor, lastMove, lastRemark } = waiting.current;
    // Consent to the favor, or the telling of a card, is no move of the player's own choosing.
    const made = journal.filter(
      ({ id, seat, move }) =>
        id > lastMove &&
        seat === viewer &&
        !REPLIES.some((trait) => hasTrait(definition.rules, move, trait)),
    );
    // A player who has moved on by hand, or begun a sketch, has dropped the plan.
    const hasStrayed = board.whatIf.sketch !== null || made.length > favor.at;
    const fate = hasStrayed ? 'off' : fateOfFavor(favor, view.talk, lastRemark);
    if (fate === 'open') return;
    waiting.current = null;
    const rest = moves.slice(favor.at);
    if (fate === 'done' && rest.length > 0 && !whyNot(rest[0])) play(...rest);
  });
  useEffect(() => resume(), [view, viewer]);

  return function playPlan({ moves, favor }: Plan) {
    const since = { lastMove: journal.at(-1)?.id ?? -1, lastRemark: view.talk.lastId };
    waiting.current = favor ? { moves, favor, seat: viewer!, ...since } : null;
    if (!favor) return play(...moves);
    play(...moves.slice(0, favor.at), say({ kind: 'ask', to: favor.to, wish: favor.wish }));
  };
}
