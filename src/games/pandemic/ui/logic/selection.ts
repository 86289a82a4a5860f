import type { Seat } from '../../../core';
import { isEvent, type Card, type City } from '../../rules';
import type { CurePlan } from './cure-in-reach';
import type { Moves } from './itinerary';
import type { NeedlessLoss } from './way-out';

/** What a click on a city is for. */
export type Tool =
  | { kind: 'travel' }
  /** One flight, paid with this card. */
  | { kind: 'fare'; card: City }
  | { kind: 'operationsFlight' }
  | { kind: 'airlift' }
  | { kind: 'grant' }
  /** Naming the station that moves: to `grantTo` by the event, or else by building. */
  | { kind: 'relocate'; grantTo?: City };

export type DialogName =
  | 'travel'
  | 'share'
  | 'cure'
  | 'retrieve'
  | 'endTurn'
  | 'cureWarning'
  | 'lossWarning'
  | 'keys'
  | 'tell'
  | 'settings'
  | 'playerDiscard'
  | 'infectionDiscard'
  | 'resilient-population'
  | 'one-quiet-night'
  | 'forecast';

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
  warning?: Warning;
  loss?: Loss;
}

export type Choice =
  | { type: 'tool'; tool: Tool; city?: City }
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
  'retrieve',
  'endTurn',
  'cureWarning',
  'lossWarning',
];

/** Whether the player has picked up an event, and has yet to say how to play it. */
export const isPlayingEvent = ({ tool, dialog }: Selection): boolean =>
  tool.kind === 'airlift' ||
  tool.kind === 'grant' ||
  (tool.kind === 'relocate' && !!tool.grantTo) ||
  (!!dialog && isEvent(dialog));

export function select(selection: Selection, choice: Choice): Selection {
  // A Dispatcher keeps hold of a pawn from one journey to the next; an Airlift's pawn is let go.
  const pawn = selection.tool.kind === 'airlift' ? null : selection.pawn;
  switch (choice.type) {
    case 'tool': {
      const { tool, city = null } = choice;
      return { ...NOTHING_SELECTED, tool, city, pawn: tool.kind === 'airlift' ? null : pawn };
    }
    case 'pawn':
      return { ...selection, pawn: choice.pawn, city: null };
    case 'city':
      return {
        ...selection,
        city: selection.city === choice.city ? null : choice.city,
        dialog: null,
      };
    case 'card':
      return { ...NOTHING_SELECTED, card: selection.card === choice.card ? null : choice.card };
    case 'warn':
      return { ...NOTHING_SELECTED, pawn, dialog: 'cureWarning', warning: choice.warning };
    case 'warnOfLoss':
      return { ...NOTHING_SELECTED, pawn, dialog: 'lossWarning', loss: choice.loss };
    case 'dialog':
      // This one lists the cities that the tool in hand can be used on.
      if (choice.dialog === 'travel') return { ...selection, city: null, dialog: 'travel' };
      return { ...NOTHING_SELECTED, pawn, dialog: choice.dialog };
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
