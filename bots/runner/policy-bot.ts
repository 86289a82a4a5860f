import type { State } from 'boardgame.io';
import { Bot } from 'boardgame.io/ai';
import {
  isSay,
  validateMove,
  toAction,
  type MatchMove,
  type PlayView,
  type Rules,
  type Seat,
} from '../../src/games/core';
import type { BotAnswer, Policy } from '../types';

const SEED_RANGE = 2 ** 31;

/** A policy that may think elsewhere, such as in a worker. */
export type AsyncPolicy = (...question: Parameters<Policy>) => BotAnswer | Promise<BotAnswer>;

interface PolicyBotOptions {
  rules: Rules;
  policy: AsyncPolicy;
  /** With none, the policy's seeds are random. */
  seed?: string | number;
  budget?: number;
  /** Whether to plan again when a plan's next move has become illegal, or to hand it out. */
  replans?: boolean;
}

/** The boardgame.io `enumerate` of a game. */
export const enumerateFor = (rules: Rules) => (G: PlayView, _ctx: unknown, playerID: string) =>
  rules.legalMoves(G, Number(playerID)).map(({ name, ...args }) => ({ move: name, args: [args] }));

/** How many of a plan's first moves go together: one real move, and the remarks around it. */
function firstGroupSize(plan: MatchMove[]): number {
  const first = plan.findIndex((move) => !isSay(move));
  const second = plan.findIndex((move, index) => index > first && !isSay(move));
  if (second === -1) return plan.length;
  // A task is dropped before the move that breaks it. All else is said of the move just made.
  return plan.findIndex(
    (move, index) => index > first && (!isSay(move) || move.remark?.kind === 'drop'),
  );
}

/** A policy as a boardgame.io `Bot`. It plans several moves, and hands them out one at a time. */
export class PolicyBot extends Bot {
  private plan: MatchMove[] = [];
  /** The state that the last move handed out leads to. */
  private expectedStateID = -1;

  constructor(private readonly options: PolicyBotOptions) {
    super({ enumerate: enumerateFor(options.rules), seed: options.seed });
  }

  /** `state.G` is the seat's view. */
  async play(state: State<PlayView>, playerID: string) {
    const seat = Number(playerID);
    const [move] = await this.take(state, seat, () => 1);
    return { action: toAction(seat, move) };
  }

  /** The next move, with the remarks that come before and after it. */
  playWithRemarks(state: State<PlayView>, seat: Seat): Promise<MatchMove[]> {
    return this.take(state, seat, firstGroupSize);
  }

  /** Says which state the last move leads to: asides may have come between choosing and making it. */
  continueFrom(stateID: number): void {
    this.expectedStateID = stateID;
  }

  dropPlan(): void {
    this.plan = [];
  }

  private async take(state: State<PlayView>, seat: Seat, countOf: (plan: MatchMove[]) => number) {
    const { policy, budget } = this.options;
    if (!this.canFollowPlan(state, seat)) {
      this.plan = [...(await policy(state.G, seat, { seed: this.random(SEED_RANGE), budget }))];
    }
    const moves = this.plan.splice(0, countOf(this.plan));
    if (moves.length === 0) throw new Error('The policy gave no move.');
    this.expectedStateID = state._stateID + moves.length;
    return moves;
  }

  private canFollowPlan({ G, _stateID }: State<PlayView>, seat: Seat): boolean {
    const { rules, replans } = this.options;
    const next = this.plan.find((move) => !isSay(move)) ?? this.plan[0];
    if (!next || _stateID - this.expectedStateID > G.asides) return false;
    return !replans || !validateMove(rules, G, seat, next.name, next).refusal;
  }
}
