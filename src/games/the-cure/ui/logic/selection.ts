import { toggled } from '../../../../ui/toggled';
import type { Seat } from '../../../core';
import type { InputValues, Move } from '../../rules';

/** An event or a role's power, by the name of its move, with any arguments that are known. */
export interface PickerRequest {
  name: string;
  given?: Partial<InputValues>;
}

/** The dialog to show, for something that takes more than one click. */
export type DialogRequest =
  | ({ kind: 'picker' } & PickerRequest)
  | { kind: 'give' | 'keys' }
  | { kind: 'role'; seat: Seat }
  | { kind: 'warning'; move: Move };

export interface Selection {
  /** The dice that the player has picked up. With none, any unspent die may be used. */
  picked: number[];
  dialog: DialogRequest | null;
}

export type SelectionAction =
  | { type: 'toggle'; die: number }
  | { type: 'open'; dialog: DialogRequest }
  | { type: 'close' }
  | { type: 'clear' };

export const NOTHING_SELECTED: Selection = { picked: [], dialog: null };

export function select(selection: Selection, action: SelectionAction): Selection {
  switch (action.type) {
    case 'toggle':
      return { ...selection, picked: toggled(selection.picked, action.die) };
    case 'open':
      return { ...selection, dialog: action.dialog };
    case 'close':
      return { ...selection, dialog: null };
    case 'clear':
      return NOTHING_SELECTED;
  }
}
