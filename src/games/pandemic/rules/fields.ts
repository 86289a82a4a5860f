// The fields of `G` that begin afresh, the cards' own among them.
import { fieldsOf } from '../../core/cards';
import type { Seat } from '../../core/types';
import { CARD_DEFINITIONS } from '../content';
import type { CardFields, View } from './state';

export const CARD_FIELDS = fieldsOf<CardFields>(CARD_DEFINITIONS);

/** The bookkeeping of a turn in which nothing has happened yet. */
export const freshTurn = (current: Seat) =>
  ({
    ...CARD_FIELDS.atTurn(),
    current,
    step: 'actions',
    waitingFor: [current],
    progress: 'actions',
    epidemicsPending: 0,
    infectionsDone: 0,
    passed: [],
    declined: [],
    request: null,
  }) satisfies Partial<View>;
