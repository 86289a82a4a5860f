import { toggled } from '../../../../ui/toggled';
import type { Seat } from '../../../core';
import type { EventId, Move, Region } from '../../rules';

/** Something that takes more than one click, and so has a dialog. */
export type Errand =
  | { kind: 'event'; event: EventId }
  | { kind: 'helicopter'; die?: number; flight?: { pawn: Seat; to: Region } }
  | { kind: 'contain' | 'cross'; die: number }
  | { kind: 'give' | 'keys' }
  | { kind: 'role'; seat: Seat }
  | { kind: 'warning'; move: Move };

export interface Selection {
  /** The dice that the player has picked up. With none, any unspent die may be used. */
  picked: number[];
  errand: Errand | null;
}

export type SelectionAction =
  | { type: 'toggle'; die: number }
  | { type: 'open'; errand: Errand }
  | { type: 'close' }
  | { type: 'clear' };

export const NOTHING_SELECTED: Selection = { picked: [], errand: null };

export function select(selection: Selection, action: SelectionAction): Selection {
  switch (action.type) {
    case 'toggle':
      return { ...selection, picked: toggled(selection.picked, action.die) };
    case 'open':
      return { ...selection, errand: action.errand };
    case 'close':
      return { ...selection, errand: null };
    case 'clear':
      return NOTHING_SELECTED;
  }
}
