import type { Seat } from '../../../core';
import { inputOfKind, MOVES, type Card, type City } from '../../rules';
import type { CurePlan } from './cure-in-reach';
import type { Moves } from './itinerary';
import { mapInputOf, type PartialMove } from './picker';
import type { NeedlessLoss } from './way-out';

/** What a click on a city is for. */
export type Tool =
  | { kind: 'travel' }
  /** One flight, paid with this card. */
  | { kind: 'fare'; card: City }
  /** Supplying the next input of an event, a power or a move of a station. */
  | { kind: 'pick'; partial: PartialMove };

export type DialogName =
  | 'travel'
  | 'share'
  | 'cure'
  | 'picker'
  | 'endTurn'
  | 'cureWarning'
  | 'lossWarning'
  | 'effects'
  | 'keys'
  | 'tell'
  | 'settings'
  | 'playerDiscard'
  | 'infectionDiscard';

/** Moves that are held back, with the cure that they would give up. */
type Warning = CurePlan & { moves: Moves };

/** Moves that are held back, with the loss that they would settle. */
type Loss = NeedlessLoss & { moves: Moves };

/** What the player has chosen so far, and not yet played. */
export interface Selection {
  tool: Tool;
  /** Whose pawn travels. `null` is the player's own. */
  pawn: Seat | null;
  /** The city whose choices are open. */
  city: City | null;
  /** The card marked for discarding. */
  card: Card | null;
  dialog: DialogName | null;
  /** The move that the `picker` dialog completes. */
  partial?: PartialMove;
  warning?: Warning;
  loss?: Loss;
}

export type SelectionAction =
  | { type: 'tool'; tool: Tool; city?: City }
  | { type: 'pick'; partial: PartialMove }
  | { type: 'pawn'; pawn: Seat }
  | { type: 'city'; city: City }
  | { type: 'card'; card: Card }
  | { type: 'dialog'; dialog: DialogName }
  | { type: 'warn'; warning: Warning }
  | { type: 'warnOfLoss'; loss: Loss }
  /** One step back. */
  | { type: 'cancel' }
  | { type: 'played' }
  /** Another seat has the device. */
  | { type: 'handedOver' }
  /** The game has gone on to another step or turn. */
  | { type: 'movedOn' };

export const NOTHING_SELECTED: Selection = {
  tool: { kind: 'travel' },
  pawn: null,
  city: null,
  card: null,
  dialog: null,
};

const ACTION_DIALOGS: (DialogName | null)[] = [
  'travel',
  'share',
  'cure',
  'picker',
  'endTurn',
  'cureWarning',
  'lossWarning',
];

/** The move whose inputs the player is choosing, on the map or in a dialog. */
function partialOf({ tool, dialog, partial }: Selection): PartialMove | undefined {
  if (tool.kind === 'pick') return tool.partial;
  return dialog === 'picker' ? partial : undefined;
}

/** Whether the player has picked up an event, and has yet to say how to play it. */
export function isPlayingEvent(selection: Selection): boolean {
  const partial = partialOf(selection);
  return partial !== undefined && MOVES[partial.name].cost === 'event';
}

export const asksForPawn = (tool: Tool): boolean =>
  tool.kind === 'pick' && inputOfKind(tool.partial, 'pawn') !== undefined;

export function select(selection: Selection, action: SelectionAction): Selection {
  // A pawn stays chosen from one journey to the next, unless it was chosen as one move's input.
  const pawn = asksForPawn(selection.tool) ? null : selection.pawn;
  switch (action.type) {
    case 'tool':
      return { ...NOTHING_SELECTED, tool: action.tool, city: action.city ?? null, pawn };
    case 'pick': {
      const { partial } = action;
      if (!mapInputOf(partial)) return { ...NOTHING_SELECTED, pawn, dialog: 'picker', partial };
      const tool = { kind: 'pick', partial } as const;
      return { ...NOTHING_SELECTED, tool, pawn: asksForPawn(tool) ? null : pawn };
    }
    case 'pawn':
      return { ...selection, pawn: action.pawn, city: null };
    case 'city':
      return {
        ...selection,
        city: selection.city === action.city ? null : action.city,
        dialog: null,
      };
    case 'card':
      return { ...NOTHING_SELECTED, card: selection.card === action.card ? null : action.card };
    case 'warn':
      return { ...NOTHING_SELECTED, pawn, dialog: 'cureWarning', warning: action.warning };
    case 'warnOfLoss':
      return { ...NOTHING_SELECTED, pawn, dialog: 'lossWarning', loss: action.loss };
    case 'dialog':
      // The travel dialog lists the cities that the tool in hand can be used on.
      if (action.dialog === 'travel') return { ...selection, city: null, dialog: 'travel' };
      return { ...NOTHING_SELECTED, pawn, dialog: action.dialog };
    case 'cancel':
      if (selection.dialog) return { ...selection, dialog: null };
      if (selection.tool.kind !== 'travel') return { ...NOTHING_SELECTED, pawn };
      return selection.city ? { ...selection, city: null } : NOTHING_SELECTED;
    case 'played':
      return { ...NOTHING_SELECTED, pawn };
    case 'handedOver':
      return NOTHING_SELECTED;
    case 'movedOn': {
      if (isPlayingEvent(selection)) return selection;
      const dialog = ACTION_DIALOGS.includes(selection.dialog) ? null : selection.dialog;
      return { ...NOTHING_SELECTED, dialog };
    }
  }
}
