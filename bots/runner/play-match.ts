import type { Bot } from 'boardgame.io/ai';
import type { Match, MatchMove, PlayView, Seat } from '../../src/games/core';
import { stateSeenBy, type Host } from './host';
import { IllegalMove } from './moves';
import { Runner } from './runner';

/** Gives what a seat owes the table. `view` is a spectator's. */
export type Voice = (view: PlayView, seat: Seat) => MatchMove[] | Promise<MatchMove[]>;

export interface PlayOptions {
  /** May make moves of its own. */
  beforeStep?(): void;
  onMove?(seat: Seat, move: MatchMove): void;
  /** Ends play before the game is over. */
  until?(): boolean;
  skipsAutomaticMoves?: boolean;
  /** The seats that count as people's. */
  people?: Seat[];
  /** The seats whose automatic moves agree to nothing in advance. */
  standIns?: Seat[];
  /** By seat. A bot with none is never asked out of turn. */
  voices?: (Voice | undefined)[];
}

/** Plays a match in this thread, with a bot in each seat and no pauses. Any failure rejects. */
export async function playMatch(match: Match, bots: Bot[], options: PlayOptions = {}) {
  const { rules } = match;
  const { beforeStep, onMove, until, skipsAutomaticMoves } = options;
  const { people = [], standIns = [], voices = [] } = options;
  const botSeat = (seat: Seat) => {
    const state = stateSeenBy(rules, match.state, seat);
    return {
      rules,
      seat,
      state,
      people,
      isSilent: !voices[seat],
      isStandIn: standIns.includes(seat),
    };
  };
  const host: Host = {
    beforeStep,
    read: () => (until?.() ? [] : bots.map((_, seat) => botSeat(seat))),
    createBot: ({ seat }) => bots[seat],
    talk: ({ seat }) => voices[seat]!(match.view(null), seat),
    submit({ seat }, moves) {
      for (const move of moves) {
        const refusal = match.play(seat, move);
        if (refusal) throw new IllegalMove(seat, move, refusal);
        onMove?.(seat, move);
        if (match.state.ctx.gameover) break;
      }
      return true;
    },
    onFailure(error) {
      throw error;
    },
  };
  const runner = new Runner(host, { skipsAutomaticMoves });
  await runner.run();
  return { thinkingMs: runner.thinkingMs, decisions: runner.decisions };
}
