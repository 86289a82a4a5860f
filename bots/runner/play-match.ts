import type { Bot } from 'boardgame.io/ai';
import type { Match, MatchMove, Seat } from '../../src/games/core';
import { stateSeenBy, type Host } from './host';
import { IllegalMove } from './moves';
import { Runner } from './runner';

interface PlayOptions {
  onMove?(seat: Seat, move: MatchMove): void;
  /** Ends play before the game is over. */
  until?(): boolean;
  skipsAutomaticMoves?: boolean;
}

/** Plays a match in this thread, with a bot in each seat and no pauses. Any failure rejects. */
export async function playMatch(match: Match, bots: Bot[], options: PlayOptions = {}) {
  const { rules } = match;
  const { onMove, until, skipsAutomaticMoves } = options;
  const host: Host = {
    read: () =>
      until?.()
        ? []
        : bots.map((_, seat) => ({ rules, seat, state: stateSeenBy(rules, match.state, seat) })),
    createBot: ({ seat }) => bots[seat],
    submit({ seat }, move) {
      const refusal = match.play(seat, move);
      if (refusal) throw new IllegalMove(seat, move, refusal);
      onMove?.(seat, move);
      return true;
    },
    onFailure(error) {
      throw error;
    },
  };
  const runner = new Runner(host, { skipsAutomaticMoves });
  await runner.run();
  return { thinkingMs: runner.thinkingMs };
}
