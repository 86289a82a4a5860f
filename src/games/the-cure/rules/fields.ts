// The fields of `G` that begin afresh, the cards' own among them.
import { fieldsOf } from '../../core/cards';
import type { Seat } from '../../core/types';
import { CARD_DEFINITIONS } from '../content';
import type { CardFields, Turn } from './state';

export const CARD_FIELDS = fieldsOf<CardFields>(CARD_DEFINITIONS);

/** The bookkeeping of a turn in which nothing has happened yet. */
export const freshTurn = (current: Seat): Turn => ({
  ...CARD_FIELDS.atTurn(),
  current,
  step: 'roll',
  progress: 'starting',
  dice: [],
  treating: null,
  cureRoll: null,
  draw: null,
});
