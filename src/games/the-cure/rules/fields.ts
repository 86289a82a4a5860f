// The fields of `G` that begin afresh, the cards' own among them.
import { fieldsOf } from '../../core/cards';
import type { Seat } from '../../core/types';
import { CARD_DEFINITIONS } from '../content';
import { byColor } from './colors';
import { byRegion } from './queries';
import type { CardFields, Turn, View } from './state';
import { setOf } from './vocabulary';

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

/** The infection dice before the deal: all are in the bag. */
export const emptyBoard = (): Pick<View, 'regions' | 'center' | 'cdc' | 'bag'> => ({
  regions: byRegion(() => byColor(() => 0)),
  center: byColor(() => 0),
  cdc: byColor(() => 0),
  bag: { ...setOf().dice },
});
