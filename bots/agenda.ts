import type { LogEntry } from 'boardgame.io';
import {
  isDraft,
  isFresh,
  type MatchMove,
  type MatchState,
  type MatchView,
  type Progress,
  type Seat,
} from '../src/games/core';
import type { Pace } from './pace';

interface Plan {
  /** Empty while the bot thinks, and once they are all made. */
  moves: MatchMove[];
  /** The state on which the first of `moves` is meant to be played. */
  stateID: number;
}

/** What the bots of one match mean to do, and how soon. The server and the browser both keep one. */
export class Agenda {
  private readonly plans = new Map<Seat, Plan>();
  private isDealNoted = false;

  constructor(public pace: Pace) {}

  noteFacts(count: number): void {
    this.pace.noteMove(count, performance.now());
  }

  /** Gives people time to take in the deal, once there is one. */
  noteDeal(G: MatchState | MatchView): void {
    if (this.isDealNoted || isDraft(G)) return;
    this.isDealNoted = true;
    this.noteFacts(G.opening.length);
  }

  /** Takes in anybody's move, and the state that it led to. */
  hear({ action: { payload }, phase, metadata }: LogEntry, G: MatchState | MatchView): void {
    if (phase === 'setup') this.noteDeal(G);
    else if (G.asides === 0) this.noteFacts(metadata.facts.length);
    // What was said may be a request, which the others' plans took no account of.
    if (payload.type !== 'say') return;
    for (const seat of this.plans.keys()) {
      if (String(seat) !== payload.playerID) this.plans.delete(seat);
    }
  }

  /** Files a plan before the thinking that fills it, so that a request can drop it meanwhile. */
  begin(seat: Seat, stateID: number): Plan {
    const plan = { moves: [], stateID };
    this.plans.set(seat, plan);
    return plan;
  }

  /** The seat's plan, unless the game has moved on without it. */
  planOf(seat: Seat, state: Progress): Plan | undefined {
    const plan = this.plans.get(seat);
    return plan && isFresh(state, plan.stateID) ? plan : undefined;
  }

  pauseBefore(move: MatchMove): number {
    return this.pace.pauseBefore(move, performance.now());
  }

  clear(): void {
    this.plans.clear();
  }
}
