import type { State } from 'boardgame.io';
import { Bot } from 'boardgame.io/ai';
import { toAction, type MatchMove, type PlayView, type Rules } from '../src/games/core';
import type { Policy } from './types';

const SEED_RANGE = 2 ** 31;

export interface SeatBotOptions {
  rules: Rules;
  policy: (...question: Parameters<Policy>) => MatchMove[] | Promise<MatchMove[]>;
  seed: string | number;
  budget?: number;
}

/** The boardgame.io `enumerate` of a game. */
export const enumerateFor = (rules: Rules) => (G: PlayView, _ctx: unknown, playerID: string) =>
  rules.legalMoves(G, Number(playerID)).map(({ name, ...args }) => ({ move: name, args: [args] }));

/** A policy as a boardgame.io `Bot`. It plans several moves, and hands them out one at a time. */
export class SeatBot extends Bot {
  private plan: MatchMove[] = [];
  private expectedStateID = -1;

  constructor(private readonly options: SeatBotOptions) {
    super({ enumerate: enumerateFor(options.rules), seed: options.seed });
  }

  /** `state.G` is the seat's view. */
  async play({ G, _stateID }: State<PlayView>, playerID: string) {
    const { policy, budget } = this.options;
    const seat = Number(playerID);
    const overtaken = _stateID - this.expectedStateID > G.asides;
    if (overtaken || this.plan.length === 0) {
      this.plan = await policy(G, seat, { seed: this.random(SEED_RANGE), budget });
    }
    this.expectedStateID = _stateID + 1;
    return { action: toAction(seat, this.plan.shift()!) };
  }
}
