import { z } from 'zod';
import type { Chance } from './chance';
import { RANDOM_ROLE, type CommonMove, type Draft } from './state';
import { refuse, type GameTypes, type Refusal, type Seat } from './types';

export type DraftMove = Exclude<CommonMove, { name: 'undo' }>;

export const DRAFT_ARGUMENTS = {
  chooseRole: z.object({ role: z.string().max(40).nullable() }),
  chooseStarter: z.object({ seat: z.int().min(0).nullable() }),
};

/** `null` takes the seat's choice back. */
export const chooseRole = (role: string | null): DraftMove => ({ name: 'chooseRole', role });

/** `null` leaves it to chance. */
export const chooseStarter = (seat: Seat | null): DraftMove => ({ name: 'chooseStarter', seat });

export const undecidedSeats = (draft: Draft): Seat[] =>
  draft.picks.flatMap((pick, seat) => (pick === null ? [seat] : []));

export function whyDraftMoveIllegal(draft: Draft, seat: Seat, move: DraftMove): Refusal | null {
  if (move.name === 'chooseStarter') {
    if (!draft.mayChooseStarter) return refuse('starterIsFixed');
    return move.seat !== null && move.seat >= draft.picks.length ? refuse('noSuchSeat') : null;
  }
  if (move.role === null || move.role === RANDOM_ROLE) return null;
  if (!draft.roles.includes(move.role)) return refuse('noSuchRole');
  const holder = draft.picks.indexOf(move.role);
  return holder === -1 || holder === seat ? null : refuse('roleTaken', { seat: holder });
}

export function applyDraftMove(draft: Draft, seat: Seat, move: DraftMove): void {
  if (move.name === 'chooseRole') draft.picks[seat] = move.role;
  else draft.starter = move.seat;
  draft.asides += 1;
}

/** Seats that left it to chance get roles that nobody chose. */
export function settleRoles<T extends GameTypes>(draft: Draft<T>, chance: Chance): T['role'][] {
  const unchosen = draft.roles.filter((role) => !draft.picks.includes(role));
  const spare = chance.shuffle('roles', unchosen);
  return draft.picks.map((pick) => (pick === null || pick === RANDOM_ROLE ? spare.pop()! : pick));
}
