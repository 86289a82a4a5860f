// The fields of `G` that begin afresh, the cards' own among them.
import { fieldsOf } from '../../core/cards';
import type { Seat } from '../../core/types';
import { CARD_DEFINITIONS, CHALLENGE, CHALLENGE_CARD, EVENT, ROLE } from '../content';
import { expansionsOf, setOf, type SetChoice } from './match-set';
import type { CardFields, View } from './state';

export const CARD_FIELDS = fieldsOf<CardFields>(CARD_DEFINITIONS);

/** Those of the cards that such a match has. */
export function cardFieldsOf(choice: SetChoice) {
  const { roles, events, strainCards, mutationCards, mutationFlips } = setOf(choice);
  return fieldsOf<CardFields>([
    ...roles.map((role) => ROLE[role]),
    ...events.map((card) => EVENT[card]),
    ...expansionsOf(choice).flatMap((expansion) => CHALLENGE[expansion] ?? []),
    ...[...strainCards, ...mutationCards, ...mutationFlips].map((card) => CHALLENGE_CARD[card]),
  ]);
}

/** The bookkeeping of a turn in which nothing has happened yet. */
export const freshTurn = (current: Seat) =>
  ({
    ...CARD_FIELDS.atTurn(),
    current,
    step: 'actions',
    waitingFor: [current],
    progress: 'actions',
    epidemicsPending: 0,
    pendingCards: [],
    justCured: null,
    infectionsDone: 0,
    passed: [],
    declined: [],
    request: null,
  }) satisfies Partial<View>;
