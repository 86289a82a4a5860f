import { dequal } from 'dequal/lite';
import { isFresh, tasksOf, type MatchMove, type PlayView, type Task } from '../../src/games/core';
import { isStanding } from '../../src/games/core/talk';
import type { BotSeat } from './host';

/** The tasks that bots plan by. */
export const standingIn = ({ state }: BotSeat): Task[] =>
  tasksOf((state.G as PlayView).talk).filter(isStanding);

/** Moves that a bot is working out, while the runner gets on with other things. */
export class Thought {
  /** `null` until they are worked out. */
  moves: MatchMove[] | null = null;
  private readonly done: Promise<void>;

  constructor(
    private readonly basis: BotSeat,
    work: Promise<MatchMove[]>,
  ) {
    this.done = work.then((moves) => void (this.moves = moves));
  }

  /** Whether nothing at all has happened since it was begun. */
  isOn({ state }: BotSeat): boolean {
    return state._stateID === this.basis.state._stateID;
  }

  /** Whether no real move, and no change of the tasks, has come since it was begun. */
  holdsFor(now: BotSeat): boolean {
    const { basis } = this;
    return (
      basis.seat === now.seat &&
      isFresh(now.state, basis.state._stateID) &&
      dequal(standingIn(basis), standingIn(now))
    );
  }

  /** Resolves once the moves are there, or `signal` is aborted. Rejects if the work did. */
  wait(signal: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      this.done.then(resolve, reject);
      if (signal.aborted) resolve();
      signal.addEventListener('abort', () => resolve());
    });
  }
}
