import { say, type MatchMove } from '../../src/games/core';
import type { Due } from '../team/due';

/** What a bot says when its talk has failed. It settles what was due, and promises nothing. */
export function safeRemark(due: Due): MatchMove {
  switch (due.kind) {
    case 'answer': {
      const { from, wish } = due.task;
      return say({ kind: 'answer', to: from, wish, verdict: 'declined', cost: 0 });
    }
    case 'intend':
      return say({ kind: 'intend', to: due.to, wishes: [] });
    case 'review':
      return say({ kind: 'plan', add: [], isReview: true });
  }
}
