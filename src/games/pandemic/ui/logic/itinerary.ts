import type { JournalEntry, MatchMove, Seat } from '../../../core';
import {
  consentNeededFrom,
  isAction,
  isEventMove,
  type Move,
  type Pandemic,
  type View,
} from '../../rules';

type AnyMove = MatchMove<Pandemic>;

const isAskable = (move: AnyMove): move is Move =>
  isAction(move as Move) || isEventMove(move as Move);

/** Splits moves after the first that must wait for somebody's consent. */
export function splitAtConsent(view: View, seat: Seat, moves: AnyMove[]): [AnyMove[], AnyMove[]] {
  const asking = moves.findIndex(
    (move) => isAskable(move) && consentNeededFrom(view, seat, move) !== null,
  );
  return asking === -1 ? [moves, []] : [moves.slice(0, asking + 1), moves.slice(asking + 1)];
}

/** How the first request after the entry `since` ended, if it has. */
export function answerSince(journal: JournalEntry<Pandemic>[], since: number) {
  const answer = journal.find(
    ({ id, move }) => id > since && (move.name === 'accept' || move.name === 'decline'),
  );
  return answer?.move.name;
}
