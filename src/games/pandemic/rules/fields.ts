// The fields of `G` that begin afresh, the cards' own among them.
import type { z } from 'zod';
import type { Seat } from '../../core/types';
import { CARD_DEFINITIONS } from '../content';
import type { CardFields, View } from './state';

const FIELDS = CARD_DEFINITIONS.flatMap(({ fields = {} }) => Object.entries(fields));

const initialValues = (fields: typeof FIELDS) =>
  Object.fromEntries(fields.map(([key, { initial }]) => [key, initial]));

export const initialCardFields = () => initialValues(FIELDS) as unknown as CardFields;

/** The cards' part of a record's position. */
export const CARD_FIELD_SCHEMAS: Record<string, z.ZodType> = Object.fromEntries(
  FIELDS.flatMap(([key, { schema, initial }]) =>
    schema ? [[key, (schema as z.ZodType).default(initial)]] : [],
  ),
);

export const recordedCardFields = (view: View) =>
  Object.fromEntries(Object.entries(view).filter(([key]) => key in CARD_FIELD_SCHEMAS));

/** The bookkeeping of a turn in which nothing has happened yet. */
export const freshTurn = (current: Seat) =>
  ({
    ...initialValues(FIELDS.filter(([, field]) => field.lastsOneTurn)),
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
